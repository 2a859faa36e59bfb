# Classes of words. An example is a text, then "=>", then its propositions with "|" between them.
# With no "=>", the text must come back as its only proposition.

# Sentence boundaries

- id: title
  words: >-
    mr, mrs, ms, dr, prof, sen, sens, rep, reps, gov, gen, lt, col, sgt, capt, cmdr, adm, maj, cpl,
    pvt, rev, hon, pres, supt, det, insp, fr, mt, ft, messrs, v, vs
  examples: [Dr. Lee left the hospital in 2019.]

- id: abbreviation
  words: >-
    Jan, Feb, Mar, Apr, Jun, Jul, Aug, Sep, Sept, Oct, Nov, Dec, Inc, Corp, Co, Ltd, Bros, Jr, Sr,
    St, Ave, Blvd, Rd, No, Nos, Fig, Figs, fig, Vol, vol, pp, al, etc, approx, ca, cf, est, Dept,
    Univ, Ala, Ariz, Ark, Calif, Colo, Conn, Del, Fla, Ga, Ill, Ind, Kan, Ky, La, Md, Mass, Mich,
    Minn, Miss, Mo, Mont, Neb, Nev, Okla, Ore, Pa, Tenn, Tex, Va, Vt, Wash, Wis, Wyo
  examples: [The plant closed on Jan. 5 last year.]

- id: opener
  words: >-
    the, a, an, this, that, these, those, he, she, it, they, we, i, you, his, her, its, their, our,
    but, and, however, in, on, at, as, if, when, while, although, after, there, some, many, most,
    what, so, yet, now, then, for, according
  examples:
    - The firm left the U.S. The mayor resigned. => The firm left the U.S. | The mayor resigned.

- id: label
  words: >-
    breaking, breaking news, update, updated, exclusive, urgent, alert, just in, watch, video, live,
    fact check, fact, claim, warning, reminder, confirmed, developing, news, note, correction, psa,
    opinion, analysis, editorial, q, a, question, answer, verdict, result, results, conclusion,
    conclusions, background, methods
  examples: ["Fact check: No, the agency did not ban meat. => The agency did not ban meat."]

# Clauses

- id: connective
  words: >-
    and, but, yet, so, or, however, therefore, thus, hence, moreover, furthermore, meanwhile,
    nevertheless, nonetheless, indeed, additionally, consequently, besides, anyway, well, oh,
    no, yes, wow, omg, plus, though, instead, likewise, similarly, conversely
  examples:
    - However, the bridge stayed open. => The bridge stayed open.
    - The bridge, however, stayed open. => The bridge stayed open.

- id: contrast
  words: but, yet, however
  examples:
    - >-
      The mayor said the dam is safe, but engineers found cracks. =>
      The dam is safe. | The mayor said the dam is safe. | Engineers found cracks.

- id: granting
  words: may, might, surely, certainly, admittedly, undoubtedly, still, originally, initially, indeed
  examples: ["The plan may be cheap, but the work is slow. => The plan may be cheap. | The work is slow."]

- id: subordinator
  words: because, although, though, since, while, whereas, unless, so, if, as
  examples: [The match did not start although the rain had stopped. => The match did not start. | The rain had stopped.]

- id: factual link
  words: because, since, when, after, as, while
  examples:
    - >-
      The road closed because a wall collapsed. =>
      The road closed because a wall collapsed. | A wall collapsed.

- id: framing preposition
  words: according, despite, notwithstanding, unlike, provided, assuming
  examples: ["Despite the storm, the ferry did not stop."]

- id: consequence
  words: >-
    mean, make, lead, cause, result, prompt, anger, surprise, force, allow, help, suggest, explain,
    raise, leave, give, put, indicate, imply
  examples: ["The firm cut the bonus, which angered staff."]

- id: outcome
  words: rise, fall, climb, drop, gain, lose, slip, jump, go, come, grow, live, rally, combine, act, use, be, become, have, react, take, remain
  examples: [Shares rose 5% to close at $40.]

- id: lasting
  words: be, have, own, know, locate, base, situate, call, name, title, head, consider, believe
  examples:
    - >-
      Acme, based in Leeds, makes glue. => Acme makes glue. | Acme is based in Leeds.

- id: passive
  words: >-
    set, base, locate, situate, direct, write, release, produce, name, found, publish, know, build,
    make, use, call, bury, raise, educate, consider, own, film, record, design, adapt, head, elect
  examples:
    - >-
      The novel is about a teacher and set in Derby. =>
      The novel is about a teacher. | The novel is set in Derby.

- id: naming
  words: consider, call, name, elect
  examples:
    - >-
      The film is a comedy and considered a classic. =>
      The film is a comedy. | The film is considered a classic.

