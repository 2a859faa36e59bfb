# Verbs and nouns that hold a statement at arm's length. A frame fires only where the sentence
# gives it one of the things that it `takes`. Of two frames on one word, the earlier wins.

# The writer rejects it
- id: not-established
  forces: [unproven]
  takes: [nominal, report]
  pattern: 확정되|확인되|입증되|검증되/VV ㄴ/ETM 사실/NNG /J 아니/VCN
  examples: [그가 돈을 받았다는 것은 확인된 사실이 아니다.]
- id: is-untrue
  forces: ["false"]
  takes: [nominal, report]
  pattern: >-
    ( 사실|진실/NNG ( 이|은/J )? ( /MAG )? 아니/VCN | 사실/NNG 과/J ( /JX )? ( /MAG )? 다르/VA
    | ( *허위|*거짓|거짓말|*가짜|가짜뉴스|사실무근|*낭설|*오보|*날조|헛소문|유언비어|괴담|루머|미신|오해|착각|허구/N | 사실/NNG 무근/ | ( 허위|가짜|거짓/N | 잘못되|틀리/V /ETM | 근거/NNG ( /J )? 없/VA 는/ETM ) @report|뉴스|상식|속설/NNG )
      ( 이/VCP | 이라고|라고/JKQ | $ | 에/JKB 불과하/V | 으로|로/JKB ( 드러나|밝혀지|판명되|확인되|판명|판정되/ | 밝히/VV 어/EC 지/VX ) )
    | ^틀리/VV 었/EP )
  examples:
    - 독수리가 죽었다는 주장은 사실이 아니다.
    - 독수리가 죽었다는 영상이 퍼졌다. 이는 가짜뉴스다.
    - 은행이 파산했다는 소문은 거짓으로 드러났다.
    - 그가 숨졌다는 것은 잘못된 정보다.
- id: is-no-lie
  forces: [not, "false"]
  takes: [nominal, report]
  pattern: "*허위|*거짓|거짓말|*가짜|가짜뉴스|*낭설|*오보|헛소문|괴담|루머/N /J 아니/VCN"
  examples: [은행이 파산했다는 소문은 거짓이 아니다.]
- id: is-faked
  forces: ["false"]
  takes: [report]
  pattern: 조작되|날조되|합성되|꾸며지/VV (?! 지/EC )
  examples: [다리가 무너졌다는 영상은 조작된 것으로 드러났다.]
- id: falsehood
  forces: [rumoured, "false"]
  takes: [content]
  pattern: >-
    ( 가짜뉴스|헛소문|유언비어|거짓말|낭설|오보|허위사실|괴담/N
    | ( 허위|가짜|거짓/N | 잘못되/V /ETM | 근거/NNG 없/VA 는/ETM ) ( /N )? @report|뉴스|신고|광고/N )
  examples: [학교가 숙제를 금지했다는 가짜뉴스가 퍼졌다., 은행이 파산했다는 허위 사실을 퍼뜨렸다.]
- id: says-falsely
  forces: [alleges, "false"]
  takes: [quote]
  pattern: ( ( 허위|거짓/N ( 으로|로/JKB )? | 잘못/MAG ) *하|알리|밝히/VV | 속이|거짓말하|오보하|날조하|왜곡하/VV )
  examples: [그는 은행이 파산했다고 허위로 주장했다.]
- id: no-evidence
  forces: [unproven]
  takes: [content, nominal, report]
  pattern: >-
    *증거|*근거|*물증|*정황|*기록|*자료|*징후/NNG ( /J )* ( /MAG|NNG|NP|J ){0,3}
    ( 없|부족하|희박하|불충분하/VA | 찾|발견하|발견되|확인되|나오|제시하|제시되|찾아내/VV 지/EC ( /JX )? ( 않|못하/VX | 못/MAG 하/V ) )
  examples: [백신이 자폐를 일으킨다는 증거는 없다., 그가 돈을 받았다는 근거를 찾지 못했다.]
- id: not-proven
  forces: [unproven]
  takes: [nominal, report]
  pattern: 입증되|증명되|확인되|검증되/VV ( 지/EC ( /JX )? 않/VX | ㄴ/ETM 바|적/NNB ( /J )? 없/VA )
  examples: [약이 암을 고친다는 주장은 입증되지 않았다.]
