# Negation. In an example, [cue], {scope} and <speaker> are exactly what the rule must find.
# In a counterexample, the rule must yield nothing. The format is in docs/english.md.

- id: negation.false-cue
  cues: >-
    not only, not just, not merely, not simply, not least, not to mention,
    no matter, no less than, no fewer than, no more than, not less than, not more than, none other,
    nothing but, nothing short of, nothing less than, (or) not, (if) not (,), no ., without doubt,
    without a doubt, not (-), no (-) (fly), no (-) (confidence), no (-) (deal), (second) (to) none,
    none the less, (can) not (help), (could) not (help), (why) not
  yields: []
  examples:
    - "The drug [not only] lowered blood pressure but also reduced strokes."
    - "[No fewer than] forty people attended."

- id: negation.no-doubt
  cues: no (doubt), no (wonder), no (secret), no (surprise), no (question), no (denying)
  yields: [not]
  scope: word
  examples: ["There is [no] {doubt} that the climate is warming."]

- id: negation.not-true
  cues: not
  beside: true, correct, accurate, case
  yields: ["false"]
  scope: judged
  frame: kept
  examples:
    - "It is [not] true {that the school closed}."
    - "It is [not] the case {that crime has doubled}."
  counterexamples: [The clock is not accurate.]

- id: negation.impossible
  cues: impossible (that), inconceivable (that)
  yields: [not]
  scope: negated
  examples: ["{It is} [impossible] {that the letter was forged}."]
  counterexamples: [It is impossible to park here.]

- id: negation.no-evidence
  cues: no, little, scant, insufficient, zero
  beside: evidence, proof, sign, indication, basis, record, confirmation, data, datum
  relation: det, amod, nummod
  yields: [unproven]
  scope: unproven
  frame: kept
  examples: ["{There is} [no] {evidence that the bridge was sabotaged}."]

- id: negation.nothing-to-suggest
  cues: >-
    nothing (to) (suggest), nothing (to) (indicate), nothing (to) (show), nothing (to) (prove),
    little (to) (suggest), little (to) (indicate), no (reason) (to) (think),
    no (reason) (to) (believe), no (reason) (to) (suspect)
  yields: [unproven]
  scope: unproven
  frame: kept
  examples: ["{There is} [little] {to suggest that the fire was deliberate}."]
  counterexamples: [There is nothing to eat.]

- id: negation.evidence-lacking
  cues: lack, lacking, missing, scant, insufficient, inconclusive
  pos: VERB, ADJ
  yields: [unproven]
  scope: judged
  frame: kept
  examples:
    - "Evidence {that the herb cures cancer} is [lacking]."
    - "The claim {that masks cause hypoxia} [lacks] evidence."
  counterexamples: [The town lacks clean water.]

- id: negation.not-proven
  cues: not, never
  beside: prove, confirm, verify, establish, substantiate, corroborate, demonstrate, evidence, proof
  yields: [unproven]
  scope: unproven
  frame: kept
  examples: ["{The treatment is} [not] {proven to work}."]

- id: negation.unproven
  cues: unproven, unverified, unconfirmed, unsubstantiated, unsupported, uncorroborated
  relation: amod
  yields: [unproven]
  scope: statement
  examples:
    - "He repeated an [unverified] claim {that the mayor had resigned}."
    - "[Unconfirmed] reports suggest {that the general has fled}."

- id: negation.is-unproven
  cues: unproven, unverified, unconfirmed, unsubstantiated, uncorroborated, unsupported, misleading
  yields: [unproven]
  scope: judged
  frame: kept
  examples: ["The claim {that the water is toxic} remains [unproven]."]

- id: negation.without-evidence
  cues: >-
    without (evidence), without (proof), without (providing) (evidence),
    without (offering) (evidence), without (any) (evidence)
  yields: [unproven]
  scope: statement
  examples: ["She claimed [without] evidence {that the vote was rigged}."]

- id: negation.not
  cues: not, never, no (longer), by no means, nt
  yields: [not]
  scope: negated
  examples:
    - "Although prices fell, {demand did} [not] {recover}."
    - "[Not] {many people attended}."
    - "The mill closed [not] {because of taxes} but because of debts."
    - "{The clinic} [never] {opened}, and the staff left."
    - "Officials, {who did} [not] {give their names}, confirmed that the plant closed."

- id: negation.no
  cues: no, none, nothing, nobody, no (one), nowhere, neither, nor
  pos: DET, PRON, NOUN, ADV, CCONJ, PROPN, ADJ
  yields: [not]
  scope: negated
  examples:
    - "[No] {passengers were hurt}."
    - "They left with [no] {warning}."
  counterexamples: ["No, the bridge is open."]

- id: negation.without
  cues: without, rather than, instead of, (the) absence (of)
  yields: [not]
  scope: marked
  frame: unrealised
  examples: ["The firm sold the land [without] {telling the council}."]

- id: negation.short-of
  cues: (stop) short of, (fall) short of
  yields: [not]
  scope: marked
  examples: ["The minister stopped [short of] {saying that the bank would fail}."]

- id: negation.far-from
  cues: >-
    far from (safe), far from (certain), far from (clear), far from (over), far from (true),
    far from (being), far from (settled), far from (perfect), far from (complete), anything but
  yields: [not]
  examples: ["{The vaccine is} [far from] {safe}."]
  counterexamples: [The town is far from Leeds.]