- id: deed
  words: >-
    kill, injure, wound, destroy, damage, displace, win, defeat, beat, receive, score, earn, gross,
    become, sell, serve
  examples:
    - >-
      The storm hit Cork, injuring nine people. =>
      The storm hit Cork, injuring nine people. | The storm injured nine people.

- id: enlisting
  words: send, hire, pay, appoint, choose, elect, bring, invite, deploy, recruit, trust, name, pick, call
  examples:
    - >-
      The city sent engineers to the valley to mend the bridge. =>
      The city sent engineers to the valley to mend the bridge. | Engineers will mend the bridge.

- id: collective
  words: >-
    between, among, together, respectively, jointly, each, other, combine, merge, mix, unite, join,
    link, connect, compare, separate, divide, share, marry, meet, sign, agree, fight, form,
    comprise, consist, total, same, differ, different, similar, equal, only, balance, blend,
    confuse, swap, exchange, pair, reconcile, distinguish, negotiate, co, joint, mutual, bilateral,
    relation, tie, talk, war, border, deal, treaty, agreement, trade, pit, equate, integrate, equally, alike,
    similarly
  examples:
    - The chef mixed the oil and the vinegar.
    - France and Spain signed a treaty.

# Reports

- id: statement
  words: >-
    claim, report, rumour, rumor, story, allegation, statement, assertion, accusation, suggestion,
    idea, notion, theory, belief, post, narrative, information, news, speculation, impression,
    message, charge, tweet, assumption, myth, hoax
  examples:
    - >-
      The story that the mayor fled is false. =>
      The mayor fled. | The story that the mayor fled is false.

- id: verdict
  words: >-
    false, untrue, wrong, incorrect, inaccurate, baseless, unfounded, groundless, fake, bogus, hoax,
    myth, lie, nonsense, true, correct, accurate, misleading, unproven, unverified, unconfirmed,
    unsubstantiated, debunked, disproved, disproven, refuted, discredited, denied, fabricated, lacks
  examples:
    - >-
      Claims that 5G masts spread disease are baseless. =>
      5G masts spread disease. | Claims that 5G masts spread disease are baseless.

- id: rating
  words: rate, call, deem, declare, label, judge, rule
  examples:
    - >-
      Editors rated the claim that turnout exceeded 100% false. =>
      Turnout exceeded 100%. | Editors rated the claim that turnout exceeded 100% false.

- id: noun or verb
  words: claim, report, state, show, estimate, fear, note, post, rule, charge, promise, hope, tweet
  examples:
    - >-
      Posts on social media claim that the bridge fell. =>
      The bridge fell. | Posts on social media claim that the bridge fell.

- id: saying
  words: say, indicate, suggest, think, believe, insist, argue, warn, claim, allege, confirm
  examples:
    - >-
      Reports indicate the primary, along with late support, put Lee ahead. =>
      The primary, along with late support, put Lee ahead. |
      Reports indicate the primary, along with late support, put Lee ahead.

- id: passing on
  words: >-
    make, tell, write, spread, publish, share, post, file, hear, read, repeat, issue, release,
    receive, give, see, cite, deny, send, present, submit, offer, provide, find, have, hold, use,
    face, bring, obtain, gather, collect, produce, raise, express, need, want, believe, get
  examples: [The report that she wrote was lost.]

- id: pointer
  words: that, this, it, which
  examples: [The mayor fled. That is false. => The mayor fled. | That is false.]

- id: circulating
  words: circulate, spread, swirl, emerge, surface, persist, abound, go, grow, mount, arise
  examples:
    - >-
      Rumours spread that the bank had failed. =>
      The bank had failed. | Rumours spread that the bank had failed.

- id: accusing
  words: accuse, blame, suspect, admit, confess
  examples:
    - >-
      The union accused the airline of hiding the fault. =>
      The airline hid the fault. | The union accused the airline of hiding the fault.

- id: asserting
  words: >-
    accuse, blame, suspect, admit, confess, acknowledge, deny, claim, allege, say, report, rumour,
    rumor, believe, think, understand, purport, repute, recall, remember, regret, confirm
  examples:
    - >-
      The firm admitted selling the data. =>
      The firm sold the data. | The firm admitted selling the data.
    - The firm considered selling the data.

- id: undertaking
  words: have, announce, make, unveil, sign, reach, launch, abandon, drop
  examples:
    - >-
      The city announced a plan to close the port. =>
      The city announced a plan to close the port. | The city will close the port.

- id: attitude
  words: >-
    support, oppose, endorse, back, favor, favour, approve, disapprove, like, dislike, love, hate,
    trust, distrust, view, see, regard, welcome, embrace, admire, care, prefer, reject, accept
  examples: [Voters oppose the new tax.]

