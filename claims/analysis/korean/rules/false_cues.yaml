# Words that look like operators and are not. They have no forces, and keep later rules away.

- id: not-only
  pattern: ( /ETM )? ( 뿐/ ( 만/JX )? | 만/JX ) ( 이/JK )? [ 아니/VCN ] 라/EC
  examples: [물가뿐만 아니라 임금도 올랐다., 값이 쌀 뿐 아니라 품질도 좋다.]
- id: no-less
  pattern: >-
    ( 못지/ 않/ | 적|머지|멀|마지/V 지/EC 않/VX | ^얼마/ 안/MAG
    | 다름|틀림|어김|상관|관계|끊임|거침|예외|하염|손색/ 없|없이/ )
  reach: phrase
  examples: [적지 않은 주민이 떠났다.]
- id: tag-question
  pattern: 지/EC [ 않/VX ] ( /EP )? *까|나|냐|느냐|나요|는가|니/EF
  examples: ["값이 너무 오르지 않았나?"]
- id: idiomatic-if
  pattern: ( 결론/ 부터/ 말하/V | ^다시|예|바꾸|쉽|정리하|요약하|왜냐|어쩌|그렇|그러|이르|아니/ ( /EC|JKO )? ( 말하|들|하/V )? | 보|살펴보|들여다보|비하|비교하|감안하|고려하|종합하/V ) [ *면/EC ]
  examples: [자료를 보면 수출이 늘었다., 예를 들면 쌀값이 올랐다.]
- id: compared-many
  pattern: ( ^가장|제일|더|그렇게|너무|이렇게|보다|훨씬/MAG | +/JKS ) [ 많/VA ]
  examples: [인구가 많은 도시다., 가장 많은 표를 얻었다.]
- id: in-total
  pattern: "[ ^모두|전부/MAG|NNG ] /SN|NR|MM"
  examples: [모두 세 명이 다쳤다.]
- id: vanishes
  pattern: "[ 없/VA ] 어/EC 지/VX"
  examples: [일자리가 없어졌다.]
