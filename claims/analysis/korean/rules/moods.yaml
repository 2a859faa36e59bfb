# Clauses that nobody can check. A cue counts where it ends in the clause's own verb group.

- id: greeting
  uncheckable: greeting
  pattern: ( 안녕하|반갑|고맙|감사하|감사드리|죄송하|미안하|축하하|축하드리|수고하|환영하|기원하/V ( /EP )? *니다|*요|*니까|어/E | 안녕/ $ | 복/NNG 많이/MAG 받/VV )
  examples: [안녕하세요., 시청해 주셔서 감사합니다.]
- id: question
  uncheckable: question
  pattern: "*까|*까요|*니까|나요|*가요|는가|ㄴ가|은가|*냐|니/EF"
  examples: [값이 정말 올랐을까.]
- id: request
  uncheckable: request
  pattern: ( *세요|*시오|어라|라|자|*시다/EF | 시/EP 어요/EF | 바라|부탁드리|부탁하/VV ㅂ니다/EF )
  examples: [이 글을 널리 공유해 주세요., 함께 투표하자.]
- id: opinion
  uncheckable: opinion
  pattern: >-
    ( 좋|나쁘|싫|멋지|아름답|예쁘|훌륭하|끔찍하|한심하|부끄럽|안타깝|슬프|기쁘|맛있|재미있|재밌|지루하|어리석|바람직하|옳|대단하|아쉽|유감스럽|뻔뻔하|역겹|자랑스럽|실망스럽|행복하/VA
    | 최고|최악|유감|다행|쓰레기|감동/NNG 이/VCP | 어야/EC 하|되/V ㄴ다|ㄴ다고|ㅂ니다|ㄴ다며/E | 고/EC 싶/VX
    | 생각하/VV ㄴ다|ㅂ니다|어요|ㄴ다고|ㄴ다며/E )
  examples: [이 영화는 정말 훌륭하다., 장관은 사퇴해야 한다.]
