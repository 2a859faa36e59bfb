# Causal connectives. docs/events.md gives the format. Where two cues start at one word, the
# longer is tried first, and then the earlier rule.

# A conjunction brings in the cause.

- id: because
  form: conjunction
  cues: because, 'cause, cuz, coz, given that, on the grounds that, on the ground that, for the reason that
  examples:
    - The road <closed> [because] a wall {collapsed}.
    - "[Because] it {rained}, the match was <cancelled>."
    - The plant <closed> not because of the strike but [because] demand {fell}.
    - The school <closed>. That was [because] the roof {leaked}.
    - The <delay> was [because] the crew {arrived} late.
    - The school <closed>. [Because] the roof {leaked}.

- id: since
  form: conjunction
  cues: since, now that
  when: [timeless]
  examples:
    - "[Since] the bridge {is} unsafe, the council <closed> it."
    - They <walked> home, [since] the buses did not {run}.
  counterexamples:
    - Prices have doubled since the war began.
    - It is ten years since the mine closed.
    - Prices rose in every year since 2010.
    - It was the first flood since records began.

- id: as
  form: conjunction
  cues: as
  strength: ambiguous
  examples: ["Shares <fell> [as] investors {feared} a recession."]
  counterexamples: ["She works as a nurse.", "He left as soon as the bell rang."]

- id: after-clause
  form: conjunction
  cues: after, when, once, as soon as
  strength: sequence
  examples: ["The minister <resigned> [after] the report {leaked}."]

- id: so-that
  form: conjunction
  cues: so that, in order that, in the hope that
  kind: purpose
  examples: ["They <raised> the wall [so that] the town could {stay} dry."]

- id: in-order-to
  form: infinitive
  cues: >-
    in order to, so as to, in a bid to, in an attempt to, in an effort to, in an apparent bid to,
    in a move to
  kind: purpose
  examples:
    - The bank <raised> rates [in order to] {curb} inflation.
    - Police <closed> the square [in a bid to] {stop} the march.

- id: to
  form: infinitive
  cues: to
  kind: purpose
  strength: ambiguous
  when: [adverbial]
  examples: ["Police <sealed> the area [to] {catch} the gunman."]
  counterexamples: ["They want to leave.", "The bridge is due to open in May."]

# A preposition brings in the cause.

- id: because-of
  form: preposition
  cues: >-
    because of, due to, owing to, on account of, as a result of, as the result of, by reason of,
    as a consequence of, as a direct result of, due in part to, due largely to, due mainly to,
    due partly to, due primarily to, attributable to, by virtue of, for fear of, for lack of
  examples:
    - Flights were <cancelled> [because of] the {storm}.
    - The <delay> was [due to] {fog}.
    - <Deaths> [due to] {flooding} have doubled.
    - "[As a result of] the {drought}, prices <rose>."
    - The mill <closed> not because of taxes but [because of] {debts}.
    - The dam {burst}. [Because of] this, the town was <evacuated>.
  counterexamples:
    - The bridge is due to open in May.
    - The minister was due to visit Paris.
    - The talks, due to start on Monday, were cancelled.

- id: in-response-to
  form: preposition
  cues: >-
    in response to, in reaction to, in retaliation for, in revenge for, in protest at, in view of,
    in protest against, in protest of, in protest over, in light of, in the light of
  examples: ["Drivers <walked> out [in protest at] the pay {cut}."]

- id: thanks-to
  form: preposition
  cues: thanks to, thanks in part to, thanks largely to
  kind: enablement
  when: [loose]
  examples: ["The crew <survived> [thanks to] a quick {rescue}."]
  counterexamples: ["She gave thanks to the nurses.", "Many thanks to our readers."]

- id: died-of
  form: preposition
  cues: of, from
  beside: die, perish, suffocate
  unless: age
  examples: ["He <died> [of] a heart {attack}.", "Ten people <died> [from] the {vaccine}."]
  counterexamples: ["He came from the city."]

- id: responsible-for
  form: preposition
  cues: responsible for, to blame for, at fault for
  turned: true
  when: [past_or_impersonal]
  examples:
    - A faulty {valve} was [responsible for] the <leak>.
    - "{Hackers} are [to blame for] the <outage>."
  counterexamples: ["The minister is responsible for transport."]

- id: over
  form: preposition
  cues: over, for, from, in connection with, in support of, on suspicion of, on charges of
  strength: ambiguous
  when: [of_a_verb]
  examples:
    - Miners <protested> [over] the {suspension} of four leaders.
    - He was <arrested> [for] {stealing} a car.
  counterexamples: ["She waited for two hours.", "They left for Paris."]

- id: by-doing
  form: preposition
  cues: by
  kind: enablement
  strength: ambiguous
  when: [gerund]
  examples: ["The firm <saved> money [by] {closing} two plants."]
  counterexamples: ["The firm was bought by a rival."]

- id: following
  form: preposition
  cues: after, following, amid, in the wake of, in wake of, in the aftermath of
  strength: sequence
  examples: ["Prices <rose> [after] the {drought}.", "He <died> [following] the {injection}."]
  counterexamples: ["She left after two hours."]

# A verb's subject is the cause.

