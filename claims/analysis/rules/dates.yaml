# Relative dates. `step` and `offset` say how to reach the date from the document's own:
#   day, week, month, year   move by `offset` of them (times `count`, if the pattern has one)
#   weekday, named           the nearest such day or month in the direction of `offset`; for a
#                            weekday, an offset of 0 lets the sentence's tense decide
# Examples are read on Thursday 14 March 2024, and " = " gives the result.
# Counterexamples stay as they are.

- id: day-before-yesterday
  language: en
  pattern: the day before yesterday
  step: day
  offset: -2
  examples: [It fell the day before yesterday. = It fell on 12 March 2024.]
- id: day-after-tomorrow
  language: en
  pattern: the day after tomorrow
  step: day
  offset: 2
  examples: [It opens the day after tomorrow. = It opens on 16 March 2024.]
- id: yesterday
  language: en
  pattern: yesterday(?!')
  step: day
  offset: -1
  examples:
    - Yesterday the dam broke. = On 13 March 2024 the dam broke.
    - It has rained since yesterday. = It has rained since 13 March 2024.
    - It fell yesterday morning. = It fell on the morning of 13 March 2024.
  counterexamples: [The Beatles recorded Yesterday.]
- id: today
  language: en
  pattern: (?:earlier |later )?(?<!(?:of|than|even|still) )today(?!')
  step: day
  offset: 0
  needs_tense: true
  examples: [The bank cut rates today. = The bank cut rates on 14 March 2024.]
  counterexamples: [USA Today closed an office., Most people live in cities today.]
- id: tomorrow
  language: en
  pattern: (?<!(?:of|no) )tomorrow(?!')
  step: day
  offset: 1
  examples: [Polls open tomorrow. = Polls open on 15 March 2024.]
  counterexamples: [They train the workers of tomorrow.]
- id: days-ago
  language: en
  pattern: (?<!(?:about|around|nearly|almost|over|than|least|some|just|only|or|to|twenty|thirty) |-)(?P<count>[1-9][0-9]?|two|three|four|five|six|seven|eight|nine|ten) days ago
  step: day
  offset: -1
  examples: [It broke three days ago. = It broke on 11 March 2024.]
  counterexamples: [It broke about ten days ago.]
- id: years-ago
  language: en
  pattern: (?<!(?:about|around|nearly|almost|over|than|least|some|just|only|or|to|and|hundred|[a-z]ty) |[-.,])(?P<count>[2-9]|two|three|four|five|six|seven|eight|nine) years ago
  step: year
  offset: -1
  examples: [It closed three years ago. = It closed in 2021.]
  # Round numbers are rough.
  counterexamples: [It closed 20 years ago., It closed 2.5 years ago., It closed over three years ago.]
- id: last-night
  language: en
  pattern: last(?= night\b(?![-']))
  step: day
  offset: -1
  examples: [It broke last night. = It broke on the night of 13 March 2024.]
  counterexamples: [It broke on the last night.]
- id: this-morning
  language: en
  pattern: (?<!(?:early|earlier|late|later) )this(?= (?:morning|afternoon|evening)\b(?![-']))
  step: day
  offset: 0
  examples: [It broke this morning. = It broke on the morning of 14 March 2024.]
  counterexamples: [This morning's vote failed.]
- id: this-week
  language: en
  pattern: this week(?!')
  step: week
  offset: 0
  examples: [It broke earlier this week. = It broke earlier in the week of 11 March 2024.]
- id: last-week
  language: en
  pattern: last week(?!')
  step: week
  offset: -1
  examples: [It broke last week. = It broke in the week of 4 March 2024.]
- id: next-week
  language: en
  pattern: next week(?!')
  step: week
  offset: 1
  examples: [It opens next week. = It opens in the week of 18 March 2024.]
- id: last-month
  language: en
  pattern: last month
  step: month
  offset: -1
  examples: [Rents rose last month. = Rents rose in February 2024.]
  counterexamples: [Rents rose in the last month.]
- id: this-month
  language: en
  pattern: this month
  step: month
  offset: 0
  examples: [Rents rose earlier this month. = Rents rose earlier in March 2024.]
- id: next-month
  language: en
  pattern: next month
  step: month
  offset: 1
  examples: [It opens next month. = It opens in April 2024.]
- id: last-year
  language: en
  pattern: last year
  step: year
  offset: -1
  examples:
    - Crime fell last year. = Crime fell in 2023.
    - Last year was the hottest on record. = 2023 was the hottest on record.
    - Last year's budget was smaller. = 2023's budget was smaller.
    - Crime is lower than last year. = Crime is lower than in 2023.
    - It closed in May last year. = It closed in May 2023.
  counterexamples: [It was his last year in office., Crime fell over the last year., It was Obama's last year.]
- id: this-year
  language: en
  pattern: this year
  step: year
  offset: 0
  examples: [It opens by the end of this year. = It opens by the end of 2024.]
- id: next-year
  language: en
  pattern: next year
  step: year
  offset: 1
  examples: [Taxes rise next year. = Taxes rise in 2025.]
  counterexamples: [The next year he resigned.]
- id: on-a-weekday
  language: en
  pattern: (?:on |(?<=(?:said|announced|reported|confirmed) ))(?P<weekday>\p{L}{3,6}day)(?!'|,? \(?(?:[0-9]|the [0-9]|of |last |next |and \p{L}+day|or |to \p{L}+day|(?-i:\p{Lu}\p{L}{2,8}\.? [0-9])))
  step: weekday
  offset: 0
  examples:
    - The council voted on Tuesday. = The council voted on 12 March 2024.
    - The council will vote on Tuesday. = The council will vote on 19 March 2024.
  counterexamples:
    - The council votes on Tuesday.
    - The council voted on Tuesday, 5 March.
    - In 1929 the market crashed on Tuesday.
    - She said the council will vote on Tuesday.
- id: last-named-month
  language: en
  pattern: last (?P<month>(?-i:\p{Lu})\p{L}{2,8})(?! [0-9])
  step: named
  offset: -1
  examples: [It closed last October. = It closed in October 2023.]
  counterexamples: [It closed last January.]

- {id: 그저께, language: ko, pattern: 그저께|그제, step: day, offset: -2, examples: [그제 비가 왔다. = 2024년 3월 12일 비가 왔다.]}
- id: 어제
  language: ko
  pattern: 어제(?! ?오늘)(?:\([0-9]+일\))?
  step: day
  offset: -1
  examples: [어제는 비가 왔다. = 2024년 3월 13일은 비가 왔다., 어제(13일) 발의했다. = 2024년 3월 13일 발의했다.]
  counterexamples: [어제오늘의 일이 아니다.]
- id: 오늘
  language: ko
  pattern: (?<!어제 )오늘(?!의)(?:\([0-9]+일\))?
  step: day
  offset: 0
  examples: [오늘부터 시행된다. = 2024년 3월 14일부터 시행된다.]
  counterexamples: [오늘날 인구는 줄고 있다.]
- id: 내일
  language: ko
  pattern: 내일(?![의을])(?:\([0-9]+일\))?
  step: day
  offset: 1
  examples: [내일 개통한다. = 2024년 3월 15일 개통한다.]
  counterexamples: [더 나은 내일을 만든다.]
- {id: 모레, language: ko, pattern: 모레, step: day, offset: 2, examples: [모레 개통한다. = 2024년 3월 16일 개통한다.]}
- id: 지난주
  language: ko
  pattern: 지난 ?주(?![말도가의초중]| [초중후말]| [월화수목금토일]요일)
  step: week
  offset: -1
  examples: [지난주에 닫았다. = 2024년 3월 4일~3월 10일에 닫았다.]
  counterexamples: [지난 주말 닫았다., 지난주 금요일 닫았다.]
- {id: 이번주, language: ko, pattern: "이번 ?주(?![말도가의초중]| [초중후말]| [월화수목금토일]요일)", step: week, offset: 0, examples: [이번 주는 쉰다. = 2024년 3월 11일~3월 17일은 쉰다.], counterexamples: [이번 주가 하락은 컸다., 이번 주의보는 해제됐다.]}
- {id: 다음주, language: ko, pattern: "(?<!(?:그|[한된은난]) )다음 ?주(?![말도가의초중]| [초중후말]| [월화수목금토일]요일)", step: week, offset: 1, examples: [다음 주 개통한다. = 2024년 3월 18일~3월 24일 개통한다.]}
- {id: 지난달, language: ko, pattern: "지난 ?달", step: month, offset: -1, examples: [지난달 3일 개통했다. = 2024년 2월 3일 개통했다.]}
- {id: 이달, language: ko, pattern: "이달|이번 ?달", step: month, offset: 0, examples: [이달 말 끝난다. = 2024년 3월 말 끝난다.]}
- {id: 다음달, language: ko, pattern: "(?<!(?:그|이듬해|[한된은난]) )다음 ?달|내달", step: month, offset: 1, examples: [다음 달 개통한다. = 2024년 4월 개통한다.], counterexamples: [그 다음 달 사임했다.]}
- {id: 재작년, language: ko, pattern: 재작년|지지난해, step: year, offset: -2, examples: [재작년에 닫았다. = 2022년에 닫았다.]}
- {id: 지난해, language: ko, pattern: "지난 ?해|작년", step: year, offset: -1, examples: [지난해보다 늘었다. = 2023년보다 늘었다.]}
- {id: 올해, language: ko, pattern: "올해|금년|올(?= (?:[0-9]+월|[상하]반기|[1-4]분기))", step: year, offset: 0, examples: [올해로 끝난다. = 2024년으로 끝난다.]}
- {id: 내년, language: ko, pattern: 내년, step: year, offset: 1, examples: [내년도 예산이 늘었다. = 2025년도 예산이 늘었다.]}
- id: 지난-날짜
  language: ko
  pattern: '지난 ?(?:(?P<month>1[0-2]|[1-9])월(?: ?(?P<day>[0-9]{1,2})일)?|(?P<day>[0-9]{1,2})일(?! ?(?:동안|간|사이|새)))'
  step: named
  offset: -1
  examples:
    - 지난 3일 개통했다. = 2024년 3월 3일 개통했다.
    - 지난 20일 개통했다. = 2024년 2월 20일 개통했다.
    - 지난 12월 5일 개통했다. = 2023년 12월 5일 개통했다.
    - 지난 1월에 개통했다. = 2024년 1월에 개통했다.
  counterexamples: [지난 3일 동안 비가 왔다., 지난 3일간 비가 왔다., 지난 31일 개통했다.]
- id: 오는-날짜
  language: ko
  pattern: '오는 ?(?:(?P<month>1[0-2]|[1-9])월(?: ?(?P<day>[0-9]{1,2})일)?|(?P<day>[0-9]{1,2})일(?! ?(?:동안|간)))'
  step: named
  offset: 1
  examples: [오는 3일 개통한다. = 2024년 4월 3일 개통한다.]
