# How the writer knows, and on whose word.

- id: according-to-rumour
  forces: [rumoured]
  reach: rest
  pattern: "*소문|*루머|*풍문|*괴담|일설/N ( /XSN )? 에/JKB [ 따르|의하/V 면/EC ]"
  examples: [소문에 따르면 은행이 파산했다.]
- id: rumour-has-it
  forces: [rumoured]
  reach: rest
  pattern: ^소문|풍문|일설|항간/NNG 에|으로/JKB 는|ㄴ/JX (?! /{0,2} 근거|증거|거짓|사실/ )
  examples: [소문에는 그가 이민을 갔다고 한다.]
- id: from-what-i-hear
  forces: [reported]
  reach: rest
  pattern: ( ^듣/VV 자/E 하/V 니/EC | ^듣/VV 기/ETN 로/JKB 는/JX | ( ^듣|들리|알려지/VV | ^알리/VV 어/EC 지/VX ) /ETM 바|말/NN 로/JKB 는/JX )
  examples: [듣자 하니 그 가게는 망했다., 들리는 바로는 공장이 이전한다.]
- id: according-to-reports
  forces: [reported]
  reach: rest
  pattern: "*보도|*외신|*언론|*소식통|*소식|바/N ( /XSN )? ( 등/NNB )? 에/JKB [ 따르|의하/V 면/EC ]"
  examples: [보도에 따르면 공장이 문을 닫았다.]
- id: according-to
  forces: [says]
  reach: rest
  pattern: /N|S|XSN 에/JKB [ 따르|의하/V 면/EC ]
  examples: [통계청에 따르면 실업률은 하락했다.]
  counterexamples: [규정에 따라 공장이 문을 닫았다.]
- id: by-the-account-of
  forces: [says]
  reach: rest
  pattern: /N ( /XSN )? ( 의/JKG )? [ ^말|설명|주장|발표/NNG 으로|로/JKB 는/JX ]
  examples: [그의 말로는 회사가 월급을 주지 않았다.]
  counterexamples: [그는 말로는 돕겠다고 했다.]
- id: going-by
  forces: [says]
  reach: rest
  pattern: "@report|@record/N ( /XSN )? ( 등/NNB )? 을|를/JKO [ 보|살펴보|참고하|종합하/VV 면/EC ]"
  examples: [통계청 자료를 보면 출산율은 0.72명이다., 목격자들의 말을 종합하면 차가 신호를 어겼다.]
- id: is-known
  forces: [reported]
  pattern: >-
    ( /ETM [ 것|거/NNB 으로|로/JKB ( /JX )? ( /N|SN|MAG|JKB ){0,4} ( 알리|전하/VV 어/EC 지/VX | 알려지|전해지|보도되/VV ) ] )
  examples: [공장은 폐수를 버린 것으로 알려졌다., 그는 출국한 것으로 전해졌다.]
- id: is-said
  forces: [reported]
  pattern: "*다고|*라고/EC [ ( 알리|전하/VV 어/EC 지/VX | 알려지|전해지|보도되/VV ) ]"
  examples: [그 절은 신라 때 지어졌다고 전해진다.]
- id: known-as
  forces: [reported]
  pattern: 으로|로/JKB ( /JX )? [ ( 알리|전하/VV 어/EC 지/VX | 알려지|전해지/VV ) ]
  examples: [사망자는 세 명으로 알려졌다.]
- id: proved-to-be
  forces: [shown]
  pattern: (?! 것|거/ ) /N 으로|로/JKB [ ( 확인되|드러나|밝혀지|판명되/VV | 밝히/VV 어/EC 지/VX ) ]
  examples: [화재 원인은 누전으로 밝혀졌다.]
- id: turned-out
  forces: [shown]
  pattern: >-
    /ETM [ 것|거/NNB 으로|로/JKB ( /N|SN|MAG|JKB ){0,4}
    ( 확인되|드러나|나타나|밝혀지|조사되|집계되|파악되|판명되|입증되|분석되/VV | 밝히/VV 어/EC 지/VX ) ]
  examples: [공장은 6월에 폐쇄된 것으로 확인됐다., 실업률이 오른 것으로 나타났다.]
- id: they-say
  forces: [reported]
  pattern: "*다고|*라고/EC ( 들/ )? [ 하/V ] ㅁ|ㄴ다|ㅂ니다|네요|네|더라|던데|어요|더군요|죠|지요|며|는데|어|지만|고|더군|더라고요|더라구요|니|잖아|잖아요|대요/E"
  examples: [그 약은 부작용이 심하다고 한다., 내일 비가 온다고 합니다.]
  counterexamples: [그는 늦었다고 했다.]
- id: the-story-is
  forces: [reported]
  pattern: "*다는|*라는/ETM [ 것|거/NNB 이/VCP ]"
  examples: [다리가 부실 공사로 무너졌다는 것이다.]
- id: hearsay-ending
  forces: [reported]
  pattern: "*대|*대요|래요|*답니다|랍니다|*다더라|라더라|*다던데|*다네|*다네요|*다더군|*다더군요|*다는데|*다잖아|라던데|래|*다던데요/E"
  examples: [그 약은 부작용이 심하대요., 은행이 파산했다더라.]
- id: trailing-quote
  forces: [reported]
  pattern: "*다고/E $"
  examples: [두 사람은 이미 결별했다고.]
