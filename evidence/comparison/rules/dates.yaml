# Which event a date belongs to, and whether that event can happen twice.
# Each pattern is a verbose regular expression: write a space as \s. The date itself is @.

- id: en-calendar
  kind: calendar
  pattern: >-
    \b(?:january|february|march|april|may|june|july|august|september|october|november|december
    |(?:jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)\b\.?|(?:mon|tues|wednes|thurs|fri|satur|sun)day)
  examples: [March, Friday, Sept.]

# A thing has one of each milestone, so a second date for it is a conflict.
# A flood or a visit can happen again, so a second date for it is another occasion.
- id: birth
  kind: milestone
  pattern: \b(?:born|birth(?:day|date|place)?)\b|태어[나났난]|출생(?![아률])
  examples: [She was born in Lima., 리마에서 태어났다.]
  counterexamples: [Births fell.]

- id: death
  kind: milestone
  pattern: \b(?:(?<!people\s)died|death(?!\s(?:toll|rate))|passed\saway)\b|(?<!명이\s)(?:사망(?![자률])|별세|숨졌)
  examples: [She died in Lima., 리마에서 별세했다.]
  counterexamples: [Twelve people died., 12명이 숨졌다.]

- id: beginning
  kind: milestone
  pattern: >-
    \b(?:founded|formed|established|created|opened|began|begun|started|launched|released|published
    |premiered?|co-found|debuted|aired|came\sout|invented|discovered|introduced|(?:took|(?:came|went|entered)\sinto)\s(?:effect|force)
    |(?:an?|from)\s(?:the\s)?(?:\d{4}|@)(?:['’]?s)?\s(?:\S+\s){0,6}(?:film|movie|novel|album|song|series))\b
    |설립|창립|창단|창업|개통|개관|개장|개봉|출시|발매|출간|시작|발견|도입|데뷔|시행|발효|개교|개원|개업|문을\s열
  examples: [The line opened in 2019., It is a 2014 film., 2019년에 개통했다.]
  counterexamples: [The river flooded in 2011., It fell from 2011 to 2014.]

- id: building
  kind: milestone
  pattern: \b(?:built|constructed|completed|finished)\b|완공|준공|[지세][어워][진졌]
  examples: [It was built in 1962., 1962년에 완공됐다.]

- id: groundbreaking
  kind: milestone
  pattern: \b(?:construction|broke\sground)\b|착공|기공
  examples: [Construction began in 1985.]

- id: enactment
  kind: milestone
  pattern: \b(?:passed(?!\saway)|enacted|signed|ratified)\b|제정|체결|비준|통과
  examples: [The law passed in 2019.]

- id: ending
  kind: milestone
  pattern: \b(?:ended|closed|dissolved|disbanded|abolished|demolished|retire(?:d|ment))\b|폐쇄|폐지|해체|종영|은퇴
  examples: [The plant closed in June., 6월에 폐쇄됐다.]

- id: first
  kind: first
  pattern: \bfirst\b(?!\s(?:quarter|half|week|month))|\b첫\s|최초|처음
  examples: [It first flew in 2006., 첫 대통령]
  counterexamples: [in the first quarter]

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
  pattern: \s?(?:[–—−~-]+|to|through|until|부터|에서)\s?
  examples: [" to ", "~"]

# Dates that say nothing of when the thing happened.
- id: date-of-saying
  kind: aside
  pattern: >-
    \b(?:said|told\s\w+|reported|confirmed|announced|wrote)\s(?:on\s|in\s)?@
    |@\s(?:밝혔|말했|전했|보도했|발표했)|[은는]\s@\s.*[다라]고\s(?:밝혔|말했|전했|발표했)
  examples: [officials said on @, 무너졌다고 @ 밝혔다, 경찰은 @ 댐이 무너졌다고 밝혔다]
  counterexamples: [said it burst on @]

- id: baseline
  kind: aside
  pattern: >-
    \b(?:than|compared\s(?:with|to)|(?:up|down)\sfrom|record\s.*\bset|from\s(?:its|their))\s(?:\S+\s){0,3}@
    |@\s(?:peak|levels?)\b|@\s?(?:보다|대비|에\s비해)
  examples: [higher than in @, down from 7% in @, "@보다"]
  counterexamples: [more than ever before or since in @]

- id: end-of-a-range
  kind: aside
  pattern: \b\d\d?\s?(?:[–~-]|to|and)\s?@|@\s?[–~-]\s?\d\d?\b
  examples: [5 to @, "@-09"]
  counterexamples: [1990 to @]

- id: relative-date
  kind: relative
  pattern: >-
    \b(?:(?:last|this|next|following|previous)\s(?:year|month|week)|(?:day|week|month|year)s?\s(?:earlier|later|ago)(?!\sthan)
    |yesterday)\b|지난해|작년|지난달|이듬해|전날|이튿날|어제
  examples: [last year, two days earlier, 이듬해]

# What has yet to happen. The last group is its verb.
- id: en-plan
  kind: plan
  pattern: >-
    \b(?:will|(?:due|set|scheduled|expected|going|plan(?:s|ning)?|intends?|proposals?|proposing|bill)\sto)
    \s(?:soon\s|now\s)?(?:be\s)?(?!not\b)([a-z]+)
  examples: [is due to open, will be closed, a proposal to ban]
  counterexamples: [It will not open.]

- id: ko-plan
  kind: plan
  pattern: ([가-힣]{2,})(?:[할될]\s(?:예정|계획|방침|전망)|하겠다|하는\s방안|[을를]\s(?:추진|검토))
  examples: [인상할 예정이다, 폐지를 검토한다]
  counterexamples: [인상했다]

- id: ko-deed
  kind: deed
  pattern: ([가-힣]{2,}?)(?:했|됐|하였|되었)[가-힣]*
  examples: [인상했다, 폐지됐다]
  counterexamples: [인상할 예정이다]
