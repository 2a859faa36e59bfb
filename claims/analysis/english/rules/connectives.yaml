# Conditions and concessions, and the "if" that is neither.

- id: condition.false-cue
  cues: as if, as though, if any, if anything
  yields: []
  examples: ["He spoke [as if] the vote were over."]

- id: modality.asks-if
  cues: if
  when: [complement]
  yields: [open]
  scope: marked
  frame: kept
  examples: ["She asked [if] {the road was open}."]
  counterexamples: ["She said that if it rains, the road will flood."]

- id: condition.even-if
  cues: even if
  yields: [if, then, although]
  scope: marked
  examples: ["[Even if] {the rain stops}, the river will flood."]

- id: condition.unless
  cues: unless
  yields: [if, then]
  scope: marked
  examples: ["The plant will close [unless] {a buyer is found}."]

- id: condition.if
  cues: >-
    if, only if, provided that, providing that, as long as, so long as, on condition that,
    on the condition that, in the event that, in the event of, in case, assuming that, supposing,
    whenever, only when
  yields: [if, then]
  scope: marked
  examples:
    - "[If] {the levy passes}, rents will double."
    - "[As long as] {demand holds}, the mill will stay open."
    - "The match goes ahead [as long as] {the pitch is dry}."

- id: condition.provided
  cues: provided, providing, assuming
  relation: prep, advcl, mark
  when: [subjectless]
  yields: [if, then]
  scope: marked
  examples: ["The deal will close, [provided] {regulators approve it}."]
  counterexamples: [The charity provided food.]

- id: condition.inverted
  cues: should, had, were
  when: [inverted]
  yields: [if, then]
  scope: marked
  examples:
    - "[Should] {the talks fail}, the union will strike."
    - "[Were] {the dam to fail}, thousands would die."
  counterexamples: ["Should the union strike?"]

- id: concession.although
  cues: although, though, even though, even as, albeit, even when
  relation: mark, advmod, prep, cc
  yields: [although]
  scope: marked
  examples: ["[Although] {prices fell}, demand did not recover."]
  counterexamples: ["Demand did not recover, though."]

- id: concession.either-way
  cues: whether or not
  when: [opening]
  yields: [although]
  scope: marked
  examples: ["[Whether or not] {it rains}, the match will go ahead."]

- id: concession.while
  cues: while, whilst
  when: [fronted]
  yields: [although]
  scope: marked
  examples: ["[While] {the plan is cheap}, it is slow."]
  counterexamples: [He was hurt while he played., "While they were sleeping, the river rose."]

- id: concession.despite
  cues: despite, in spite of, notwithstanding, regardless of, irrespective of
  yields: [although]
  scope: marked
  examples: ["[Despite] {the storm}, the ferry sailed."]
