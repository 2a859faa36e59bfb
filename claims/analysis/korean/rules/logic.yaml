# Conditions, concessions and quantifiers.

- id: if-ending
  forces: [if]
  pattern: ( *면|거든/EC ) (?! 서/ ) (?! 되|좋|하/V )
  examples: [보조금이 끊기면 항로가 폐쇄된다., 만약 금리가 오른다면 집값은 떨어진다.]
  counterexamples: [그는 라면을 먹었다., 그는 웃으면서 떠났다.]
- id: if-case
  forces: [if]
  pattern: /ETM [ ^경우|시/NN ( 에/JKB )? ( 는|ㄴ|만/JX )? ] (?! +/J|VCP )
  examples: [비가 올 경우 행사는 취소된다.]
  counterexamples: [비가 오는 경우가 많다.]
- id: as-long-as
  forces: [if]
  pattern: 는/ETM [ ^한|이상/NNG ] (?! +/ )
  examples: [비가 오지 않는 한 행사는 열린다.]
- id: on-condition
  forces: [if]
  pattern: "*는/ETM [ ^조건|전제/NNG +으로|로/JKB ]"
  examples: [세금을 내린다는 조건으로 야당은 예산안에 동의했다.]
- id: whenever
  forces: [if]
  pattern: /VV ㄹ|을/ETM [ ^때/NNG 에/JKB 는|만/JX ] (?! /* 었/EP 다|습니다|어요/EF )
  examples: [태풍이 올 때에는 항공편이 결항된다.]
  counterexamples: [그가 떠날 때에는 비가 왔다.]
- id: unless-with
  forces: [if, not]
  reach: phrase
  pattern: 없이/MAG 는/JX
  examples: [증세 없이는 복지를 늘릴 수 없다.]
- id: upon
  forces: [if]
  reach: phrase
  pattern: ^/NNG [ ^시/NNB ( 에/JKB )? ( 는/JX )? ] (?! +/ )
  examples: [위반 시 과태료가 부과된다.]
- id: only-if
  forces: [if]
  pattern: 어야|어야만/EC
  examples: [표가 있어야 들어간다.]

- id: despite-clause
  forces: [although]
  pattern: ( /ETN +에/JKB +도/JX | *데/EC ( +도/JX | (?= 불구하/ ) ) | *데도|*에도/EC ) ( 불구하/ /EC )?
  examples: [비가 왔음에도 불구하고 행사는 열렸다., 비가 왔는데도 행사는 열렸다.]
- id: despite-noun
  forces: [although]
  reach: phrase
  pattern: 에/JKB 도/JX 불구하/ /EC
  examples: [폭우에도 불구하고 댐은 버텼다.]
- id: despite-hardship
  forces: [although]
  reach: phrase
  pattern: "@hardship/N [ 에/JKB 도/JX ] (?! /{0,2} 영향|도움|효과|대비하|대응하|나서|참여하|기여하/ )"
  examples: [주민 반대에도 공사는 시작됐다., 강풍에도 여객선은 출항했다.]
  counterexamples: [서울에도 눈이 왔다., 시는 폭설에도 대비했다.]
- id: braving
  forces: [although]
  reach: phrase
  pattern: 을|를/JKO [ 무릅쓰/VV 고/EC ]
  examples: [부상을 무릅쓰고 그는 경기에 나섰다.]
- id: even-though
  forces: [although]
  pattern: ( *더라도|어도|*지라도|*지언정|*망정|ㄴ들/EC | 어/EC +도/JX | (?= 이|아니/VC ) /VC 라도/EC )
  examples: [비가 오더라도 행사는 열린다.]
- id: though
  forces: [although]
  pattern: "*지만|으나|나|건만/EC (?! $ )"
  examples: [비가 왔지만 행사는 열렸다., 값은 내렸으나 판매는 줄었다.]

- id: almost-all
  forces: [most]
  reach: clause
  pattern: ( ^거의/MAG|NNG ^모든|모두|다|전부|대부분|항상/ | ^절반/NNG ( 이상/NNG | ( 이/JKS )? 넘/VV ) )
  examples: [거의 모든 가구가 피해를 입었다., 절반 이상의 주민이 반대했다.]
- id: hardly
  forces: [few]
  reach: clause
  pattern: "[ ^거의/MAG|NNG ] (?= /{0,6} 않|없|안|못|못하/ )"
  examples: [학생들은 거의 오지 않았다.]
  counterexamples: [공사가 거의 끝났다.]
- id: all
  forces: [all]
  reach: clause
  pattern: >-
    ( ^모든|온갖|각/MM | ^모두|전부|전원|항상|언제나|늘|누구나|무조건/MAG|NNG|NP | ^전체/NNG (?! +/XSN | /{0,5} /SN )
    | ^누구|아무|아무것/N +나|든지|든|도/J | ^전/MM (?= 국민|직원|지역|세대|가구|학년/NNG ) )
  examples: [모든 학교가 문을 닫았다., 승객은 모두 구조됐다.]
  counterexamples: [모두 세 명이 다쳤다.]
- id: most
  forces: [most]
  reach: clause
  pattern: ( ^대부분|대다수|과반|과반수|다수|상당수|대개|대체로|주로/NNG|MAG | ^많/VA 은/ETM | ^수많/VA 은/ETM )
  examples: [대부분의 교사가 파업에 찬성했다., 많은 주민이 떠났다.]
- id: few
  forces: [few]
  reach: clause
  pattern: ^소수|극소수|극히|드물게|좀처럼/NNG|MAG
  examples: [소수의 교사만 파업에 찬성했다.]
- id: some
  forces: [some]
  reach: clause
  pattern: ^일부|몇몇|여러|가끔|종종|때때로|간혹/NNG|MM|MAG|NR
  examples: [일부 학교가 문을 닫았다.]