- id: addressing
  words: tell, ask, warn, advise, instruct, promise, assure
  examples:
    - >-
      Police told residents to stay indoors. =>
      Police told residents to stay indoors. | Residents will stay indoors.

- id: commanding
  words: order, urge, demand, vow, promise
  examples:
    - >-
      The court ruled that the ban was void and ordered a refund. =>
      The ban was void. | The court ruled that the ban was void. | The court ordered a refund.

- id: asking
  words: >-
    ask, wonder, know, unclear, sure, unsure, check, see, determine, question, doubt, inquire, clear,
    say, confirm, disclose, examine, investigate, test, decide
  examples:
    - Lee asked if the road was open. => The road was open. | Lee asked if the road was open.

- id: raising
  words: be, seem, appear, turn, emerge, transpire, look, become, remain, take, happen
  examples: [The firm closed. It is hard to find work. => The firm closed. | It is hard to find work.]

- id: scant
  words: no, little, scant, insufficient, zero, lack, lacking, missing, inconclusive
  examples:
    - >-
      There is little evidence that the diet works. =>
      The diet works. | There is little evidence that the diet works.

# Pronouns

- id: weather
  words: rain, snow, hail, drizzle
  examples: [The match ended. It rained. => The match ended. | It rained.]

- id: person
  words: >-
    man, woman, boy, girl, father, mother, son, daughter, husband, wife, brother, sister, king,
    queen, prince, princess, president, minister, mayor, governor, senator, secretary, chancellor,
    director, chairman, chairwoman, chief, leader, spokesman, spokeswoman, spokesperson, official,
    officer, judge, lawyer, attorney, prosecutor, doctor, nurse, professor, teacher, student,
    scientist, researcher, author, writer, journalist, reporter, editor, blogger, actor, actress,
    singer, player, coach, driver, pilot, captain, suspect, victim, witness, patient, candidate,
    nominee, owner, manager, founder, executive, ambassador, commissioner, congressman,
    congresswoman, lawmaker, politician, businessman, billionaire, farmer, worker, resident, aide,
    adviser, analyst, economist, engineer, activist, pope, bishop, friend, rival, opponent,
    peasant, soldier, artist, musician, poet, painter, producer, novelist, mogul, star, speaker
  examples:
    - The mayor resigned. She moved to Leeds. => The mayor resigned. | The mayor moved to Leeds.

- id: female
  words: >-
    mrs, ms, miss, lady, woman, girl, mother, daughter, wife, sister, queen, princess, chairwoman,
    spokeswoman, actress, congresswoman
  examples: [The woman fled. He was caught. => The woman fled. | He was caught.]

- id: male
  words: >-
    mr, sir, lord, man, boy, father, son, husband, brother, king, prince, spokesman, congressman,
    businessman, pope
  examples: [The man fled. She was caught. => The man fled. | She was caught.]

- id: body
  words: >-
    company, firm, government, ministry, council, agency, bank, union, group, party, department,
    committee, commission, organisation, organization, airline, charity, campaign, administration,
    court, university, hospital, school, city, state, army, board, regulator, authority, club, maker
  examples:
    - >-
      The company denied that it sold customer data. =>
      The company sold customer data. | The company denied that it sold customer data.

# What cannot be checked

- id: greeting
  words: >-
    hello, hi, hey, good morning, good afternoon, good evening, good night, goodbye, bye, thanks,
    thank you, many thanks, welcome, dear, congratulations, happy birthday, happy new year, cheers,
    best regards, kind regards, good luck, have a nice, have a good, have a great, see you, greetings
  examples: ["Good morning, everyone."]

- id: request
  words: contact, call, click, subscribe, follow, share, sign, read, watch, visit, download, email, join, retweet
  examples: [Contact the desk or call the office.]

- id: happening
  words: rise, fall, increase, decrease, decline, drop, occur, happen, arrive, last, peak, result
  examples: [Prices should fall next spring.]

- id: feeling
  words: >-
    think, believe, feel, love, hate, like, dislike, hope, wish, prefer, guess, suppose, adore, enjoy
  examples: [I love this town.]

- id: evaluative
  words: >-
    good, bad, best, worst, great, terrible, awful, wonderful, beautiful, ugly, amazing, horrible,
    disgusting, stupid, ridiculous, fantastic, lovely, nice, boring, brilliant, outrageous, shameful,
    disgrace, disgraceful, idiot, delicious, awesome, pathetic, absurd, overrated, evil, crazy,
    gorgeous, dreadful, superb, excellent, unfair, unacceptable, sad, shame
  examples: [The film is wonderful.]