- id: negation.few-think
  cues: few
  when: [holder]
  yields: [not]
  examples: ["[Few] {scientists doubt that the planet is warming}."]
  counterexamples: [A few scientists doubt that the planet is warming., Few patients needed surgery.]

- id: negation.unconfirmed
  cues: fail, refuse, decline, unable, unwilling, failure, refusal, inability, have yet
  beside: confirm, prove, verify, establish, substantiate, corroborate, demonstrate, show
  when: [infinitive]
  yields: [unproven]
  scope: unconfirmed
  examples:
    - "The firm [refused] {to confirm that it recorded the calls}."
    - "Officials were [unable] {to verify reports that the plant leaked}."
    - "The study [failed] {to show that the drug works}."
  counterexamples: [The driver failed to show his licence.]

- id: negation.implicative
  cues: >-
    fail, refuse, decline, neglect, forget, unable, unwilling, reluctant, failure, refusal,
    inability, cease, have yet, afraid
  when: [infinitive]
  yields: [not]
  scope: act
  frame: unrealised
  examples:
    - "The state [failed] {to publish the audit}."
    - "The state's [failure] {to publish the audit} angered voters."
    - "The police were [unable] {to open the door}."
  counterexamples: [The bank failed in 2008., Sales declined in March.]

- id: negation.avoids
  cues: avoid
  pos: VERB
  yields: [not]
  scope: content
  frame: unrealised
  examples: ["The company [avoided] {paying tax}."]
  counterexamples: [The ship avoided the storm.]

- id: negation.prevented
  cues: prevent, stop, bar, ban, block, prohibit, keep, refrain, avoid
  pos: VERB
  yields: [not]
  scope: prevented
  frame: unrealised
  examples: ["The storm [prevented] {the ferry from sailing}."]
  counterexamples: [The vaccine prevents measles.]

- id: negation.debunked
  cues: debunk, disprove, discredit, refute, fabricate
  pos: VERB
  when: [affirmed]
  yields: ["false"]
  scope: judged
  frame: kept
  examples: ["The claim {that the moon is hollow} has been [debunked]."]

- id: negation.neither-confirms
  cues: (confirm) (nor) deny, (confirm) (or) deny
  yields: [unproven]
  scope: content
  frame: kept
  examples: ["Officials neither confirmed nor [denied] {that hackers caused the outage}."]

- id: negation.denies
  cues: deny, dispute, refute, disagree, rule out
  pos: VERB
  yields: [says, denies]
  scope: content
  frame: kept
  examples:
    - "<The company> [denied] {that it sold customer data}."
    - "<The minister> [denied] {taking the money}."

- id: negation.rejects
  cues: deny, dispute, reject, dismiss, rebut, contradict, retract
  pos: VERB
  beside: >-
    claim, allegation, accusation, report, rumour, rumor, suggestion, charge, idea, notion,
    speculation, story, assertion, wrongdoing, involvement, responsibility, knowledge, link
  yields: [says, denies]
  scope: object
  examples: ["<The ministry> [rejected] {reports that the border was shut}."]
  counterexamples: [The court denied bail., The firm dismissed two managers.]

- id: negation.withholds
  cues: deny
  beside: >-
    bail, entry, access, request, permission, visa, application, appeal, motion, asylum, parole,
    right, care, service, treatment, chance, opportunity, coverage, petition, permit, licence, license
  yields: []
  examples: ["The court [denied] bail."]

- id: negation.denies-a-thing
  cues: deny, rule out
  when: [transitive]
  yields: [says, denies]
  scope: object
  examples:
    - "<The mayor> [denies] {a budget hole}."
    - "<Engineers> [ruled out] {sabotage}."
  counterexamples: [The guards denied him water., She was denied a seat.]

- id: negation.falsely
  cues: falsely, wrongly, incorrectly, mistakenly, erroneously, inaccurately, baselessly, misleadingly
  yields: ["false"]
  scope: statement
  examples: ["The post [falsely] states {that the election was cancelled}."]
  counterexamples: [The pilot mistakenly shut down the engine.]

- id: negation.false-claim
  cues: >-
    false, fake, bogus, baseless, unfounded, debunked, discredited, untrue, incorrect, erroneous,
    fabricated, mistaken, groundless
  relation: amod
  yields: ["false"]
  scope: statement
  examples: ["He spread the [false] claim {that the wells were poisoned}."]
  counterexamples: [A false alarm that woke the town was blamed on dust.]

- id: negation.is-false
  cues: >-
    false, untrue, wrong, incorrect, inaccurate, baseless, unfounded, groundless, fake, bogus, hoax,
    myth, lie, nonsense, fabrication, misconception, misinformation
  relation: acomp, attr, oprd, conj
  when: [affirmed]
  yields: ["false"]
  scope: judged
  frame: kept
  examples:
    - "The claim {that the vaccine alters genes} is [false]."
    - "Reports {of an explosion} were [false]."
    - "It is a [myth] {that bats are blind}."
    - "Posts claim {that the dam has burst}. That is [false]."
  counterexamples: [The passport was fake.]

- id: negation.myth
  cues: myth, hoax, lie, misconception, falsehood, misinformation
  pos: NOUN
  yields: ["false"]
  scope: content
  frame: kept
  examples: ["He repeated the [myth] {that bats are blind}."]
