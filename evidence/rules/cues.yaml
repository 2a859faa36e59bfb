- id: en-points-back
  cue: points_back
  pattern: >-
    ^\W*((but|however|yet|and|later|then),?\s)?
    (he|she|they|his|her|their|its|it(?!\s(is|was)\s\w+\s(that|to|whether)\b)
    |(this|that)(?=\s(is|was|has|had|claim|figure|report|story)\b)|the\s(claim|rumou?r|story))\b
  examples: ["She resigned on Monday.", "But that is false.", "It opened in 1998."]
  counterexamples: ["Italy won.", "It is likely that prices rose.", "This year prices rose."]

- id: ko-points-back
  cue: points_back
  pattern: >-
    ^\W*((하지만|그러나|그런데|이후)\s)?
    ((그|그녀|그들|이들|이것|그것|이곳|그곳)(은|는|이|가|의|에는|에서는?)|이는|해당|이\s\w+[은는이가])\s
  examples: ["그는 월요일에 사퇴했다.", "하지만 이는 사실이 아니다.", "이 회사는 2010년에 세워졌다."]
  counterexamples: ["이천시는 축제를 열었다.", "그리스는 이겼다."]
