# Negation within a clause. Denials and debunks, which reject another clause, are frames.

- id: long-not
  forces: [not]
  pattern: 지|진|치|지는|지도|질|ㄹ지/EC ( /J )? [ ( 않|아니하|못하|말/V | 못/MAG 하/V ) ]
  examples: [정부는 예산을 깎지 않았다., 시는 목표를 달성하지 못했다., 값이 싸지는 않다.]
- id: neither
  forces: [not]
  pattern: "[ ( 지/EC 도/JX | 지도/EC ) ] (?= /{1,12} ( 지/EC 도/JX | 지도/EC ) 않|못하/V )"
  examples: [회사는 직원을 해고하지도 임금을 깎지도 않았다.]
- id: far-from
  forces: [not]
  pattern: "[ ( 기/ETN ( 는|ㄴ/JX )? *커녕/ | 기는커녕|긴커녕/ ) ]"
  examples: [값이 내리기는커녕 더 올랐다.]
- id: pretends
  forces: [not]
  pattern: /ETM [ ( 척하|체하/V | 척|체/NNB ( /J )? 하/V ) ]
  examples: [그는 의사인 척했다.]
- id: never-did
  forces: [not]
  pattern: /ETM [ 적|바|일|리|사실/NN ( /J )? ( /MAG )* 없/VA ]
  examples: [그는 돈을 받은 적이 없다.]
- id: no-intention
  forces: [not]
  pattern: ㄹ|을/ETM [ 뜻|계획|생각|의사|의향/NNG ( /J )? ( /MAG )* 없/VA ]
  examples: [정부는 세금을 올릴 계획이 없다.]
- id: headline-denial
  forces: [denies]
  reach: phrase
  pattern: "*설|*의혹|*혐의|*보도/N ( 전면|강력|거듭/ )? [ 부인|일축|반박/NNG ] $"
  examples: ["이 대표, 탈당설 부인"]
- id: is-not-that
  forces: [not]
  pattern: /ETM 것|거/NNB ( /J )? ( /MAG )? [ 아니/VCN ]
  examples: [그 사진은 올해 촬영된 것이 아니다.]
- id: failed-to
  forces: [not]
  pattern: /ETM 데/NNB ( /J )* [ 실패하/VV ]
  examples: [시는 예산을 확보하는 데 실패했다.]
- id: failed-at
  forces: [not]
  reach: phrase
  pattern: 에/JKB ( /JX )? [ 실패하/VV ]
  examples: [북한은 위성 발사에 실패했다.]
- id: fell-through
  forces: [not]
  pattern: "[ 무산되|불발되|좌절되/VV ]"
  examples: [법안 처리가 무산됐다.]
- id: nearly-did
  forces: [not]
  pattern: ㄹ|을/ETM [ ( 뻔하/V | 뻔/NNB 하/V ) ]
  examples: [배가 뒤집힐 뻔했다.]
- id: short-not
  forces: [not]
  reach: clause
  pattern: "[ 안|못/MAG ] (?= /V )"
  examples: [값이 안 올랐다., 그는 회의에 못 갔다.]
  counterexamples: [안 의원은 법안을 냈다., 그는 길을 잘못 들었다., 집 안 온도가 올랐다.]
- id: is-not
  forces: [not]
  pattern: "[ 아니/VCN ]"
  examples: [그는 의사가 아니다.]
- id: there-is-no
  forces: [not]
  pattern: "[ 없/VA ]"
  examples: [공항에는 활주로가 없다.]
- id: impossible
  forces: [not]
  pattern: 불가능하|불가하|전무하|무관하/V
  examples: [환불은 불가능하다.]
- id: without
  forces: [not]
  reach: phrase
  pattern: "[ 없이/MAG ]"
  examples: [그는 허가 없이 건물을 지었다.]
