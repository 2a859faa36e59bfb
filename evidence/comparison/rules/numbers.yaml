# What a figure measures. Two figures conflict only if their clauses have the same measures.
# Each pattern is a verbose regular expression: write a space as \s. The figure itself is @.

- id: dead
  kind: measure
  pattern: \b(?:kill\w*|die[ds]?|dead|deaths?|fatalit\w+|lives|perished)\b|숨[지진졌져]|사망|목숨
  examples: [It killed @ people, "@이 숨졌다"]

- id: injured
  kind: measure
  pattern: \b(?:injur\w+|wound\w+|hurt|hospitali[sz]ed)\b|다[치친쳤쳐]|부상|[중경]상[을자]
  examples: ["@ were injured", "@이 다쳤다"]

- id: missing
  kind: measure
  pattern: \b(?:missing|unaccounted)\b|실종
  examples: ["@ are missing"]

- id: displaced
  kind: measure
  pattern: \b(?:evacuat\w+|displaced|homeless|fled)\b|대피|이재민
  examples: ["@ were evacuated"]

- id: arrested
  kind: measure
  pattern: \b(?:arrest\w*|detained)\b|체포|연행|구속
  examples: [Police arrested @]

- id: nominated
  kind: measure
  pattern: \bnominat\w+|후보에
  examples: [nominated for @ awards]

- id: opposed
  kind: measure
  pattern: \b(?:oppos\w+|disapprov\w+|disagree\w*|vot\w+\sagainst)\b|반대
  examples: ["@ oppose it"]

- id: height
  kind: measure
  pattern: \b(?:tall|height)\b|@\s?high\b|높이
  examples: ["@ tall", "@ high"]
  counterexamples: [a high of @]

- id: width
  kind: measure
  pattern: \b(?:wide|width)\b|너비|\b폭[은이]?\s
  examples: ["@ wide", 폭은 @]

- id: depth
  kind: measure
  pattern: \b(?:deep|depth)\b|깊이|수심
  examples: ["@ deep"]

- id: imports
  kind: measure
  pattern: \bimport(?:s|ed)?\b|수입
  examples: [Imports grew @]

- id: exports
  kind: measure
  pattern: \bexport(?:s|ed)?\b|수출
  examples: [Exports grew @]

# These qualify a figure. Unlike measures, they never keep equal figures from agreeing.
- id: change
  kind: basis
  pattern: >-
    \b(?:by|up|down|r[io]se[sn]?|f[ae]ll(?:s|en)?|gr[eo]w[sn]?|(?:in|de)creased?|dropped|jumped|cut
    |add(?:s|ed)?|laid\soff|hired|(?:increase|rise|fall|drop)\sof)\s(?:(?:about|nearly|almost|over|more\sthan)\s)?@
    |@\s(?:more|less|fewer|higher|lower|increase|rise|drop|over\sbudget)\b
    |@[이가을를]?\s?(?:이상\s|가량\s|넘게\s|정도\s)?(?:삭감|증액|감액|늘|줄|증가|감소|인상|인하|상승|하락|올[라랐]|내[려렸]|떨어)
  examples: [cut by @, rose @, "@ 삭감됐다"]
  counterexamples: [rose to @, "@로 올랐다"]

- id: level
  kind: level
  pattern: >-
    \b(?:r[io]s|rais|f[ae]ll|gr[eo]w|(?:in|de)creas|drop|jump|climb|cut|lower|reduc|s[ai]nk|slow)\w*
    (?:\s[\w%.]+){0,3}\s(?<!\bup\s)(?<!amounted\s)to\s(?:(?:about|nearly|almost)\s)?@
    |@(?:으?로|까지)\s(?:늘|줄|증가|감소|인상|인하|상승|하락|올[라랐렸]|내[려렸]|낮[췄아]|높[였아]|떨어)
  examples: [rose to @, "@로 올랐다"]
  counterexamples: [rose by @, rose by up to @, the rise amounted to @, sent notices to @, "@ 올랐다"]

- id: former
  kind: basis
  pattern: \bfrom\s@|@에서\s\d
  examples: [rose from @, "@에서 5%로 올랐다"]
  counterexamples: ["@에서 후원했다"]

- id: age
  kind: basis
  pattern: "@[\\s-]old\\b|\\baged\\s@"
  examples: ["@ old", aged @]

- id: women
  kind: basis
  pattern: \b(?:women|female|girls)\b|여성|여자
  examples: ["@ of women"]

- id: men
  kind: basis
  pattern: \b(?:men|male|boys)\b|남성|남자
  examples: ["@ of men"]
  counterexamples: ["@ of women"]

- id: young
  kind: basis
  pattern: \b(?:youths?|young|children|teenagers)\b|청년|청소년|어린이|아동
  examples: [Youth unemployment is @]

- id: yearly
  kind: basis
  pattern: \b(?:(?:a|per|each|every)\syear|annual\w*|yearly)\b|연간|연봉|매년|해마다
  examples: ["@ a year", 연봉은 @]

- id: monthly
  kind: basis
  pattern: \b(?:(?:a|per|each|every)\smonth|monthly)\b|월급|월세|매[월달]|\b월\s@
  examples: ["@ a month", 월 @]

- id: daily
  kind: basis
  pattern: \b(?:(?:a|per|each|every)\sday|daily)\b|하루|매일
  examples: ["@ a day"]

- id: a-head
  kind: basis
  pattern: \bper\s(?:person|head|capita|household)\b|인당|가구당
  examples: ["@ per person"]

- id: span-of-figures
  kind: inexact
  pattern: >-
    (?:\d\s?[–~-]|\d\sto|between\s\S+\sand)\s?@|@\s?(?:[–~-]|to\s)\s?\D?\d|between\s@|\d-\s(?:and|or)\s@
  examples: [3 to @, "@~5명", between @ and 5]
  counterexamples: [rose to @]

# "7 in 10" and "700 of 1,000" are the same share, though no figure in them is the same.
- id: ratio
  kind: inexact
  pattern: >-
    @\s(?:of\sthe\b|(?:in|out\sof)\s(?:every\s)?(?:\d{1,3}\b|two|three|four|five|six|ten))
    |(?:\b\d{1,3}|one|two|three|four|five|six|seven|eight|nine)\s(?:in|out\sof)\s(?:every\s)?@
    |@\s?(?:중|가운데)\s|\s(?:중|가운데)\s@
  examples: ["@ in five", one in @, "@ 중 7명"]
  counterexamples: ["@ in 2024"]

- id: bound-after-a-counter
  kind: inexact
  pattern: "@[가-힣]{1,3}\\s(?:이상|이하|미만)"
  examples: ["@개교 이상"]

- id: fraction
  kind: fraction
  pattern: \b(?:half|thirds?|quarters?|fifths?|tenths?)\b|절반|분의
  examples: [a third, 절반]
