# Constructions that make several words one verb group, and carry no operator.

- id: comes-to
  pattern: 게/EC 되|하/V
  examples: [공장이 문을 닫게 됐다.]
- id: has-once
  pattern: /ETM 적|바/NNB ( /J )? 있/V
  examples: [그는 장관을 지낸 바 있다.]
- id: it-is-that
  pattern: /ETM 것|거|셈|중|뿐|편|상태|상황/NN 이/VCP
  examples: [경찰이 원인을 조사하는 중이다.]
- id: it-is-because
  pattern: 기/ETN 때문/NNB 이/VCP
  examples: [비가 왔기 때문이라고 시는 밝혔다.]
- id: begins-to
  pattern: 기/ETN 시작하/VV
  examples: [눈이 내리기 시작했다.]
- id: suffices
  pattern: 면|으면/EC 되|좋/V
  examples: [신분증만 내면 된다.]
- id: grounds-to-think
  pattern: 보|단정하|믿/VV ㄹ|을/ETM [ 근거|증거|이유/NNG ] ( /J )? 없/VA
  examples: [약이 암을 고친다고 볼 근거는 없다.]
