# Clauses that nobody can check. A cue counts where it ends in the clause's own verb group.

- id: greeting
  uncheckable: greeting
  pattern: ( 안녕하|반갑|고맙|감사하|감사드리|사과드리|사죄드리|죄송하|미안하|축하하|축하드리|수고하|환영하|기원하/V ( /EP )? *니다|*요|*니까|어/E | 안녕/ $ | 복/NNG 많이/MAG 받/VV )
  examples: [안녕하세요., 시청해 주셔서 감사합니다.]
- id: question
  uncheckable: question
  pattern: "*까|*까요|*니까|나요|*가요|는가|ㄴ가|은가|*냐|니/EF"
  examples: [값이 정말 올랐을까.]
- id: request
  uncheckable: request
  pattern: ( *세요|*시오|어라|라|자|*시다/EF | 시/EP 어요/EF | 바라|부탁드리|부탁하|당부드리/VV ㅂ니다/EF )
  examples: [이 글을 널리 공유해 주세요., 함께 투표하자.]
- id: judgement
  uncheckable: opinion
  pattern: >-
    ( 좋|나쁘|싫|멋지|멋있|아름답|예쁘|훌륭하|끔찍하|한심하|부끄럽|안타깝|슬프|기쁘|맛있|맛없|재미있|재밌|재미없|지루하|어리석|바람직하|옳|대단하|아쉽|유감스럽|뻔뻔하|역겹|자랑스럽|실망스럽|행복하|부럽|흥미롭|불쌍하|무섭|어이없|황당하|너무하|괘씸하|귀엽|형편없|지겹|답답하/VA (?! 어/EC 지/VX )
    | 최고|최악|유감|다행|쓰레기|감동|별로|엉망|명작|걸작/NNG|MAG 이/VCP | 말/NNG 도/JX 안/MAG 되/VV | 짜증나/V )
  examples: [이 영화는 정말 훌륭하다., 이 정책은 최악이다.]
  counterexamples: [경기가 좋아졌다., 기온은 40도로 역대 최고였다.]
- id: exhortation
  uncheckable: opinion
  pattern: >-
    ( ( 사퇴하|사과하|사죄하|물러나|반성하|책임지|각성하|폐지하|폐지되|철회하|철회되|탄핵하|처벌하|처벌받|개혁하|노력하|없애|사라지|바뀌|바로잡|심판하|해체하/VV
      | ( ^정부|국회|대통령|장관|정치권|여당|야당|당국|우리/N ( 들/XSN )? 은|는|이|가|도/J | ^즉각|당장|마땅히|이제|하루빨리/ ) /{1,30} )
      어야/EC 하|되/V ㄴ다|ㅂ니다|어요/EF
    | 어야/EC 하|되/V ( ㄴ다고|ㄴ다며|ㄴ다는/E | ㄴ다/EF +/J|E ) )
  examples: [장관은 사퇴해야 한다., 정부는 세금을 내려야 한다.]
  counterexamples: [운전자는 보험에 가입해야 한다.]
- id: own-view
  uncheckable: opinion
  personal: true
  pattern: ( 생각하|믿|바라|좋아하|싫어하|사랑하|응원하|추천하|당부드리/VV ㄴ다|는다|ㅂ니다|습니다|어요|어|ㄴ다고|ㄴ다며/E | 고/EC 싶/VX )
  examples: [나는 그 정책이 틀렸다고 생각한다., 여행을 가고 싶다.]
  counterexamples: [주민들은 댐이 위험하다고 생각한다.]
- id: in-my-view
  uncheckable: opinion
  pattern: ( ( ^저|나/NP 의/JKG | ^제|내/ ) 생각/NNG 에|으로/JKB | ^개인/NNG 적/XSN 으로/JKB ) /* $
  examples: [제 생각에는 이 정책이 실패할 것 같아요.]
- id: byline
  uncheckable: fragment
  pattern: ^기자|특파원/NNG $
  examples: [(서울=연합뉴스) 김민수 이영희 기자]