- id: cause
  form: verb
  cues: >-
    cause, trigger, spark, spark off, provoke, induce, prompt, precipitate, bring about, bring on,
    give rise to, touch off, necessitate
  examples:
    - A {valve} [caused] the <fire>.
    - The <outage> was [caused] by {hackers}.
    - "{Smoking} [causes] <cancer>."
    - "5{G} [causes] <cancer>."
    - The <floods> [triggered] by the {storm} have receded.
    - The wall {collapsed}, [causing] <panic>.
    - The {quake} [caused] the wall to <collapse>.
    - The {verdict}, which [sparked] <riots>, was overturned.
    - The bank {raised} rates. This [caused] a <recession>.
    - The {reform} [gave rise to] <protests>.
  counterexamples:
    - They gave money to a good cause.
    - He pulled the trigger.

- id: lead-to
  form: verb
  cues: lead to, result in, culminate in
  unless: road, path, trail, door, stair, staircase, track, street, corridor, link, route, tunnel
  examples:
    - The {drought} [led to] a <famine>.
    - The {cuts} [resulted in] longer <queues>.
    - The dam {burst}, [leading to] <floods>.
    - The dam {burst}, which [led to] <floods>.
  counterexamples:
    - The road leads to the village.
    - She led the team to the stadium.

- id: force
  form: verb
  cues: force, compel, oblige, lead, drive, spur
  when: [with_a_clause]
  examples:
    - The {fire} [forced] residents to <flee>.
    - Residents were [forced] to <flee> by the {fire}.
  counterexamples: ["He forced the door.", "She drove to work."]

- id: make
  form: verb
  cues: make, leave
  strength: ambiguous
  when: [with_a_clause]
  examples: ["The {drug} [made] patients <vomit>."]
  counterexamples: ["The firm made a profit."]

- id: contribute-to
  form: verb
  cues: contribute to, fuel, set off, ignite, stoke, force, create, generate, end in, drive up
  strength: ambiguous
  examples: ["Poor {maintenance} [contributed to] the <crash>."]

- id: result-from
  form: verb
  cues: result from, stem from, arise from, arise out of
  turned: true
  examples:
    - The <shortage> [resulted from] a {strike}.
    - The <charges> [stemming from] the {raid} were dropped.

- id: enable
  form: verb
  cues: enable, pave the way for, clear the way for, make possible
  kind: enablement
  examples:
    - The {grant} [enabled] the school to <reopen>.
    - The {ruling} [paved the way for] a new <election>.

- id: allow
  form: verb
  cues: allow, help, let
  kind: enablement
  strength: ambiguous
  when: [with_a_clause]
  examples: ["The {truce} [allowed] families to <return>."]

# Somebody puts the verb's object down to the cause.

- id: blame-on
  form: blaming
  cues: blame on, attribute to, ascribe to, put down to
  unless: quote, quotation, remark, statement, comment, painting, poem, word, work, saying
  examples:
    - Police [blamed] the <fire> [on] {arson}.
    - The <deaths> were [attributed to] the {heat}.
  counterexamples: ["The quote was attributed to Lincoln."]

- id: blame-for
  form: blaming
  cues: blame for
  turned: true
  examples: ["Farmers [blamed] the {drought} [for] the <shortage>."]

# A participle gives the result of its clause.

- id: killing
  form: participle
  cues: killing, injuring, wounding, destroying, damaging, trapping, displacing, disrupting, leaving
  examples: ["A bomb {exploded} in the market, <[killing]> three people."]
  counterexamples: ["He was charged with killing a man."]

- id: demanding
  form: participle
  cues: demanding, seeking, protesting, hoping, fearing, urging, opposing, condemning, alleging, citing
  kind: purpose
  strength: ambiguous
  turned: true
  examples: ["Nurses <marched> on Monday, {[demanding]} higher pay."]

# One thing is said to be the cause of another.

- id: the-cause-of
  form: noun
  cues: cause of, reason for, reason behind, reason, trigger for, driver of
  examples:
    - The [cause of] the <fire> was a faulty {heater}.
    - "{Smoking} is the main [cause of] <cancer>."
    - The [reason] the shop <closed> is that rents {rose}.
  counterexamples:
    - The cause of the fire is unknown.
    - Police are investigating the cause of the crash.

- id: the-result-of
  form: noun
  cues: result of, consequence of, side effect of
  turned: true
  unless: election, vote, poll, match, game, test, survey, study, referendum
  examples: ["The <crash> was the [result of] pilot {error}."]
  counterexamples: ["The result of the election was a tie."]

# An adverb says that its clause follows from the one before.

- id: as-a-result
  form: adverb
  cues: >-
    as a result, as a consequence, consequently, therefore, thus, hence, thereby, for this reason,
    for that reason
  unless: far
  examples:
    - The dam {burst}. [As a result], the town was <flooded>.
    - The roof {leaked}, and the school [therefore] <closed>.
    - Officials said that the dam {burst}. [Consequently], the town was <flooded>.
  counterexamples: ["Talks began in May. Thus far, nothing has changed."]

- id: that-is-why
  form: adverb
  cues: that be why, this be why, which be why
  examples:
    - The roof {leaked}. [That is why] the school <closed>.
    - The roof {leaked}, [which is why] the school <closed>.

- id: so
  form: adverb
  cues: so
  when: [joining]
  examples: ["The roof {leaked}, [so] the school <closed>."]
  counterexamples: ["It rained. The town was so quiet.", "It rained, and so far nobody has left."]
