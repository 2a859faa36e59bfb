# Attribution: a named voice says, finds, thinks or wants something.

- id: attribution.false-cue
  cues: (you) know
  relation: parataxis
  yields: []
  examples: ["The road, you [know], was shut."]

- id: attribution.according-to
  cues: according to, in the words of, in the view of, in the opinion of, as per
  yields: [says]
  scope: host
  frame: kept
  examples: ["{Exports fell in June}, [according to] <the statistics office>."]

- id: attribution.per
  cues: per (the)
  when: [opening]
  yields: [says]
  scope: host
  frame: kept
  examples: ["[Per] <the ministry>, {flu cases doubled}."]
  counterexamples: [The fee is five dollars per person.]

- id: attribution.headline
  cues: ":"
  relation: ROOT
  yields: [says]
  scope: content
  frame: kept
  examples: ["<UNICEF>[:] {Cases rose 20% last week}"]
  counterexamples: ["Kong: Skull Island is a film."]

- id: attribution.says
  cues: >-
    say, tell, state, report, announce, add, write, note, explain, declare, tweet, post, comment,
    remark, mention, reply, respond, answer, continue, recall, observe, point out, stress,
    emphasize, emphasise, warn, caution, testify, inform, notify, assure, reassure, remind,
    reiterate, repeat, indicate, signal, estimate, calculate, complain, joke, quip, shout, cry,
    yell, exclaim, whisper, counter, retort, read, lament, recount, specify, clarify, advise, ask,
    wonder, inquire, rule, hold, agree, teach, swear, email, text, sign off, describe
  pos: VERB
  when: [no_infinitive, voiced]
  yields: [says]
  scope: content
  frame: kept
  examples:
    - "<The mayor> [said] {the dam is safe}, but engineers found cracks in it."
    - '"{We never received the money}," <the director> [told] reporters.'
    - "{The dam}, <officials> [say], {is safe}."
    - "{The river has turned red}, <a viral video> [says]."
  counterexamples: [Prices continued to rise., The cook added salt.]

- id: attribution.tells-to
  cues: tell, warn, advise, ask, instruct
  pos: VERB
  when: [infinitive]
  yields: [wants]
  scope: content
  frame: unrealised
  examples: ["<Police> [told] residents {to stay indoors}."]

- id: attribution.confirms
  cues: >-
    confirm, find, show, reveal, prove, demonstrate, establish, conclude, determine, verify, admit,
    acknowledge, concede, confess, disclose, document, discover, find out
  pos: VERB
  yields: [confirms]
  scope: content
  frame: kept
  examples:
    - "<Company records> [confirm] {that the plant closed}."
    - "<A trial> [found] {that the drug works}."
  counterexamples: [Engineers found cracks in the dam.]

- id: attribution.knows
  cues: know, realize, realise, learn, notice, remember, regret, recognize, recognise, understand
  pos: VERB
  when: [no_infinitive]
  yields: [confirms]
  scope: content
  frame: kept
  factive: true
  examples: ["<The owners> did not [know] {that the roof leaked}."]

- id: attribution.alleges
  cues: claim, allege, assert, insist, argue, contend, maintain, charge, boast, brag, purport
  pos: VERB
  yields: [alleges]
  scope: content
  frame: kept
  examples:
    - "<Posts on social media> [claim] {that the bridge has collapsed}."
    - "<The firm> [claims] {to have cured diabetes}."

- id: attribution.pretends
  cues: pretend, lie
  pos: VERB
  when: [finite]
  yields: [alleges, "false"]
  scope: content
  frame: kept
  examples: ["<The actor> [pretended] {that he was ill}."]

- id: attribution.accuses
  cues: accuse, blame, suspect
  pos: VERB
  yields: [alleges]
  scope: object
  frame: kept
  examples: ["<The union> [accused] {the airline of hiding the fault}."]

- id: attribution.a-claim
  cues: claim, assertion, contention, argument, suggestion, charge, insistence, complaint
  pos: NOUN
  yields: [alleges]
  scope: content
  frame: kept
  examples: ["<The mayor's> [claim] {that crime has halved} drew criticism."]

- id: attribution.a-statement
  cues: statement, announcement, warning, message, testimony, admission, assurance, declaration
  pos: NOUN
  yields: [says]
  scope: content
  frame: kept
  examples: ["<Her> [warning] {that the bank was insolvent} went unheard."]

- id: attribution.a-belief
  cues: belief, fear, concern, worry, view, idea, impression, expectation, prediction, perception
  pos: NOUN
  yields: [thinks]
  scope: content
  frame: kept
  examples: ["There are [fears] {that the dam will burst}."]

- id: attribution.thinks
  cues: >-
    think, believe, feel, fear, expect, predict, forecast, project, anticipate, reckon, guess,
    suppose, imagine, worry, bet, consider, convinced, confident, concerned, worried, afraid, sure
  pos: VERB, ADJ
  yields: [thinks]
  scope: content
  frame: kept
  examples: ["<Economists> [believe] {that inflation has peaked}."]

- id: attribution.wants
  cues: >-
    want, hope, wish, urge, demand, request, recommend, order, promise, pledge, vow, call on,
    call for, encourage, beg, prefer
  pos: VERB
  yields: [wants]
  scope: content
  frame: unrealised
  examples:
    - "<The governor> [promised] {to cut taxes}."
    - "<Doctors> [urged] {parents to vaccinate their children}."
