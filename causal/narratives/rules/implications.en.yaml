# Only what the words themselves mean. For each dimension, the first rule that fits is used.

- id: en-setting-out
  dimension: 3
  lemmas: [come, depart, drive, escape, fall, flee, fly, move, return, run, sail, travel, walk]
  roles: {who: [subject], where: [from place, from name]}
  says: "{who:is} at {where}"
  examples: [The crew sailed from Bergen. => The crew is at Bergen]

- id: en-about-to-leave
  dimension: 3
  lemmas: &leaving [leave, flee, exit, evacuate]
  roles: &left {who: [agent], where: [patient place]}
  idioms: &left_behind [mark, message, note, spot, tip, trail]
  says: "{who:is} at {where}"
  examples: [The families left Leeds. => The families are at Leeds]
  counterexamples: [The guest left a tip.]

- id: en-inside
  dimension: 3
  roles: {who: [subject person, subject group, subject name], where: [in place, inside]}
  idioms: [arrive, land, put, invest, believe]
  says: "{who:is} in {where}"
  examples: [Mina signed the lease in Leeds. => Mina is in Leeds]
  counterexamples: [Mina signed the lease in March., Mina arrived in Leeds., Mina invested in Peru.]

- id: en-at
  dimension: 3
  roles: {who: [subject person, subject group, subject name], where: [at place]}
  idioms: [arrive, land, look, stare, aim, point, laugh, shout, throw]
  says: "{who:is} at {where}"
  examples: [Mina waited at the station. => Mina is at the station]
  counterexamples: [Mina looked at the station.]

- id: en-parting-with
  dimension: 4
  lemmas: [donate, drop, give, hand, lend, sell, spend, use, wear, carry, throw, bring, pack]
  roles: {who: [agent], what: [patient thing, patient place, patient group]}
  idioms: &intangible
    [advice, answer, attention, birth, call, chance, charge, cold, day, hour, hug, idea, interview,
     kiss, look, minute, month, night, permission, ride, sleep, speech, talk, time, try, warning, way,
     week, year]
  says: "{who:has} {what}"
  examples: [Mina sold the van. => Mina has the van]
  counterexamples: [Mina gave a speech., Mina did not sell the van.]

