# Each pattern is a verbose regular expression: write a space as \s.

- id: en-function
  kind: function
  pattern: >-
    \b(?:a|an|the|of|in|on|at|to|for|from|by|with|and|or|but|as|that|which|who|this|these|those
    |is|are|was|were|be|been|being|has|have|had|do|does|did|it|its|he|she|they|his|her|their
    |there|also)\b
  examples: [the, were]
  counterexamples: [not, theory]

- id: ko-function
  kind: function
  pattern: >-
    \b(?:[은는이가을를의에와과로도]|에서|에는|으로|그|및|등|또|것으로|것이다|있다|했다|이다)\b
  examples: [에서, 및]
  counterexamples: [은행]

- id: ko-particle
  kind: particle
  pattern: >-
    (?:(?:에서|에게|으로|로|에|와|과|부터|까지)[는은도의]?|[은는이가을를의])$
  examples: [다온시에서는, 댐은]
  counterexamples: [경기도]

- id: en-negation
  kind: negation
  pattern: >-
    \b(?:not(?!\s(?:only|just))|no(?!\.?\s?\d)|never|none|nobody|nothing|neither|cannot|without
    |fail(?:s|ed)?\sto|refus(?:es|ed)\sto|den(?:y|ies|ied)|reject(?:s|ed)?)\b|n['’]t\b
  examples: [It did not fall., It didn't fall., The bank denied it.]
  counterexamples: [Not only did it fall., It reached No. 1.]

- id: ko-negation
  kind: negation
  pattern: 않|없|아니|아닌|아닙|못하|못했|못한|\b못\s|\b안\s|\b안[되됐된]|부인[했하한]|반박[했하한]
  examples: [무너지지 않았다., 사실이 없다., 안 무너졌다.]
  counterexamples: [안전하다.]

- id: en-debunk
  kind: debunk
  pattern: >-
    \b(?:false(?:ly)?|untrue|hoax|fake|myth|debunk\w*|baseless|unfounded|misleading|fabricated
    |wrong(?:ly)?|incorrect(?:ly)?|mistakenly|retract\w*|(?:not|isn['’]t)\strue|no\sevidence
    |(?:did|does|has|had|was|is)(?:\snot|n['’]t)(?=[.!]|$))\b
  examples: [That is false., It wrongly reported a fire., It did not.]
  counterexamples: [It did not rain.]

- id: ko-debunk
  kind: debunk
  pattern: 사실[이은]?\s?아[니닌닙]|사실과\s?[다달]|사실\s?무근|허위|거짓|가짜|오보|낭설|근거[가는]?\s?없
  examples: [이는 사실이 아니다., 오보였다.]
  counterexamples: [사실이다.]

- id: en-upward
  kind: upward
  pattern: >-
    \b(?:ris(?:e|es|en|ing)|rose|increas\w+|gr[eo]w\w*|gain\w*|higher|highest|more|above|improv\w+
    |w[io]ns?|open(?:s|ed)?|approv\w+|pass(?:es|ed)|safe|legal|guilty|convicted|effective|alive
    |solvent|rais\w+|up)\b
  examples: [Prices rose., The bill passed.]
  counterexamples: [It is unsafe.]

- id: ko-upward
  kind: upward
  pattern: 상승|증가|늘[었어고]|올랐|인상|개선|승리|가결|유죄|합법|안전|흑자|성공|찬성|개통|개장
  examples: [물가가 올랐다.]

- id: en-downward
  kind: downward
  pattern: >-
    \b(?:f[ae]ll\w*|decreas\w+|declin\w+|drop\w*|shr[aiu]nk\w*|reduc\w+|cuts?|lower\w*|lowest|less
    |fewer|below|wors\w+|los(?:e|es|t|s)|clos(?:e|es|ed)|blocked|failed|unsafe|dangerous|illegal
    |innocent|acquitted|ineffective|dead|insolvent|down)\b
  examples: [Prices fell., It is unsafe.]

- id: ko-downward
  kind: downward
  pattern: 하락|감소|줄[었어고]|내렸|떨어|인하|악화|패배|부결|무죄|불법|위험|적자|실패|반대|폐쇄|폐장
  examples: [물가가 내렸다.]

- id: en-separate
  kind: separate
  pattern: \b(?:separate(?:ly)?|another|independent(?:ly)?)\b
  examples: [A separate trial found it.]

- id: ko-separate
  kind: separate
  pattern: 별도|별개|또\s?다른|독립적
  examples: [또 다른 연구에서 확인됐다.]

- id: en-reporting
  kind: reporting
  pattern: >-
    \b(?:said|says?|told|confirm\w*|announc\w+|found|show(?:s|ed)?|according\sto|verified)\b
  examples: [Inspectors confirmed it.]

- id: ko-reporting
  kind: reporting
  pattern: 밝혔|말했|확인[됐했되]|발표했|따르면|드러났|조사\s?결과
  examples: [경찰이 확인했다.]

- id: link-tag-or-handle
  kind: decoration
  pattern: (?:https?://|www\.)\S+|(?<!\w)[\#@][^\W\d]\w*
  examples: ["#dam", "@someone", "https://example.org/a"]
  counterexamples: ["It reached #1.", a@example.org]

- id: en-banner
  kind: decoration
  pattern: >-
    \b(?:breaking(?:\snews)?|update[d]?|urgent|just\sin|exclusive|alert|fwd?)\s?[:!]|(?-i:\bRT\b)
    |\b(?:please\s(?:share|retweet|forward)|(?:share|retweet|forward)\s(?:this|now|before|widely))
    [^.!?\n]{0,80}
  examples: ["BREAKING: it fell", Share this before they delete it]
  counterexamples: [Its share price fell.]

- id: ko-banner
  kind: decoration
  pattern: >-
    [\[(<【](?:속보|단독|긴급|종합|펌|공유|받은\s?글)[\])>】]
    |(?:널리\s|꼭\s|많이\s)?(?:공유|퍼뜨려|퍼트려|전달)\s?(?:해\s?)?(?:주세요|부탁\w{0,6}|바랍니다)
  examples: ["[속보] 댐이 무너졌다", 널리 공유해 주세요]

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
  pattern: \(((?-i:[A-Z][\w\s]{1,30}))\)\s?[-–—]
  examples: [LIMA (Reuters) - It fell.]

- id: ko-cited
  kind: citation
  pattern: \b(\w{2,20}?)(?:의?\s보도)?(?:에\s따르면|[을를]\s인용|[은는이가]\s(?=[^.]{0,200}(?:보도했|전했)))
  examples: [한빛일보에 따르면 무너졌다., 한빛일보는 댐이 무너졌다고 보도했다.]

- id: ko-dateline
  kind: citation
  pattern: '[(\[]\w{1,10}=(\w{2,20})[)\]]'
  examples: [(서울=한빛뉴스) 댐이 무너졌다.]

- id: en-vague
  kind: vague
  pattern: >-
    \b(?:(?:expert|official|source|scientist|researcher|analyst|critic|resident|witness|doctor
    |investigator|inspector|observer|activist|user|post|report|record|document|survey|trial|paper
    |author|blogger|video|rumou?r|insider|local|lawmaker|campaigner|economist|article|result
    |finding|poll|outlet|newspaper|statement|team|group|firm|bank|court|council|department|office
    |minister|mayor|president|government)(?:e?s)?|stud(?:y|ies)|authorities|compan(?:y|ies)
    |ministry|agency|police|people|media|research|data|evidence|some|many|others|one|we|i|you
    |someone|man|woman)\b
  examples: [experts, the ministry]
  counterexamples: [Ilsa Quenard]

- id: ko-vague
  kind: vague
  pattern: >-
    \b(?:(?:전문가|관계자|소식통|당국자?|연구진|연구팀|연구자|주민|목격자|누리꾼|네티즌|유튜버|언론|매체|외신|업계
    |학계|일각|경찰|검찰|정부|회사|의료진|보도|연구|조사|결과|자료|보고서|게시물|영상|그|그녀|이)들?)\b
  examples: [전문가들, 업계]
  counterexamples: [보건복지부]

- id: indefinite
  kind: indefinite
  pattern: ^(?:an?|one|some|many|several|other|another|two|three|most|한|어느|일부|여러|익명\w*|복수\w*)\s
  examples: [a health worker, 한 유튜버]
  counterexamples: [the health ministry, 한빛일보]

- id: en-role
  kind: role
  pattern: \b(?:mr|mrs|ms|dr|prof|professor|sir|spokes(?:man|woman|person))\b
  examples: [Dr Quenard, a spokesman for Norvik Bank]

- id: ko-role
  kind: role
  pattern: (?<=\s)(?:관계자|대변인|측|씨|교수|박사|장관|의원|대표|시장)(?=[은는이가]?$)
  examples: [김민수 교수, 보건복지부 관계자]
  counterexamples: [관계자]

- id: en-calendar
  kind: calendar
  pattern: >-
    \b(?:january|february|march|april|may|june|july|august|september|october|november|december
    |(?:jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)\b\.?|(?:mon|tues|wednes|thurs|fri|satur|sun)day)
  examples: [March, Friday, Sept.]

- id: ko-name-ending
  kind: name-ending
  pattern: >-
    (?:[시군구읍면동리도역항강산섬댐선호]|은행|공항|대교|공장|병원|대학교?|학교|미술관|박물관|도서관|경기장|저수지|터널|공원
    |발전소|연구소|일보|신문|방송|전자|그룹|건설|제약|정유|항공|증권|보험|재단|협회|공사|시청|군청|구청)$
  examples: [다온시, 새솔은행]
  counterexamples: [시장]

- id: en-numeral
  kind: numeral
  pattern: >-
    \b(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty|thirty|forty
    |fifty|sixty|seventy|eighty|ninety|(?:dozen|hundred|thousand|[mb]illion|trillion)(?=s?\b))
    (?=s?\b)
  examples: [three runways, dozens of drivers]
  counterexamples: [a tense week]

- id: ko-numeral
  kind: numeral
  pattern: (?<=\d)\s?[십백천만억조]+|\b(?:한|두|세|네|다섯|여섯|일곱|여덟|아홉|열|수[십백천만]+)(?=\s)
  examples: [4천 마리, 세 개]
  counterexamples: [세계]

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
