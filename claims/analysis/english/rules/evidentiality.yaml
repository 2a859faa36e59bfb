# Evidentiality: how the writer knows, where no speaker is named.

- id: evidentiality.reportedly
  cues: reportedly, by all accounts, by some accounts
  yields: [reported]
  scope: host
  frame: dropped
  examples: ["{The factory} [reportedly] {dumped solvent into the river}."]

- id: evidentiality.allegedly
  cues: allegedly, supposedly, purportedly, reputedly, ostensibly
  yields: [rumoured]
  scope: host
  frame: dropped
  examples: ["{The driver} [allegedly] {fled the scene}."]

- id: evidentiality.apparently
  cues: apparently, evidently, seemingly
  yields: [reported, probable]
  examples: ["{The pilot} [apparently] {fell asleep}."]

- id: evidentiality.alleged
  cues: alleged, purported, supposed, rumoured, rumored, so - called
  relation: amod
  yields: [rumoured]
  scope: phrase
  examples: ["Police arrested {the} [alleged] {thief}."]

- id: evidentiality.according-to-rumour
  cues: according to
  beside: rumour, rumor, gossip, legend, speculation, hearsay
  yields: [rumoured]
  scope: host
  frame: dropped
  examples: ["[According to] <rumours>, {the bank has run out of cash}."]

- id: evidentiality.according-to-reports
  cues: according to
  beside: reports, accounts, sources, media
  yields: [reported]
  scope: host
  frame: dropped
  examples: ["[According to] <reports>, {the treatment is not proven to work}."]
  counterexamples: ["According to the ministry, exports rose."]

- id: evidentiality.is-said
  cues: say, report, understand
  pos: VERB
  when: [agentless]
  yields: [reported]
  scope: content
  frame: dropped
  examples:
    - "{The general} is [said] {to have left the country}."
    - "It was [reported] {that the mine had flooded}."

- id: evidentiality.heard
  cues: hear
  pos: VERB
  when: [finite]
  yields: [reported]
  scope: content
  frame: kept
  examples: ["<I> [heard] {that the school is closing}."]
  counterexamples: [We heard the bell ring.]

- id: evidentiality.is-alleged
  cues: allege, rumour, rumor, claim, repute, purport, rumoured
  when: [agentless]
  yields: [rumoured]
  scope: content
  frame: dropped
  examples: ["It is [alleged] {that the judge took a bribe}."]

- id: evidentiality.rumour
  cues: rumour, rumor, speculation, allegation, gossip, theory, suspicion, accusation, talk, word
  pos: NOUN
  yields: [rumoured]
  scope: content
  frame: kept
  examples:
    - "A [rumour] is circulating {that the bank will close}."
    - "The [allegation] {that he forged the deed} reached the press."

- id: evidentiality.rumour-says
  cues: >-
    (rumour) have it, (rumor) have it, (word) have it, (legend) have it, (rumour) say, (rumor) say,
    (rumour) claim, (rumor) claim, (rumour) suggest, (rumor) suggest
  yields: [rumoured]
  scope: content
  frame: kept
  examples: ["<Rumour> [has it] {that the mayor will resign}."]

- id: evidentiality.reports
  cues: report, news
  pos: NOUN
  yields: [reported]
  scope: content
  frame: kept
  examples: ["There are [reports] {that the airport has closed}."]
  counterexamples: [The report that she wrote was lost.]

- id: evidentiality.reports-say
  cues: (reports) say, (reports) indicate, (sources) say, (media) report
  yields: [says, reported]
  scope: content
  frame: kept
  examples: ["<Local reports> [say] {the road is closed}."]

- id: evidentiality.turned-out
  cues: (it) turn out, (it) emerge, (it) (have) emerge, (it) transpire
  yields: [shown]
  scope: content
  frame: dropped
  examples: ["It [turned out] {that the photo was ten years old}."]

- id: evidentiality.it-is-shown
  cues: show, find, prove, confirm, reveal, know, demonstrate, establish, discover
  pos: VERB
  when: [agentless, finite]
  yields: [shown]
  scope: content
  frame: kept
  examples: ["It was [confirmed] {that the pipe had burst}."]

- id: evidentiality.is-shown
  cues: show, find, prove, confirm, reveal, know, demonstrate, establish, discover
  pos: VERB
  when: [agentless]
  yields: [shown]
  scope: content
  examples: ["{The drug} has been [shown] {to lower blood pressure}."]

- id: evidentiality.evidence
  cues: evidence, proof, finding, discovery, revelation, confirmation
  pos: NOUN
  when: [affirmed]
  yields: [shown]
  scope: content
  frame: kept
  examples: ["There is [evidence] {that the fire was started on purpose}."]