- id: en-own-thing
  dimension: 4
  roles: {who: [agent], what: [patient thing own]}
  idioms: [get, receive, find, buy, make, do, change, lose, best, way, mind, life, day, time, name,
           arm, back, eye, face, finger, foot, hair, hand, head, knee, leg, mouth, neck, tooth,
           brother, child, dad, daughter, family, friend, kid, mom, parent, sister, son]
  says: "{who:has} {what}"
  examples: [Mina rode her bicycle. => Mina has Mina's bicycle]
  counterexamples: [Mina rode a bicycle., Mina rode my bicycle., Mina shook her head.]

- id: en-mending
  dimension: 5
  lemmas: [fix, mend, repair, rebuild]
  roles: {what: [patient]}
  says: "{what:is} damaged"
  examples: [The crew repaired the pump. => The pump is damaged]

- id: en-reopening
  dimension: 5
  lemmas: [reopen]
  roles: {what: [patient, subject]}
  says: "{what:is} closed"
  examples: [The bridge reopened. => The bridge is closed]

- id: en-waking
  dimension: 5
  lemmas: [wake, awake, awaken]
  roles: {who: [patient, subject]}
  says: "{who:is} asleep"
  examples: [Mina woke at dawn. => Mina is asleep]

- id: en-putting
  dimension: 8
  lemmas: [bring, carry, deliver, drop, dump, load, move, place, pour, put, send, take, throw]
  roles: {who: [patient], where: [into, in, to place, onto, "on"]}
  idioms: &no_place
    [account, bed, charge, consideration, danger, effect, hold, order, risk, sleep, trouble, use, war]
  says: "{who:is} at {where}"
  examples: [Mina took the dog to Leeds. => The dog is at Leeds]
  counterexamples: [The leak put the town in danger.]

- id: en-going
  dimension: 8
  lemmas: [climb, come, drive, flee, fly, get, go, head, hurry, jump, move, return, ride, run, rush,
           sail, travel, walk]
  roles: {who: [subject], where: [to place, to thing, into, onto]}
  idioms: *no_place
  says: "{who:is} at {where}"
  examples: [Mina drove to the depot. => Mina is at the depot]
  counterexamples: [Mina went to sleep., Mina wanted to drive to the depot., Mina may go to Leeds.]

- id: en-arriving
  dimension: 8
  lemmas: [arrive, land, dock, enter, reach, visit]
  roles: {who: [agent], where: [at place, at thing, in place, patient place]}
  says: "{who:is} at {where}"
  examples: [The envoys arrived in Lima. => The envoys are at Lima]

- id: en-leaving
  dimension: 8
  lemmas: *leaving
  roles: *left
  idioms: *left_behind
  says: "{who:is} away from {where}"
  ends: true
  examples: [The families left Leeds. => The families are away from Leeds]

- id: en-being-given
  dimension: 9
  lemmas: [award, buy, donate, give, grant, hand, lend, pay, sell]
  roles: {who: [dative, to person, to group], what: [patient thing, patient place, patient group]}
  idioms: *intangible
  says: "{who:has} {what}"
  examples: [Tom gave Ann a key. => Ann has a key, Tom sold the van to Ann. => Ann has the van]

- id: en-getting
  dimension: 9
  lemmas: [acquire, adopt, borrow, buy, collect, earn, get, grab, inherit, obtain, purchase, receive,
           seize, steal]
  roles: {who: [agent], what: [patient thing, patient place, patient group]}
  idioms: *intangible
  says: "{who:has} {what}"
  examples: [Mina bought a van. => Mina has a van]
  counterexamples: [Mina never bought a van., "If Mina buys a van, she will move.", "Did Mina buy a van?"]

- id: en-losing
  dimension: 9
  lemmas: [lose, sell, donate, surrender]
  roles: {who: [agent], what: [patient thing, patient place, patient group]}
  idioms: [balance, battle, bet, case, election, fight, game, match, race, temper, vote, war, way]
  says: "{who:has} {what} no longer"
  ends: true
  examples: [Mina lost the key. => Mina has the key no longer]
  counterexamples: [Mina lost the election.]

- id: en-dying
  dimension: 10
  lemmas: [die, drown, perish]
  roles: {who: [subject]}
  says: "{who:is} dead"
  examples: [The bees died. => The bees are dead]

- id: en-killing
  dimension: 10
  lemmas: [kill, murder, assassinate, cull]
  roles: {who: [patient]}
  idioms: [time]
  says: "{who:is} dead"
  examples: [The frost killed the vines. => The vines are dead]

- id: en-damaging
  dimension: 10
  lemmas: [collapse, crack, damage, demolish, destroy, ruin, shatter, smash, wreck]
  roles: {what: [patient thing, patient place, subject thing]}
  says: "{what:is} damaged"
  examples: [The storm wrecked the pier. => The pier is damaged]

- id: en-hurting
  dimension: 10
  lemmas: [injure, wound, hurt]
  roles: {who: [patient]}
  says: "{who:is} hurt"
  examples: [The blast injured two workers. => Two workers are hurt]

- id: en-arresting
  dimension: 10
  lemmas: [arrest, detain, imprison, jail]
  roles: {who: [patient]}
  says: "{who:is} in custody"
  examples: [Police arrested the driver. => The driver is in custody]

- id: en-staying
  dimension: 8
  only_later: true
  lemmas: [be, stay, wait, sit, stand]
  roles: {who: [subject], where: [at place, in place]}
  says: "{who:is} in {where}"
  examples: [The inspector was in Leeds. => The inspector is in Leeds]

- id: en-owning
  dimension: 9
  only_later: true
  lemmas: [have, own]
  roles: {who: [agent], what: [patient thing, patient place, patient group]}
  idioms: *intangible
  says: "{who:has} {what}"
  examples: [The caretaker had a key. => The caretaker has a key]
