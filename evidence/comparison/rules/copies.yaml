# What tells a copy from a text that asserts something else.
# Each pattern is a verbose regular expression: write a space as \s.

- id: en-negation
  kind: negation
  pattern: >-
    \b(?:not(?!\s(?:only|just))|no(?!\.?\s?\d)|never|none|nobody|nothing|neither|cannot|without
    |fail(?:s|ed)?\sto|refus(?:es|ed)\sto|den(?:y|ies|ied)|reject(?:s|ed)?)\b|n['’]t\b
  examples: [It did not fall., It didn't fall., The bank denied it.]
  counterexamples: [Not only did it fall., It reached No. 1.]

- id: ko-negation
  kind: negation
  pattern: 않|없|아니|아닌|아닙|못하|못했|못한|\b못\s|\b안\s|\b안[되됐된]|부인[했하한]|반박[했하한]
  examples: [무너지지 않았다., 사실이 없다., 안 무너졌다.]
  counterexamples: [안전하다.]

- id: en-debunk
  kind: debunk
  pattern: >-
    \b(?:false(?:ly)?|untrue|hoax|fake|myth|debunk\w*|baseless|unfounded|misleading|fabricated
    |wrong(?:ly)?|incorrect(?:ly)?|mistakenly|retract\w*|(?:not|isn['’]t)\strue|no\sevidence
    |(?:did|does|has|had|was|is)(?:\snot|n['’]t)(?=[.!]|$))\b
  examples: [That is false., It wrongly reported a fire., It did not.]
  counterexamples: [It did not rain.]

- id: ko-debunk
  kind: debunk
  pattern: 사실[이은]?\s?아[니닌닙]|사실과\s?[다달]|사실\s?무근|허위|거짓|가짜|오보|낭설|근거[가는]?\s?없
  examples: [이는 사실이 아니다., 오보였다.]
  counterexamples: [사실이다.]

- id: en-upward
  kind: upward
  pattern: >-
    \b(?:ris(?:e|es|en|ing)|rose|increas\w+|gr[eo]w\w*|gain\w*|higher|highest|more|above|improv\w+
    |w[io]ns?|open(?:s|ed)?|approv\w+|pass(?:es|ed)|safe|legal|guilty|convicted|effective|alive
    |solvent|rais\w+|up|allow\w*|caus\w+|support\w*|accept\w*)\b
  examples: [Prices rose., The bill passed.]
  counterexamples: [It is unsafe.]

- id: ko-upward
  kind: upward
  pattern: 상승|증가|늘[었어고]|올랐|인상|개선|승리|가결|유죄|합법|안전|흑자|성공|찬성|개통|개장|허용|승인|유발
  examples: [물가가 올랐다.]

- id: en-downward
  kind: downward
  pattern: >-
    \b(?:f[ae]ll\w*|decreas\w+|declin\w+|drop\w*|shr[aiu]nk\w*|reduc\w+|cuts?|lower\w*|lowest|less
    |fewer|below|wors\w+|los(?:e|es|t|s)|clos(?:e|es|ed)|blocked|failed|unsafe|dangerous|illegal
    |innocent|acquitted|ineffective|dead|insolvent|down|ban(?:s|ned)?|prevent\w*|oppos\w+)\b
  examples: [Prices fell., It is unsafe.]

- id: ko-downward
  kind: downward
  pattern: 하락|감소|줄[었어고]|내렸|떨어|인하|악화|패배|부결|무죄|불법|위험|적자|실패|반대|폐쇄|폐장|금지|거부|예방
  examples: [물가가 내렸다.]

- id: en-separate
  kind: separate
  pattern: \b(?:separate(?:ly)?|another|independent(?:ly)?)\b
  examples: [A separate trial found it.]

- id: ko-separate
  kind: separate
  pattern: 별도|별개|또\s?다른|독립적
  examples: [또 다른 연구에서 확인됐다.]

- id: en-reporting
  kind: reporting
  pattern: >-
    \b(?:said|says?|told|confirm\w*|announc\w+|found|show(?:s|ed)?|according\sto|verified)\b
  examples: [Inspectors confirmed it.]

- id: ko-reporting
  kind: reporting
  pattern: 밝혔|말했|확인[됐했되]|발표했|따르면|드러났|조사\s?결과
  examples: [경찰이 확인했다.]

- id: link-tag-or-handle
  kind: decoration
  pattern: (?:https?://|www\.)\S+|(?<!\w)[\#@][^\W\d]\w*
  examples: ["#dam", "@someone", "https://example.org/a"]
  counterexamples: ["It reached #1.", a@example.org]

- id: en-banner
  kind: decoration
  pattern: >-
    \b(?:breaking(?:\snews)?|update[d]?|urgent|just\sin|exclusive|alert|fwd?)\s?[:!]|(?-i:\bRT\b)
    |\b(?:please\s(?:share|retweet|forward)|(?:share|retweet|forward)\s(?:this|now|before|widely))
    [^.!?\n]{0,80}
  examples: ["BREAKING: it fell", Share this before they delete it]
  counterexamples: [Its share price fell.]

- id: ko-banner
  kind: decoration
  pattern: >-
    [\[(<【](?:속보|단독|긴급|종합|펌|공유|받은\s?글)[\])>】]
    |(?:널리\s|꼭\s|많이\s)?(?:공유|퍼뜨려|퍼트려|전달)\s?(?:해\s?)?(?:주세요|부탁\w{0,6}|바랍니다)
  examples: ["[속보] 댐이 무너졌다", 널리 공유해 주세요]

- id: en-numeral
  kind: numeral
  pattern: >-
    \b(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty|thirty|forty
    |fifty|sixty|seventy|eighty|ninety|(?:dozen|hundred|thousand|[mb]illion|trillion)(?=s?\b))
    (?=s?\b)
  examples: [three runways, dozens of drivers]
  counterexamples: [a tense week]

- id: ko-numeral
  kind: numeral
  pattern: (?<=\d)\s?[십백천만억조]+|\b(?:한|두|세|네|다섯|여섯|일곱|여덟|아홉|열|수[십백천만]+)(?=\s)
  examples: [4천 마리, 세 개]
  counterexamples: [세계]

# A report that things have changed is no copy of one on how they stood.
- id: update
  kind: update
  pattern: >-
    \b(?:no\slonger|any\s?more|st(?:epp?ed|ood)\sdown|resign(?:ed|s)|retired|sacked|ousted|dismissed|replace[ds]
    |succeed(?:ed|s)|t(?:ook|aken)\sover|reopen(?:ed|s)|resume[ds]|lifted|repealed|abolished|scrapped|revised
    |(?:ha(?:s|ve)(?:\sbeen)?|was|were)\s(?:closed|sold|raised|lowered|cut|risen|fallen)|(?:is|are)\snow)\b
    |더\s?이상|물러[나났난]|사[임퇴]|해임|퇴임|취임|교체|재개|해제|폐[지쇄]됐|매각|개정|인[상하][됐했]
  examples: [She stepped down in May., The ban was lifted., 통제가 해제됐다.]
  counterexamples: [The vaccine is not safe.]
