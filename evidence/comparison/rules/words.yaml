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
