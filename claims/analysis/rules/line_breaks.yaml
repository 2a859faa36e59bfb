# Is a line break only wrapping? A line that no rule settles is wrapped if it is full.
# `if-others-are` also needs an earlier line of the paragraph to be wrapped, so its examples, like
# those of `never`, keep their break. The other examples are joined into one line.

- id: after-a-title
  pattern: '(?<=\b(?:Mr|Mrs|Ms|Dr|Prof|Sen|Rep|Gov|Gen|St)\. *)'
  wrapped: always
  examples: ["They met Dr.\nHan."]

- id: after-a-full-stop
  pattern: '(?<=[.!?…。]["''”’)\]]* *)(?!\n *(?:\p{Ll}|이?라고|고 |며 ))'
  wrapped: never
  examples: ["Rents rose.\nWages fell."]

- id: after-a-word-that-cannot-end
  pattern: '(?<=(?:,|\b(?:the|an?|of|and|or|but|to|for|with|from|by|at|in|on|that|than|said|[io]ts)) *)'
  wrapped: always
  examples: ["She met the president of\nFrance."]

- id: before-a-link
  pattern: '\n *(?:https?://|www\.)'
  wrapped: never
  examples: ["Rents rose\nhttps://example.org/rents\nWages fell"]

- id: before-a-small-letter
  pattern: '(?<=\p{Lu}[^\n]*|[^\n]{50})\n *\p{Ll}+\b'
  wrapped: always
  examples: ["The council closed\ntwo libraries."]

- id: before-a-sentence-opener
  pattern: '\n *["“]?(?:The|An?|This|These|That|There|It|He|She|They|We|In|On|At|By|But|After|According)\b'
  wrapped: if-others-are
  examples: ["Mayor denies that the dam is unsafe after a new report\nThe mayor spoke on Monday."]

- id: after-a-headline-in-capitals
  pattern: '(?<=^(?:\P{Ll}\S* +(?:\p{Ll}{1,4} +){0,2}){2,15}\P{Ll}\S* *)(?<!\p{Hangul}[^\n]*)'
  wrapped: if-others-are
  examples: ["Mayor Denies That the Dam Is Unsafe After a New Report\nEngineers found cracks."]

- id: after-a-korean-particle
  pattern: '(?<=\p{Hangul}(?:[은는을를]|에서|에게|으로|다고|라고|지만|으며|면서) *)'
  wrapped: always
  examples: ["정부는 예산을\n삭감하지 않았다."]

- id: after-a-possible-korean-particle
  pattern: '(?<=[이가의에와과로도만고며서해한된인할될던게지면나수것등및] *)'
  wrapped: if-full
  examples: ["통계청은 지난달 전국의 청년 실업률이\n크게 하락했다고 밝혔다."]

# Headlines leave their particles out.
- id: in-korean-prose
  pattern: '(?<=다\. [^\n]+|(?:\p{Hangul}(?:[은는이가을를]|에서) [^\n]*){3})'
  wrapped: if-full
  examples: ["물가가 크게 올랐다. 통계청은 전국 청년\n실업률이 하락했다고 밝혔다."]

- id: after-a-korean-headline
  pattern: '(?<=\p{Hangul}["''”’]? *)'
  wrapped: if-others-are
  examples: ["정부, 내년 복지 예산 대폭 삭감 결정\n정부는 예산을 줄인다고 밝혔다."]
