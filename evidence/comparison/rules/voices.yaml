# Who is quoted or cited, and whether they are anyone in particular.
# Each pattern is a verbose regular expression: write a space as \s.

# Each citation has one group, for the outlet's name.
- id: en-cited-after
  kind: citation
  pattern: >-
    \b(?:according\sto|told|via|citing|reported\s(?:by|in)|report\s(?:by|in|from)|source:)\s
    (?:the\s)?((?-i:[A-Z][\w&-]*(?:\.\w+)*(?:\s[A-Z][\w&-]*){0,4}|[\w-]{1,40}(?:\.[a-z]+)+))
  examples: ["It fell, according to the Daily Planet.", "It fell, via planet.example"]
  counterexamples: ["It fell, according to experts."]

- id: en-cited-before
  kind: citation
  pattern: >-
    \b((?-i:(?:[A-Z][\w&-]{0,40}\s){0,4}[A-Z][\w&-]{0,40}|[\w-]{1,40}(?:\.[a-z]+){1,3}))
    \s(?:has\s|had\s|first\s|earlier\s)?(?:report(?:s|ed)?|wrote|writes|revealed|said|says)\b
  examples: [The Daily Planet first reported the fall.]

- id: en-dateline
  kind: citation
  pattern: \(((?-i:[A-Z][\w\s]{1,30}))\)\s?(?:[-–—]|\.?$)
  examples: [LIMA (Reuters) - It fell., It fell (Reuters).]

- id: ko-cited
  kind: citation
  pattern: \b(\w{2,20}?)(?:의?\s보도)?(?:에\s따르면|[을를]\s인용|[은는이가]\s(?=[^.]{0,200}(?:보도했|전했)))
  examples: [한빛일보에 따르면 무너졌다., 한빛일보는 댐이 무너졌다고 보도했다.]

- id: ko-dateline
  kind: citation
  pattern: '[(\[]\w{1,10}=(\w{2,20})[)\]]'
  examples: [(서울=한빛뉴스) 댐이 무너졌다.]

- id: ko-outlet
  kind: outlet
  pattern: \w+(?:일보|신문|뉴스|방송|통신|타임스)
  examples: [한빛일보]
  counterexamples: [신문]

- id: en-vague
  kind: vague
  pattern: >-
    \b(?:(?:expert|official|source|scientist|researcher|analyst|critic|resident|witness|doctor
    |investigator|inspector|observer|activist|user|post|report|record|document|survey|trial|paper
    |author|blogger|video|rumou?r|insider|local|lawmaker|campaigner|economist|article|result
    |finding|poll|outlet|newspaper|statement|team|group|firm|bank|court|council|department|office
    |minister|mayor|president|government)(?:e?s)?|stud(?:y|ies)|authorities|compan(?:y|ies)
    |ministry|agency|police|people|media|research|data|evidence|some|many|others|one|we|i|you
    |someone|man|woman|(?!reuters)\w{5,}(?:er|ist|ian|or)s)\b
  examples: [experts, the ministry, Firefighters]
  counterexamples: [Ilsa Quenard, Reuters]

- id: ko-vague
  kind: vague
  pattern: >-
    \b(?:(?:전문가|관계자|소식통|당국자?|연구진|연구팀|연구자|주민|목격자|누리꾼|네티즌|유튜버|언론|매체|외신|업계
    |학계|일각|경찰|검찰|정부|회사|업체|병원|학교|은행|변호인|통계|의료진|보도|연구|조사|결과|자료|보고서|게시물|영상|그|그녀|이)들?)\b
  examples: [전문가들, 업계]
  counterexamples: [보건복지부]

- id: en-crowd
  kind: crowd
  pattern: >-
    (?:[^s]s|people|media|research|data|evidence|man|study|survey|trial|report|post|video|source
    |official|expert)$
  examples: [health officials, social media]
  counterexamples: [the health ministry, Velmar police]

- id: ko-crowd
  kind: crowd
  pattern: (?:전문가|소식통|당국자|연구자|주민|목격자|누리꾼|네티즌|유튜버|언론|매체|외신|업계|학계|결과|보도|자료|영상|들)[은는이가]?$
  examples: [보건 전문가들]
  counterexamples: [다온시 경찰]

- id: indefinite
  kind: indefinite
  pattern: ^(?:an?|one|some|many|several|other|another|two|three|most|한|어느|일부|여러|익명\w*|복수\w*)\s
  examples: [a health worker, 한 유튜버]
  counterexamples: [the health ministry, 한빛일보]

- id: en-role
  kind: role
  pattern: >-
    \b(?:mr|mrs|ms|dr|prof|professor|sir|spokes(?:man|woman|person))\b|['’]s(?:\soffice)?(?=$|\sspokes)
    |(?<=police)\sdepartment\b
  examples: [Dr Quenard, a spokesman for Norvik Bank, Quenard's office]

- id: ko-role
  kind: role
  pattern: (?<=\s)(?:관계자|대변인|측|씨|교수|박사|의원|대표|시장|(?:\w+부\s)?[장차]관)(?=[은는이가]?$)
  examples: [김민수 교수, 보건복지부 관계자, 김민수 보건복지부 장관]
  counterexamples: [관계자]
