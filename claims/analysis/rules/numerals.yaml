# Number words. An example is followed by " = " and its value.

- id: english
  digits: {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9,
    ten: 10, eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16,
    seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50,
    sixty: 60, seventy: 70, eighty: 80, ninety: 90}
  small_scales: {dozen: 12, hundred: 100}
  scales: {thousand: 1000, lakh: 100000, million: 1000000, crore: 10000000, billion: 1000000000,
    trillion: 1000000000000}
  abbreviations: {k: 1000, m: 1000000, mn: 1000000, mln: 1000000, b: 1000000000, bn: 1000000000,
    bln: 1000000000, tn: 1000000000000, trn: 1000000000000}
  parts: {half: 2, third: 3, quarter: 4, fifth: 5, sixth: 6, eighth: 8, tenth: 10}
  examples: [twenty-five = 25, two hundred and six thousand = 206000, a dozen = 12, $2.4bn = 2400000000]

- id: sino-korean
  digits: {일: 1, 이: 2, 삼: 3, 사: 4, 오: 5, 육: 6, 칠: 7, 팔: 8, 구: 9}
  small_scales: {십: 10, 백: 100, 천: 1000}
  scales: {만: 10000, 억: 100000000, 조: 1000000000000}
  examples: [삼천오백 명 = 3500, 2조 4천억 원 = 2400000000000, 1억 2345만 6789원 = 123456789]

- id: native-korean
  digits: {한: 1, 두: 2, 세: 3, 석: 3, 네: 4, 넉: 4, 다섯: 5, 여섯: 6, 일곱: 7, 여덟: 8, 아홉: 9, 열: 10,
    스무: 20, 스물: 20, 서른: 30, 마흔: 40, 쉰: 50, 예순: 60, 일흔: 70, 여든: 80, 아흔: 90}
  examples: [세 개 = 3, 스물다섯 명 = 25]