- id: not-confirmed
  forces: [unproven]
  takes: [quote, nominal, report]
  pattern: >-
    ( 확인하|입증하|증명하|검증하|규명하/VV ( 어/EC 주/VX )?
      ( 지/EC ( /JX )? ( 않|못하/VX | 못/MAG 하/V ) | ㄹ/ETM 수/NNB ( /J )? 없/VA
      | 는/ETM 데/NNB ( /J )? 실패하/VV )
    | 확인/NNG ( /J )? 거부하|거절하|피하/VV )
  examples:
    - 회사는 통화를 녹음했다는 사실을 확인해 주지 않았다.
    - 경찰은 운전자가 술을 마셨다는 것을 확인하지 못했다.
    - 검찰은 장관이 돈을 받았다는 것을 입증하는 데 실패했다.
    - 정부는 공장이 폐수를 버렸다는 사실은 확인해 줄 수 없다고 밝혔다.
    - 회사는 통화를 녹음했다는 보도에 대해 확인을 거부했다.
  counterexamples: [경찰은 운전자의 신원을 확인하지 못했다.]
- id: hard-to-say
  forces: [unproven]
  takes: [quote, nominal]
  pattern: >-
    보|단정하|말하|하|단언하|믿/VV ( 기/ETN ( /J )* 어렵|힘들/VA | ㄹ|을/ETM 수|근거|증거|이유/NN ( /J )? 없/VA )
  examples: [약이 암을 고친다고 보기 어렵다., 약이 암을 고친다고 볼 근거는 없다.]

# A speaker rejects it
- id: denies-in-words
  forces: [says]
  takes: [quote]
  pattern: 부인하|반박하|일축하|부정하|해명하/VV
  examples: ['회사는 "정보를 팔지 않았다"고 부인했다.']
- id: denies
  forces: [says, denies]
  takes: [nominal, report, object]
  pattern: 부인하|반박하|일축하|부정하/VV
  examples: [회사는 정보를 팔았다는 의혹을 부인했다., 그는 돈을 받은 사실을 부인했다.]

# Verbs that imply it did not happen
- id: refuses
  forces: [not]
  takes: [nominal, object]
  pattern: 거부하|거절하|포기하/VV
  examples: [정부는 감사 결과 공개를 거부했다.]
- id: prevents
  forces: [not]
  takes: [act]
  pattern: 막|저지하|차단하|방지하|잊|잊어버리|깜빡하/VV (?= ( 어/EC /VX )? 었/EP )
  examples: [경찰은 시위대가 청사에 들어가는 것을 막았다., 회사는 설비를 점검하는 것을 잊었다.]
  counterexamples: [그는 가게가 문을 닫았다는 것을 잊었다.]

# The writer weighs it
- id: is-true
  forces: [shown]
  takes: [nominal, report]
  pattern: 사실/NNG ( 이/VCP (?= ( 었/EP )? 다|ㅂ니다|습니다|에요|지만|나/E ) )
  examples: [은행이 파산했다는 소문은 사실이었다.]
  counterexamples: ["은행이 파산했다는 게 사실인가요?"]
- id: suggests
  forces: [probable]
  takes: [quote, nominal]
  pattern: 시사하|암시하/VV
  examples: [이 결과는 수면 부족이 비만을 유발함을 시사한다.]
- id: is-heard
  forces: [reported]
  takes: [quote, nominal]
  pattern: ( 듣/VV (?= 었/EP ) | 알려지|전해지|보도되/VV | 알리|전하/VV 어/EC 지/VX ) (?! 지/EC )
  examples: [그 약이 위험하다고 들었다., 그가 돈을 받은 사실이 뒤늦게 알려졌다.]

# Verbs of saying
- id: calls
  forces: []
  takes: [quote]
  pattern: ( 부르|불리|일컫|칭하|명명하|이름하/VV | 하|치|가정하/V (?= 어도|더라도|면|자|어서|ㄹ까|기|기에/E ) )
  examples: [사람들은 그를 영웅이라고 부른다., 값이 오른다고 해도 수요는 그대로다.]
