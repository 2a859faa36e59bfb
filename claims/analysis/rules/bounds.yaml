# Words that make a number a limit or an estimate. `before` and `after` are patterns, and the first
# rule that matches decides. An example holds one quantity, which has the rule's bound.

- id: negated-over
  bound: under
  before: "(?:no|not) (?:more|greater|higher) than"
  after: "[을를이가은는도]? ?넘지 (?:않|못)"
  examples: [no more than 40, 40명을 넘지 않는다]

- id: negated-under
  bound: over
  before: "(?:no|not) (?:less|fewer|lower) than"
  examples: [no fewer than 40]

- id: over
  bound: over
  before: "(?:more|greater|higher|larger) than|over|above|at least|in excess of|upwards of|exceed(?:s|ed|ing)?|최소한?|적어도|[>≥]"
  after: "\\+| or (?:more|older|higher)\\b| ?(?:이상|초과|남짓)|[을를이가도]? (?:훌쩍 |크게 )?(?:넘|웃돌|웃도|상회|초과|돌파)"
  examples: [more than 40, 40 or more, 40명이 넘는, 최소 40명]
  counterexamples: [over 40 years]

- id: under
  bound: under
  before: "(?:less|fewer|lower|smaller) than|under|below|at most|up to|as many as|as much as|최대|[<≤]"
  after: " or (?:less|fewer|younger|lower)\\b| ?(?:이하|미만|이내)|[을를]? (?:밑돌|밑도|하회)|[이가도] (?:채 )?(?:안 되|안 돼|안 된|되지 않)|에도? (?:못 미|미치지)"
  examples: [fewer than 40, 40명 미만, 40명도 안 되는]

- id: about
  bound: about
  before: "about|around|roughly|approximately|nearly|almost|some|close to|an estimated|circa|약|대략|거의"
  after: " or so\\b| ?(?:가량|정도|안팎|내외|쯤|가까이)|에 (?:가까|육박)"
  examples: [nearly 40, 약 40명, 40명가량]
