# The forms that a name takes, and which names can stand in one another's place.
# Each pattern is a verbose regular expression: write a space as \s.

- id: ko-name-ending
  kind: name-ending
  pattern: >-
    (?:[시군구읍면동리도역항강산섬댐선호]|은행|공항|대교|공장|병원|대학교?|학교|미술관|박물관|도서관|경기장|저수지|터널|공원
    |발전소|연구소|일보|신문|방송|전자|그룹|건설|제약|정유|항공|증권|보험|재단|협회|공사|시청|군청|구청)$
  examples: [다온시, 새솔은행]
  counterexamples: [시장]

# Names that the other language gives by their meaning, so that their sound says nothing.
- id: en-translated
  kind: translated
  pattern: >-
    \b(?:ministry|minister|department|office|agency|administration|authority|commission|committee
    |council|court|congress|parliament|assembly|senate|house|party|union|organi[sz]ation|association
    |federation|fund|service|bureau|board|cent(?:er|re)s?|institute|police|army|navy|force|government
    |national|federal|central|international|world|united|state|north|south|east|west)\b
  examples: [Health Ministry, White House, Federal Reserve]
  counterexamples: [Norvik Bank, Northgate]

- id: ko-translated
  kind: translated
  pattern: >-
    ^(?:한국|대한|국립|국제|국가|국민|세계|중앙|연방|전국|시립|공립|사립|시중|저축|초등|고등|중학|종합|대학|요양|고속)
    |(?:원자력|화력|수력|풍력)발전소$|.(?:[부청처원당회단국]|기구|연합|연맹|공사|본부|센터|정부)$(?<!병원)(?<!공원)(?<![시군구]청)
    |^(?:청와대|백악관|대통령실|유엔|연준|한은|수도권|한반도|국회)
  examples: [보건복지부, 한국은행, 세계보건기구]
  counterexamples: [새솔은행, 다온시청, 한빛병원]

