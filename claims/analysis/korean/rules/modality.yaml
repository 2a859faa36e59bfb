# Hedges, predictions, duties and abilities.

- id: no-choice
  forces: [obliged]
  pattern: ( ㄹ|을/ETM 수/NNB 밖에/JX 없/VA | 지/EC 않/VX 을/ETM 수/NNB ( /J )? 없/VA )
  examples: [값을 올릴 수밖에 없다.]
- id: must-not-fail
  forces: [obliged]
  pattern: 지/EC 않/VX 으면/EC 안/MAG 되/VV
  examples: [세금을 내지 않으면 안 된다.]
- id: must-not
  forces: [obliged, not]
  pattern: ( 면|으면|어서는|어선/EC | 어서/EC 는|ㄴ/JX ) [ 안/MAG 되/VV ]
  examples: [세금을 올려서는 안 된다.]
- id: must
  forces: [obliged]
  pattern: ( 어야|어야만|라야/EC ( 만/JX )? 하|되/V | ㄹ|을/ETM 필요/NNG ( /J )? 있/V | 어야겠/ )
  examples: [정부는 세금을 내려야 한다.]
- id: may-do
  forces: [able]
  pattern: 어도/EC 되/VV
  examples: [마스크를 벗어도 된다.]
- id: cannot-rule-out
  forces: [possible]
  pattern: /ETM [ 가능성/NNG ( /J )* ( /MAG )? 배제하/VV ( ㄹ/ETM 수/NNB ( /J )? 없/VA | 지/EC 않|못하/VX ) ]
  examples: [불이 방화였을 가능성을 배제할 수 없다.]
- id: cannot
  forces: [not, able]
  pattern: ㄹ|을/ETM [ 수/NNB ( /J )? ( /MAG )? 없/VA ]
  examples: [주민들은 물을 마실 수 없다.]
- id: was-able
  forces: [able]
  pattern: ( ㄹ|을/ETM 수/NNB ( 가/JKS )? 있/V (?= 었/EP | 게|도록/EC ) | ㄹ|을/ETM 줄/NNB 알/VV )
  examples: [주민들은 대피할 수 있었다.]
- id: can
  forces: [able]
  pattern: >-
    (?= 이용하|사용하|신청하|확인하|수용하|참여하|참가하|구입하|구매하|관람하|예약하|선택하|가입하|즐기|보|받|쓰|만나|알|타|먹/VV )
    /VV ㄹ|을/ETM [ 수/NNB 있/V ]
  examples: [누구나 도서관을 이용할 수 있다.]
- id: may
  forces: [possible]
  pattern: ㄹ|을/ETM [ 수/NNB ( ( /J )? 있/V | 도/JX $ ) ]
  examples: [감미료는 편두통을 유발할 수도 있다., 집값 더 떨어질 수도, 백신이 불임을 유발할 수 있다.]
- id: might
  forces: [possible]
  pattern: ( *ㄹ지|*을지|는지|ㄴ지|*지도/E ( 도/JX )? 모르/VV (?! 었/EP ) )
  examples: [댐이 무너질지도 모른다.]
- id: is-it-not
  forces: [possible]
  pattern: /ETM [ 것|거/NNB ( /J )? 아니/VCN ] *냐*|ㄴ가*|ㄴ지|ㄹ까*/E
  examples: [공장이 폐수를 버린 것 아니냐는 의혹이 나왔다.]
- id: surely
  forces: [probable]
  pattern: ( /ETN 에|이/J | /ETM 것|거/NNB 이|은/J ) [ ( 틀림없|분명하|확실하|유력하|확실시되/V | 틀림/ 없/VA ) ]
  examples: [그가 범인임에 틀림없다., 값이 오를 것이 확실하다.]
- id: unlikely
  forces: [probable, not]
  pattern: /ETM [ 가능성|확률|공산/NNG ( /J )* ( /MAG )* 낮|없|희박하|적|작/VA ]
  examples: [댐이 무너질 가능성은 낮다.]
- id: likely
  forces: [probable]
  pattern: /ETM [ 가능성|확률|공산/NNG ( /J )* ( /MAG )* 높|크|높아지|커지|유력하/V ]
  examples: [댐이 무너질 가능성이 높다.]
