# How a verb group ends. Each pattern is tried where the group's last ending starts, and the
# first that matches names the link. Words that a pattern covers join the group.

- id: run-on
  link: final
  pattern: "*더라|*대요|ㄴ대|는대|*어요|*니다|*네요|*세요/E (?! +/ )"
  examples: [정부가 돈을 준다더라 다들 신청하세요]
- id: quote-and
  link: quote
  pattern: ( /EF|EC +며|면서|라며|라면서|이라며|이라면서/ | *다며|*라며|*다면서|*라면서|*자며|*냐며/ )
  examples: ['그는 "늦었다"며 사과했다.', 그는 돈이 없다며 거절했다.]
- id: quote
  link: quote
  pattern: >-
    ( /EF|EC +고|라고|이라고|하고/ | /JKQ | *다고|*라고|*자고|*냐고/E
    | 라|다|ㄴ다|는다/E (?= ^@saying|하|주장하/VV ) )
  examples: ['그는 "늦었다"고 말했다.', 그는 늦었다고 말했다.]
- id: that-fact
  link: nominal
  pattern: >-
    ( ( /EF )? ( /ETM | +는/JX ) ( 것|거/NNB +을|를|ㄹ|이|은|ㄴ|도|으로|로/J | 사실/NNG +을|이|은|도/J (?! 아니/ ) )
    | *다는|*라는/ETM 점/NN +을|이|은|도/J )
  examples: [값이 오른 것을 확인했다., 그는 값이 올랐다는 점을 강조했다.]
- id: that-noun
  link: content
  pattern: ( /EF +는|라는|이라는|란/ | *다는|*라는|*자는|*냐는|*단|란|*다던|*라던/ETM )
  examples: [은행이 파산했다는 소문이 돈다.]
- id: charge
  link: content
  pattern: /ETM (?= 혐의|의혹|사실|정황|증거|가능성|우려/NNG (?! /J 아니/ ) )
  examples: [그는 돈을 훔친 혐의를 받는다.]
- id: in-case
  link: condition
  pattern: >-
    ( /ETM ^경우|시/NN (?! +가|를|도|의/J ) (?! /VCP ) | 는/ETM ^한|이상/NNG (?! +/ )
    | *는/ETM ^조건|전제/NNG +으로|로/JKB )
  examples: [비가 올 경우 행사는 취소된다.]
  counterexamples: [비가 오는 경우가 많다.]
- id: if
  link: condition
  pattern: ( *면|거든/EC | 어야|어야만/EC )
  examples: [비가 오면 행사는 취소된다., 표가 있어야 들어간다.]
- id: even-if
  link: concession
  pattern: ( *더라도|어도|라도|*지라도|*지언정|*망정|ㄴ들|*다손/EC | 어/EC +도/JX )
  examples: [비가 오더라도 행사는 열린다.]
- id: although
  link: concession
  pattern: ( /ETN +에/JKB +도/JX | *데/EC ( +도/JX | (?= 불구하/ ) ) | *데도|*에도/EC ) ( 불구하/ /EC )?
  examples: [비가 왔음에도 불구하고 행사는 열렸다., 비가 왔는데도 행사는 열렸다.]
- id: but
  link: contrast
  pattern: ( *지만|으나|나|건만/EC | /ETM ^반면/NNG )
  examples: [비가 왔지만 행사는 열렸다., 수출은 늘어난 반면 수입은 줄었다.]
- id: because
  link: cause
  pattern: ( 기/ETN ^때문/NNB | *므로|*니까|기에|길래/EC | /ETM ^탓|덕분|덕|바람|까닭/NNG +에|으로/JKB )
  examples: [비가 왔기 때문에 행사가 취소됐다.]
- id: reaction
  link: adverbial
  pattern: ( 자|자마자/EC | /ETM ^뒤|후|이후|직후|가운데|데/NN (?! +가|를|의/J ) )
  examples: [논란이 커지자 장관이 사과했다., 회의를 마친 뒤 떠났다.]
- id: when
  link: adverbial
  pattern: ( /ETM ^때|채|동안|중|도중|만큼|대로|결과|당시|이래/NN (?! +가|를|이|을|의/J ) (?! /VCP ) | 기/ETN ^전|위하/ )
  examples: [비가 올 때 사고가 났다.]
- id: whether
  link: question
  pattern: ( ㄴ지|는지|은지|ㄹ지|을지|던지/E | ㄴ가|는가|냐|느냐/E +/J )
  examples: [경찰은 불이 왜 났는지 조사했다.]
- id: nominal
  link: nominal
  pattern: /ETN (?! +에|으로|으로써/J )
  examples: [값이 올랐음을 확인했다.]
- id: relative
  link: relative
  pattern: /ETM
  examples: [어제 문을 연 가게가 붐볐다.]
- id: and-also
  link: coordinate
  pattern: ( 며|으며|고요|구요/EC )
  examples: [값이 올랐으며 판매는 줄었다.]
- id: and
  link: coordinate
  pattern: 고/EC
  examples: [값이 올랐고 판매는 줄었다.]
- id: background
  link: coordinate
  pattern: 는데|ㄴ데|은데|*다던데|라던데/EC
  examples: [어제 불이 났는데 다친 사람은 없다.]
- id: manner
  link: adverbial
  pattern: 게/EC
  examples: [값이 빠르게 올랐다.]
- id: adverbial
  link: adverbial
  pattern: /EC|ETN
  examples: [값이 올라 판매가 줄었다.]