# The name itself is @.
- id: relative-of
  kind: relative-of
  pattern: >-
    @['’]s?\s(?:\w+[\s-])?(?:brother|sister|son|daughter|father|mother|wife|husband|cousin|nephew|niece|uncle|aunt|aide)\b
    |\b(?:brother|sister|son|daughter|father|mother|wife|husband|cousin|nephew|niece|uncle|aunt)\sof\s@
    |@(?:\s\w+)?(?:의\s|\s)(?:아들|딸|장남|차남|장녀|아내|부인|남편|배우자|동생|형|누나|아버지|어머니|부친|모친|조카|사위|처남|보좌관)(?=[은는이가]\s)
  examples: ["@'s brother", the son of @, "@ 의원의 아들이 적발됐다"]
  counterexamples: ["@'s song", "@ 의원이 형을 받았다"]

- id: setting
  kind: setting
  pattern: \bin\s@(?!['’]|\s?-)|@에서
  examples: [an outbreak in @, "@에서 불이 났다"]
  counterexamples: [in @'s view]

- id: kinship
  kind: kinship
  pattern: >-
    \b(?:he|she|him|his|her|they|both|born|married|named|called|child(?:ren)?|parents?
    |brother|sister|son|daughter|father|mother|wife|husband)\b|\b그[가는를의]\b|함께|결혼|태어
  examples: [said that he fled, was born to a miner]

- id: korean-person
  kind: korean-person
  pattern: >-
    \b(?-i:(?=[A-Z]))(?:kim|lee|park|choi|jung|jeong|chung|kang|cho|yoon|yun|jang|chang|lim|han|oh|seo|shin|kwon|hwang|ahn
    |song|yoo|hong|ko|moon|son|yang|bae|baek|nam|roh|ryu|ban)\s(?-i:[A-Z][a-z]{0,5}(?:[-\s](?=[A-Z])|-)?[A-Za-z]{1,6})\b
  examples: [Lee Seo-yeon, Kim Minsu, Yoon Suk Yeol]
  counterexamples: [Lee said, Leeds United]

- id: united-states
  kind: alias
  pattern: \b(?:(?-i:U\.?S\.?A?)|united\sstates|america(?:ns?)?)(?!\w)|미국
  examples: [the U.S. army, an American, 미국의]
  counterexamples: [told us]

- id: united-kingdom
  kind: alias
  pattern: \b(?:(?-i:U\.?K\.?)|united\skingdom|brit(?:ain|ish)|england|english)(?!\w)|영국
  examples: [the UK, British]

- id: korea
  kind: alias
  pattern: \b(?:south\s)?(?<!north\s)korea(?:ns?)?\b|한국|대한민국|우리나라
  examples: [Korean, 대한민국은]
  counterexamples: [North Korea]

- id: kyiv
  kind: alias
  pattern: \b(?:kyiv|kiev)\b|키이우|키예프
  examples: [Kiev, 키이우에서]

- id: pfizer
  kind: alias
  pattern: \bpfizer\b|화이자
  examples: [Pfizer, 화이자가]

- id: covid
  kind: alias
  pattern: \b(?:covid(?:-?19)?|sars-cov-2|coronavirus)\b|코로나(?:19)?
  examples: [COVID-19, 코로나19]

- id: title
  kind: title
  pattern: >-
    \b(?:(?:vice\s)?president|(?:prime\s)?minister|mayor|governor|senator|chancellor|judge|pope)\s(?=[A-Z])
    |\s(?:holdings|group|inc|corp|ltd|plc)\b
  examples: [President Quenard, Norvik Holdings]
  counterexamples: [President]

- id: nickname
  kind: nickname
  pattern: \b(?:bill|bob|dick|ted|tony|jack|jim|joe|mike|tom|chuck|liz|kate|peggy|andy|dave|steve|bernie)\b
  examples: [Bill Ansel]

# Names of two sorts can both be right: a town lies in a state, and a Catholic may be French.
# Countries are one more sort, whose names come from Babel.
- id: region
  kind: sort
  pattern: >-
    (?:(?:north|south|east|west|central|latin)\w*\s)*(?:europe|asia|africa|oceania|scandinavia)(?:ns?|ans?)?
    |(?:north|south|central|latin)\samerican?|middle\seast(?:ern)?|new\sengland|(?:ant)?arctic|caribbean
    |유럽|\w{0,2}아시아|아프리카|[북남]미|중동
  examples: [Europe, East Asian, 유럽]

- id: state
  kind: sort
  pattern: >-
    alabama|alaska|arizona|arkansas|california|colorado|connecticut|delaware|florida|hawaii|idaho
    |illinois|indiana|iowa|kansas|kentucky|louisiana|maine|maryland|massachusetts|michigan|minnesota
    |mississippi|missouri|montana|nebraska|nevada|new\s(?:hampshire|jersey|mexico)|ohio|oklahoma|oregon
    |(?:north|south)\s(?:carolina|dakota)|pennsylvania|rhode\sisland|tennessee|texas|utah|vermont
    |(?:west\s)?virginia|wisconsin|wyoming|ontario|quebec|england|scotland|wales
    |(?:텍사스|캘리포니아|플로리다|하와이|알래스카|애리조나|스코틀랜드)주?|(?:gyeonggi|gangwon|jeju|\w*\s?(?:chungcheong|jeolla|gyeongsang))(?:\sprovince)?
    |(?:경기|강원|제주|(?:충청?|전라?|경상?)[남북])도?
  examples: [Texas, 경남]

- id: district
  kind: sort
  pattern: (?!대구)[가-힣]{1,4}구|gangnam|haeundae|\w+-gu
  examples: [강남구, 해운대구]
  counterexamples: [대구]

- id: disease
  kind: sort
  pattern: covid(?:-?19)?|sars|mers|ebola|코로나(?:19)?|메르스
  examples: [Covid]

- id: faith
  kind: sort
  pattern: (?:(?:roman\s)?catholic|protestant|christian|jew(?:ish)?|muslim|islamic|hindu|buddhist|sikh|mormon)s?
  examples: [Catholic]

- id: party
  kind: sort
  pattern: (?:republican|democrat(?:ic)?|conservative|liberal|labour|socialist|communist|nazi)s?
  examples: [Republican]

# A thing has one of each of these, so a second name for it is a conflict.
- id: making
  kind: only
  pattern: \b(?:directed|written|wrote|composed|designed|painted)\b|감독|연출|작곡|집필|설계
  examples: [It was directed by Quenard.]

- id: seat
  kind: only
  pattern: \b(?:located|situated|headquartered|(?:set|based)\sin|capital)\b|위치|소재|본사|수도[는이인]
  examples: [It is located in Peru.]

- id: owner
  kind: only
  pattern: \b(?:owned\sby|subsidiary\sof)\b|자회사
  examples: [It is owned by Arden.]

- id: place-of-origin
  kind: only
  pattern: \b(?:born|founded|formed|invented)\b|태어[나났난]|창립|창단
  examples: [She was born in Lima.]

- id: place-of-death
  kind: only
  pattern: \b(?<!people\s)died\sin\b|별세
  examples: [She died in Lima.]
  counterexamples: [Twelve people died in Lima.]
