# Modality: hedges, open questions, and what is only planned, required or possible.

- id: modality.may
  cues: may, might, could
  pos: AUX
  yields: [possible]
  examples: ["Experts say {the vaccine} [may] {cause infertility}."]
  counterexamples: ["In May, the council closed two libraries.", Theresa May resigned., May said so.]

- id: modality.could-not
  cues: could (not), can (not), ca (not)
  yields: [able]
  examples: ["{The crew} [could] {not reach the wreck}."]

- id: modality.perhaps
  cues: perhaps, maybe, possibly, potentially, conceivably, arguably, hypothetically
  yields: [possible]
  scope: negated
  examples: ["[Perhaps] {the fuse was faulty}."]

- id: modality.probably
  cues: probably, presumably, likely
  pos: ADV
  yields: [probable]
  scope: negated
  examples: ["{The fire} [probably] {began in the kitchen}."]

- id: modality.in-all-likelihood
  cues: in all likelihood, in all probability
  yields: [probable]
  examples: ["[In all likelihood] {the ship sank}."]

- id: modality.risks
  cues: risk
  pos: VERB
  yields: [possible]
  scope: content
  frame: unrealised
  examples: ["We [risk] {losing the port}."]

- id: modality.possible-thing
  cues: possible, potential, putative, hypothetical, suspected
  relation: amod
  yields: [possible]
  scope: phrase
  examples: ["Doctors found {a} [possible] {cause}."]

- id: modality.probable-thing
  cues: likely, probable, apparent, presumed, presumptive
  relation: amod
  yields: [probable]
  scope: phrase
  examples: ["Lightning was {the} [likely] {cause}."]

- id: modality.is-possible
  cues: possible, conceivable, plausible, possibility, chance, hypothesis, assumption, notion
  yields: [possible]
  scope: content
  examples: ["It is [possible] {that the pipe froze}."]

- id: modality.is-likely
  cues: likely, probable, suggestive
  yields: [probable]
  examples: ["{The strike is} [likely] {to spread}."]

- id: modality.is-unlikely
  cues: unlikely, improbable, doubtful
  relation: acomp, attr, ROOT
  yields: [probable, not]
  examples: ["{The bill is} [unlikely] {to pass}."]

- id: modality.doubts
  cues: doubt
  pos: VERB
  yields: [thinks, denies]
  scope: content
  frame: kept
  examples: ["<Engineers> [doubt] {that the wall will hold}."]

- id: modality.appears
  cues: appear, tend
  when: [infinitive]
  yields: [probable]
  examples: ["{The leak} [appears] {to have started in the north tunnel}."]
  counterexamples: [The singer appeared on television.]

- id: modality.seems
  cues: seem, (it) appear, (it) (now) appear, (it) (would) appear, (it) look like, look as if
  pos: VERB
  yields: [probable]
  examples: ["{It} [seems] {that the lock was forced}."]

- id: modality.appears-so
  cues: appear
  pos: VERB
  when: [predicative]
  yields: [probable]
  examples: ["{The building} [appears] {safe}."]

- id: modality.it-is-thought
  cues: think, believe, expect, suppose, assume, presume, suspect, predict, estimate, project, fear
  pos: VERB
  when: [agentless, finite]
  yields: [thinks, probable]
  scope: content
  frame: kept
  examples: ["It is widely [believed] {that the fire was arson}."]

- id: modality.is-thought
  cues: think, believe, expect, suppose, assume, presume, suspect, predict, estimate, project, fear
  pos: VERB
  when: [agentless]
  yields: [thinks, probable]
  scope: content
  examples: ["{The virus} is [thought] {to spread by touch}."]

- id: modality.indicates-that
  cues: indicate that
  yields: [says, probable]
  scope: content
  frame: kept
  examples: ["<The samples> [indicate that] {the lake is polluted}."]

- id: modality.suggests
  cues: suggest, imply, hint
  pos: VERB
  yields: [says, probable]
  scope: object
  frame: kept
  examples: ["<The data> [suggest] {that wages have stalled}."]

- id: modality.speculates
  cues: speculate, hypothesize, hypothesise, postulate, suspect, presume, assume, propose, theorize
  pos: VERB
  yields: [thinks, possible]
  scope: content
  frame: kept
  examples: ["<Police> [suspect] {that the fire was deliberate}."]

- id: modality.whether
  cues: whether, whether or not
  yields: [open]
  scope: marked
  frame: kept
  examples: ["Regulators are examining [whether] {the bank misled investors}."]

- id: modality.unclear
  cues: unclear, uncertain, unknown
  relation: acomp
  yields: [open]
  examples: ["{The cause of the crash is} [unclear]."]

- id: modality.will
  cues: will, shall, 'll, wo, would, 'd
  pos: AUX
  yields: [future]
  examples: ["{Rents} [will] {double}."]
  counterexamples: [She left a will., Her will was read on Monday.]

- id: modality.going-to
  cues: going, set, due, about, poised, schedule, slate, bound
  when: [infinitive]
  yields: [future]
  scope: content
  examples: ["The mine is [going] {to close}."]

- id: modality.plans
  cues: plan, intend, aim, seek, threaten, agree, decide, offer, propose, prepare
  pos: VERB
  when: [infinitive]
  yields: [wants, future]
  scope: content
  frame: unrealised
  examples: ["<The city> [plans] {to build a tunnel}."]

- id: modality.tries
  cues: >-
    try, attempt, struggle, strive, move, push, campaign, allow, permit, authorize, authorise,
    require, design, mean
  pos: VERB
  when: [infinitive]
  yields: [future]
  scope: content
  frame: unrealised
  examples: ["The guards [tried] {to lock the gate}."]

- id: modality.a-plan
  cues: >-
    attempt, effort, plan, bid, proposal, intention, struggle, willing, ready, eager, offer,
    agreement, promise, pledge, move, push, campaign, request, demand, pressure, chance,
    opportunity, permission, threat, desire
  pos: NOUN, ADJ
  when: [infinitive]
  yields: [future]
  scope: act
  frame: unrealised
  examples: ["The union backed a [plan] {to cut the working week}."]

- id: modality.purpose
  cues: in order to, so as to, in an effort to, in a bid to
  yields: [future]
  scope: marked
  frame: unrealised
  examples: ["The council sold the park [in order to] {pay its debts}."]

- id: modality.so-as-to
  cues: to
  when: [purpose]
  yields: [future]
  scope: marked
  frame: unrealised
  examples: ["The airline sold ten jets [to] {cut its debts}."]
  counterexamples: [The airline began to cut its debts., Shares rose 5% to close at $40.]

- id: modality.must-have
  cues: must
  when: [perfect]
  yields: [probable]
  examples: ["{The patient} [must] {have been infected abroad}."]
  counterexamples: [Drivers must have a licence.]

- id: modality.must
  cues: must, should, ought
  pos: AUX
  yields: [obliged]
  examples: ["{Drivers} [must] {carry a licence}."]

- id: modality.has-to
  cues: have, need
  when: [infinitive]
  yields: [obliged]
  scope: content
  examples: ["The school [needs] {to replace its roof}."]

- id: modality.can
  cues: can
  pos: AUX
  yields: [able]
  examples: ["{The virus} [can] {survive on steel}."]
  counterexamples: [She opened a can of beans.]

- id: modality.is-able
  cues: (is) able, (are) able, (am) able
  when: [infinitive]
  yields: [able]
  scope: content
  examples: ["Tenants are [able] {to appeal}."]
  counterexamples: [The crew were able to land.]
