# Names, dates and numbers, and the facts that have only one of each.
# Each pattern is a verbose regular expression: write a space as \s.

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

# A thing has one of each of these, so a second date or name for it is a conflict.
# A flood or a visit can happen again, so a second date for it is another occasion.
- id: birth
  kind: once
  pattern: \b(?:born|birth\w*)\b|\d{4}\s?[–—-]+\s?(?:\w+\s){0,2}(?:\d+,\s)?\d{4}\)|태어[나났난]|출생
  examples: [She was born in Lima., Ilsa Quenard (1901 – 5 May 1980) was a chemist., 리마에서 태어났다.]

- id: death
  kind: once
  pattern: \b(?:died|death|passed\saway)\b|\d{4}\s?[–—-]+\s?(?:\w+\s){0,2}(?:\d+,\s)?\d{4}\)|사망|별세|숨졌
  examples: [She died in Lima., 리마에서 별세했다.]

- id: beginning
  kind: once
  pattern: >-
    \b(?:founded|formed|established|created|opened|began|begun|started|launched|released|published
    |premiered?|signed|co-found|debuted|aired|came\sout|built|completed|finished|invented|discovered|introduced
    |(?:an?|from)\s\d{4}(?:['’]?s)?(?=[\s.]))\b|설립|창립|창단|창업|개통|개관|개장|개봉|출시|발매|출간|완공|준공|시작|발견|도입|데뷔
  examples: [The line opened in 2019., It is a 2014 film., 2019년에 개통했다.]
  counterexamples: [The river flooded in 2011.]

- id: ending
  kind: once
  pattern: \b(?:ended|closed|dissolved|disbanded|abolished|demolished|retire(?:d|ment))\b|폐쇄|폐지|해체|종영|은퇴
  examples: [The plant closed in June., 6월에 폐쇄됐다.]

- id: making
  kind: once
  pattern: \b(?:directed|written|wrote|composed|designed|painted)\b|감독|연출|작곡|집필|설계
  examples: [It was directed by Quenard.]

- id: seat
  kind: once
  pattern: \b(?:located|situated|headquartered|set\sin|capital)\b|위치|소재|본사|수도[는이]
  examples: [It is located in Peru.]

- id: before
  kind: before
  pattern: \b(?:before|prior\sto|until|by|earlier\sthan)\s(?:the\s)?(?:year\s)?@|@\s?(?:이전|전에|까지)
  examples: [before @, "@ 이전에"]

- id: after
  kind: after
  pattern: \b(?:after|since|later\sthan)\s(?:the\s)?(?:year\s)?@|@\s?(?:이후|이래|후에)
  examples: [since @, "@ 이후"]

- id: range
  kind: range
  pattern: \s?(?:[–—~-]+|to|through|until|부터|에서)\s?
  examples: [" to ", "~"]

- id: span-of-figures
  kind: span-of-figures
  pattern: (?:\d\s?[–~-]|\d\sto|between\s\S+\sand)\s?@|@\s?(?:[–~-]|to\s)\s?\D?\d|between\s@
  examples: [3 to @, "@~5명", between @ and 5]
  counterexamples: [rose to @]
