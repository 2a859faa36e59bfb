# Words that look like operators and are not. They have no forces, and keep later rules away.

- id: not-only
  pattern: ( /ETM )? ( 뿐/ ( 만/JX )? | 만/JX ) ( 이/JK )? [ 아니/VCN ] 라/EC
  examples: [물가뿐만 아니라 임금도 올랐다., 값이 쌀 뿐 아니라 품질도 좋다.]
- id: no-less
  pattern: >-
    ( 못지/ 않/ | 적|머지|멀|마지/V 지/EC 않/VX | ^얼마/ 안/MAG | ^안/MAG 그러|그렇/V 어도/EC | ^못/MAG 말리/VV 는/ETM
    | 어쩌/ ㄹ/ETM 수/NNB 없|없이/ | 하/VV ㄹ/ETM 수|것/NNB 없이/
    | 다름|틀림|어김|상관|관계|끊임|거침|예외|하염|손색/ 없|없이/ )
  reach: phrase
  examples: [적지 않은 주민이 떠났다., 할 수 없이 그는 집을 팔았다.]
- id: tag-question
  pattern: 지/EC [ 않/VX ] ( /EP )? *까|나|냐|느냐|나요|는가|니/E ( $ | (?= 하|싶|생각/ ) )
  examples: ["값이 너무 오르지 않았나?"]
- id: idiomatic-if
  reach: phrase
  pattern: >-
    ( ( 결론/ 부터/ | ^/MAG | ^쉽|바꾸|정확하|엄밀하|솔직하/V /EC ) 말하/V | ^예/NNG /JKO 들/V | ^정리하|요약하|왜냐|어쩌|그렇|그러|이르|아니/
    | (?! @report|@record/N ) / ( 을|를/JKO ) 보|살펴보|들여다보|참고하|종합하/V | 비하|비교하|감안하|고려하/V | 어/EC 보/VX ) [ *면/EC ]
  examples: [작년과 비교하면 수출이 늘었다., 예를 들면 쌀값이 올랐다., 간단히 말하면 값이 올랐다.]
- id: at-least
  reach: phrase
  pattern: ^조금|잠시|잠깐|하루|하나|지금|이제|누구|무엇|어디|언제|혹시|일부|번|푼/ 이/VCP [ 라도/EC ]
  examples: [정부는 부담을 조금이라도 덜었다.]
- id: the-point-is
  pattern: >-
    ( ^문제|이유|핵심|특징|장점|단점|차이|차이점|공통점|요점|요지|취지|방식|방법|원리|원인|점/NN | 것|거/NNB ) +은|는|ㄴ/JX /{1,60}
    *다는|*라는/ETM [ 것|거/NNB 이/VCP ]
  examples: [문제는 값이 계속 오른다는 것이다.]
- id: compared-many
  pattern: ( ^가장|제일|더|그렇게|너무|이렇게|보다|훨씬|가까이/MAG|NNG | ^배/NN | +/JKS | +보다/JKB ) [ 많/VA ]
  examples: [인구가 많은 도시다., 가장 많은 표를 얻었다.]
- id: electric-power
  pattern: "[ ^전원/NNG ] ( /J )? ( /MAG )? 꺼지|켜지|끄|켜|차단*|끊*|공급*|나가|장치|버튼|케이블|주택|생활|마을/"
  examples: [전원이 꺼져서 서버가 멈췄다.]
- id: in-total
  pattern: "[ ^모두|전부/MAG|NNG ] /SN|NR|MM"
  examples: [모두 세 명이 다쳤다.]
- id: vanishes
  pattern: "[ 없/VA ] 어/EC 지/VX"
  examples: [일자리가 없어졌다.]