- id: confirms
  forces: [confirms]
  takes: [quote, nominal, report]
  pattern: 확인하|인정하|시인하|입증하|증명하|밝혀내|발견하|알아내|자백하|실토하|규명하|판결하|판시하|결론짓|적발하/VV
  examples: [당국은 공장이 문을 닫았다고 확인했다., 그는 돈을 받은 것을 인정했다.]
- id: is-confirmed
  forces: [shown]
  takes: [quote, nominal, report]
  pattern: ( 확인되|입증되|증명되|드러나|밝혀지|판명되/VV | 밝히/VV 어/EC 지/VX ) (?! ( 지/EC ) )
  examples: [그가 돈을 받은 사실이 드러났다.]
- id: alleges
  forces: [alleges]
  takes: [quote, nominal]
  pattern: 주장하|비난하|비판하|폭로하|고발하|우기|항변하|강변하|선전하|홍보하|광고하|규탄하|제보하|공격하|의심하/VV
  examples: [한 유튜버는 은행이 파산했다고 주장했다.]
- id: thinks
  forces: [thinks]
  takes: [quote, nominal]
  pattern: >-
    생각하|믿|보|여기|우려하|걱정하|예상하|전망하|예측하|추정하|추측하|추산하|내다보|기대하|판단하|짐작하|관측하|예보하|느끼|확신하|파악하|간주하|진단하/VV
  examples: [경찰은 불이 누전으로 난 것으로 보고 있다., 그는 값이 오른다고 생각한다.]
- id: wants
  forces: [wants]
  takes: [quote, nominal]
  pattern: 요구하|촉구하|요청하|당부하|제안하|권고하|지시하|명령하|약속하|다짐하|희망하|바라|주문하|부탁하|권하|공약하/VV
  examples: [야당은 장관이 사퇴할 것을 요구했다.]
- id: says
  forces: [says]
  takes: [quote, nominal]
  pattern: "@saying/VV (?! 어/EC 지/VX )"
  examples: [전문가들은 백신이 안전하다고 말했다., 정부는 협상이 끝났음을 알렸다.]

# Nouns that stand for a statement
- id: rumour  # Kiwi cuts 게시물 into 게시 and 물.
  forces: [rumoured]
  takes: [content]
  pattern: "*소문|*루머|*의혹|*혐의|*풍문|설|*음모론|*속설|*영상|*게시물|*게시글|글|물|*메시지|*문자|*제보|*의심|얘기|이야기/N"
  examples: [저수지가 오염됐다는 소문이 퍼지고 있다., 독수리가 죽었다는 영상이 퍼졌다., 댐이 무너졌다는 게시물이 퍼졌다.]
- id: news
  forces: [reported]
  takes: [content]
  pattern: "*보도|*소식|*기사|*뉴스|*신고|*첩보|*정보|*보고|전언|후문|정황/N"
  examples: [공장이 문을 닫았다는 보도가 나왔다.]
- id: finding
  forces: [shown]
  takes: [content]
  pattern: >-
    ( ( 연구|조사|분석|실험/NNG )? *결과/NNG | *판결|*결론|*통계/NNG
    | 증거/NNG (?= ( /XSN )? /J 나오|발견되|확보하|있/V ) )
  examples: [커피가 수명을 늘린다는 연구 결과가 나왔다.]
- id: allegation
  forces: [alleges]
  takes: [content, nominal]
  pattern: "*주장|*비판|*비난|*폭로/N"
  examples: [선거가 조작됐다는 주장이 나왔다.]
- id: expectation
  forces: [thinks]
  takes: [content, nominal]
  pattern: "*우려|*전망|*관측|*예상|*예측|*추측|*기대|*생각|*의견|*견해|*판단|*믿음|*인식|*시각|*가설|*추정|*여론/N"
  examples: [값이 오른다는 전망이 나왔다.]
- id: statement
  forces: [says]
  takes: [content, nominal]
  pattern: "*입장|*설명|*발표|*발언|말|*지적|*분석|*평가|*진술|*증언|*답변|*해명|*성명|*경고|*내용|*취지|*반응|*공지|*안내|*통보/N"
  examples: [정부는 문제가 없다는 입장을 밝혔다.]
- id: chance
  forces: [possible]
  takes: [content]
  pattern: 가능성/NNG
  examples: [경찰은 불이 방화였을 가능성을 조사한다.]