- id: there-is-a-chance
  forces: [possible]
  pattern: /ETM [ 가능성|우려|위험|소지|여지/NNG ( /J )* ( /MAG )* 있|제기되|거론되|크|높|커지|남/V ]
  examples: [댐이 무너질 가능성이 있다., 산불이 번질 우려가 크다.]
- id: chance-of
  forces: [possible]
  reach: phrase
  pattern: /NNG ( 의/JKG )? [ 가능성/NNG ]
  examples: [감염 가능성이 제기됐다.]
  counterexamples: [그 영화는 가능성을 보여줬다.]
- id: appears
  forces: [probable]
  pattern: >-
    /ETM [ 것|거/NNB 으로|로/JKB ( /N|SN|MAG|JKB ){0,3}
    ( 보이|추정되|예상되|전망되|예측되|추측되|추산되|관측되|짐작되|판단되|풀이되|해석되|기대되|여겨지|생각되|점쳐지/VV | 보|여기/VV 어/EC 지/VX ) ]
  examples: [불은 누전 때문에 난 것으로 보인다., 피해는 더 늘 것으로 예상된다.]
- id: is-thought
  forces: [probable]
  pattern: "*다고|*라고/EC [ 생각되|판단되|기대되|여겨지|추정되|예상되|전망되|보이/VV ]"
  examples: [피해가 크다고 판단된다.]
- id: is-suspected
  forces: [possible]
  pattern: /ETM [ 것|거/NNB 으로|로/JKB ( 의심되|우려되|의심받/VV | 의심/NNG ( /J )? 받/V ) ]
  examples: [그는 감염된 것으로 의심된다., 공장은 폐수를 버린 것으로 의심받고 있다.]
- id: estimated-at
  forces: [probable]
  pattern: 으로|로/JKB [ 추정되|추산되|예상되|전망되|추측되|의심되|보이|풀이되/VV ] (?! 어/EC 주|드리/V )
  examples: [피해액은 3억 원으로 추정된다.]
- id: seems
  forces: [probable]
  pattern: >-
    ( /ETM 것|거/NNB ( /J )? 같/VA | /ETM 듯하|듯싶|법하/V | /ETM 듯|법/NNB ( /JX )? ( 하|싶|보이/V | $ ) | /ETM 모양/NN 이/VCP
    | /ETM 것|거/NNB 처럼/JKB 보이/VV | 나|ㄴ가|는가|은가/E 보|싶/VX | 어/EC ^보이/V )
  examples: [값이 오른 것 같다., 값이 오를 듯하다., 비가 왔나 보다.]
- id: would-have
  forces: [probable]
  pattern: 었/EP [ 을/ETM 것|거|터/NNB 이/VCP ]
  examples: [범인은 이미 출국했을 것이다.]
- id: is-forecast
  forces: [probable]
  pattern: ㄹ|을/ETM [ 전망/NNG ( 이/VCP | $ ) ]
  examples: [값은 더 오를 전망이다.]
- id: will
  forces: [future]
  pattern: ㄹ|을/ETM [ ( 것|거|터/NNB | 예정|계획|방침/NNG ) ( 이/VCP | $ ) ]
  examples: [집값은 떨어질 것이다., 시는 다리를 놓을 예정이다.]
- id: intends
  forces: [future]
  pattern: ( 려고|으려고|려|으려|고자/EC 하/V | 기/ETN 로/JKB 하/V | 겠/EP )
  examples: [시는 다리를 놓기로 했다., 세금을 내리겠다.]
- id: whether
  forces: [open]
  pattern: "[ ㄴ지|는지|은지|ㄹ지|을지/E ] (?! $ | /SN|NR|MM | 사흘|나흘|이틀|하루|얼마|오래|않|못|못하/ )"
  examples: [경찰은 원인이 밸브 결함인지 조사하고 있다.]
  counterexamples: [공장이 문을 닫은 지 3년이 지났다.]
- id: whether-noun
  forces: [open]
  reach: phrase
  pattern: /N [ 여부/NNG ]
  examples: [경찰은 방화 여부를 조사 중이다.]
- id: perhaps
  forces: [possible]
  reach: clause
  pattern: ^어쩌면|혹시|자칫/MA
  examples: [어쩌면 값이 오른다.]
- id: probably
  forces: [probable]
  reach: clause
  pattern: ^아마|아마도|아무래도/MA
  examples: [아마 값이 올랐다.]
