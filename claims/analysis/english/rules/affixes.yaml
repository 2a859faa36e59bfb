# Negation inside a word. `only` and `but` list the beginnings of words.

- id: affix.un
  before: un
  but: >-
    under, uniq, unit, union, univ, unif, unil, unis, unic, unanim, until, unless, uncle, unlike,
    uncann, unrest, unemploy, unct, undul, undoubt, unto, unveil, unfold, uncover, unleash, unravel,
    unlock, unload, unearth
  examples: ["{The water is} [un]{safe}."]
  counterexamples: [The union made a unique offer.]

- id: affix.less
  after: less
  but: >-
    unless, nevertheless, nonetheless, regardless, bless, wireless, doubtless, stainless, reckless,
    ruthless, listless, priceless, countless
  examples: ["He gave {a} {care}[less] {answer}."]
  counterexamples: [They built a wireless network.]

- id: affix.latin
  before: in, im, ir, il, dis
  only: >-
    inab, inacc, inact, inadeq, inadmis, inadv, inappl, inappr, inaud, incap, incoh, incompat,
    incompet, incompl, incompr, inconc, incongr, inconsi, inconv, incorrec, incred, incur, indecen,
    indecis, indef, indesc, indirect, indiscr, indisp, indist, ineff, inelig, inequ, inexact, inexc,
    inexp, infall, inflex, informal, infreq, inhosp, inhum, injust, inoff, insan, insecur,
    insens, insep, insignif, insinc, insol, instab, insuff, intang, intol, invalid, invis, involun,
    immat, immob, immoral, immort, immov, impassab, impat, impenet, imperc, imperf, imperm, imperso,
    implaus, impolit, imposs, impract, imprec, improb, improp, imprud, impur, irrat, irrec, irreg,
    irrel, irrep, irres, irrev, illeg, illic, illit, illog, dishon, disloy, disobe, displeas,
    disprop, disresp, dissat, dissim, distaste, distrust, dislike, disagreeab
  examples: ["{The rule is} [in]{effective}."]
  counterexamples: [The increase was important.]
