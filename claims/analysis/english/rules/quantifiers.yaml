# Quantifiers: how much of a group, or how often.

- id: quantifier.false-cue
  cues: >-
    (at) all, (after) all, (above) all, (first) (of) all, all (but), all (-), all (right), (at) most,
    (the) most, (how) many, (as) many (as), each (other), (as) few (as), (how) often, (last) few,
    (past) few, (next) few, (first) few, many (ways), all (the) (way), fewer, fewest
  yields: []
  examples: ["The road did not flood at [all]."]

- id: quantifier.nearly-all
  cues: almost all, nearly all, virtually all, almost every, nearly every, majority (of), almost always
  yields: [most]
  scope: counted
  examples: ["[Nearly all] {the crops failed}."]

- id: quantifier.all
  cues: all, every, each, everyone, everybody, everything, everywhere, always
  yields: [all]
  scope: counted
  examples: ["[Every] {school closed}."]

- id: quantifier.both
  cues: both
  when: [unpaired]
  relation: det, nsubj, nsubjpass, dobj, predet
  yields: [all]
  scope: counted
  examples: ["[Both] {suspects were arrested}."]
  counterexamples: [She speaks both French and Greek.]

- id: quantifier.most
  cues: most
  relation: amod, det, nsubj, nsubjpass, dobj, pobj
  yields: [most]
  scope: counted
  examples: ["[Most] {teachers supported the strike}."]
  counterexamples: [It is the most expensive bridge.]

- id: quantifier.mostly
  cues: mostly, usually, generally, typically, largely, mainly
  yields: [most]
  scope: counted
  examples: ["{The illness is} [usually] {mild}."]

- id: quantifier.some
  cues: >-
    some, several, many, numerous, a few, a number of, dozens (of), hundreds (of), thousands (of),
    half (of), millions (of), plenty (of), a lot of, often, sometimes, frequently, occasionally, partly
  yields: [some]
  scope: counted
  examples: ["[Some] {voters stayed at home}."]

- id: quantifier.few
  cues: few, only a few, a handful of, minority (of), rarely, seldom, hardly, barely, scarcely
  yields: [few]
  scope: counted
  examples: ["[Few] {patients needed surgery}."]
