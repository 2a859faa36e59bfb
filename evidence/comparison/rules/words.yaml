# Words and endings that carry no content.
# Each pattern is a verbose regular expression: write a space as \s.

- id: en-function
  kind: function
  pattern: >-
    \b(?:a|an|the|of|in|on|at|to|for|from|by|with|and|or|but|as|that|which|who|this|these|those
    |is|are|was|were|be|been|being|has|have|had|do|does|did|it|its|he|she|they|his|her|their
    |there|also)\b
  examples: [the, were]
  counterexamples: [not, theory]

- id: ko-function
  kind: function
  pattern: >-
    \b(?:[은는이가을를의에와과로도]|에서|에는|으로|그|및|등|또|것으로|것이다|있다|했다|이다)\b
  examples: [에서, 및]
  counterexamples: [은행]

- id: ko-particle
  kind: particle
  pattern: >-
    (?:(?:에서|에게|으로|로|에|와|과|부터|까지)[는은도의]?|[은는이가을를의])$
  examples: [다온시에서는, 댐은]
  counterexamples: [경기도]

- id: clause-break
  kind: break
  pattern: (?:[,.](?!\d)|[;()]|\b(?:and|but|while|after|when|which)\b|(?<=[하했었았되됐지치졌쳤])(?:고|으?며)\s)
  examples: [killed 12 and hurt 40, 12명이 숨지고 40명이 다쳤다]
  counterexamples: ["1,200 people", 무너졌다고 밝혔다]

# Hedges that can be taken out of a claim. `verb` is what must then be conjugated.
- id: en-hedge
  kind: hedge
  pattern: >-
    \bit\s(?:is|seems|appears)\s(?:(?:possible|likely|probable)\s)?that\s
    |\b(?:(?-i:may)|might|could|(?:appear|seem)s?\sto|(?:is|are)\slikely\sto)(?:\swell|\salso)?
    (?P<negation>\snot)?\s(?P<verb>(?!(?:\w+ly|never|still|soon|even|yet|just|now|not|no|already|again|all)\b)[a-z]+)\b
    |\b(?:probably|possibly|perhaps|maybe|apparently|presumably
    |(?<!more\s)(?<!less\s)(?<!not\s)(?<!\bas\s)(?<!ly\s)(?:most\s|very\s)?likely(?!\s(?:to|that|than)\b)),?\s
  examples: [It may not have burst., Perhaps it burst., It appears to work., It likely burst.]
  counterexamples:
    - It burst in May last year.
    - The town may never recover.
    - It is highly likely that it burst.
    - Women are less likely than men to smoke.

- id: ko-hedge
  kind: hedge
  pattern: (?<=[았었였했됐렸졌쳤갔왔났냈샀줬])을(?:\s수도?\s있|\s가능성[이도]\s[있크높]|지도\s모른)(?=다\W*$)
  examples: [댐이 무너졌을 수도 있다., 조작했을 가능성이 크다.]
  counterexamples: [댐이 무너질 수도 있다.]

# Any hedge, whether or not it can be taken out.
- id: en-guess
  kind: guess
  pattern: \b(?:(?-i:may)|might|could|likely)\b
  examples: [It may still be spreading.]
  counterexamples: [It spread in May.]

- id: ko-guess
  kind: guess
  pattern: 수도?\s있|가능성|지도\s모|보인다|추정
  examples: [무너졌을 수 있다고 밝혔다, 무너진 것으로 보인다]
