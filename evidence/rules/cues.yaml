- id: en-points-back
  cue: points_back
  pattern: >-
    ^\W*((but|however|yet|and|later|then),?\s)?
    (he|she|they|his|her|their|its|it(?!\s(is|was)\s\w+\s(that|to|whether)\b)
    |(this|that)(?=\s(is|was|has|had|claim|figure|report|story)\b)|the\s(claim|rumou?r|story))\b
  examples: ["She resigned on Monday.", "But that is false.", "It opened in 1998."]
  counterexamples: ["Italy won.", "It is likely that prices rose.", "This year prices rose."]

- id: ko-points-back
  cue: points_back
  pattern: >-
    ^\W*((하지만|그러나|그런데|이후)\s)?
    ((그|그녀|그들|이들|이것|그것|이곳|그곳)(은|는|이|가|의|에는|에서는?)|이는|해당|이\s\w+[은는이가])\s
  examples: ["그는 월요일에 사퇴했다.", "하지만 이는 사실이 아니다.", "이 회사는 2010년에 세워졌다."]
  counterexamples: ["이천시는 축제를 열었다.", "그리스는 이겼다."]

- id: en-rejects
  cue: rejects
  pattern: >-
    ^\W*((but|however|yet|and|in\sfact|in\sreality|in\struth|actually),?\s)?
    ((it|this|that|they|these|those|which
       |(the|this|that|these|those|such|both)(\s\w+)?\s
        (claims?|rumou?rs?|stor(y|ies)|posts?|videos?|reports?|messages?|allegations?|assertions?
         |statements?|figures?|numbers?|photos?|images?|quotes?|clips?|headlines?))
     (['’]s|\s(is|are|was|were|(has|have)(\ssince)?\sbeen|turned\sout\sto\sbe|proved(\sto\sbe)?))
     (\s(\w+ly|just|all|also|later))?
     (\s(false|untrue|wrong|incorrect|inaccurate|fake|bogus|fabricated|made\sup|debunked|doctored
         |disproved|disproven|refuted|nonsense|satire|an?\s(hoax|myth|lie|fabrication|fake))
      |(\snot|n['’]t)\s(true|so|correct|accurate|real|the\scase|what\shappened))\b
     (?!\s(that|to)\b)
    |(it|this|that|no\ssuch\sthing)\s(never|did\snot|didn['’]t)\shappen(ed)?\b
    |(no,\s)?(it|he|she|they)\s(did|does|do|is|was|were|are|has|have)(\snot|n['’]t)(?=\W*$)
    |(none\sof|no\spart\sof)\s(it|this|that)\sis\strue
    |there\sis\sno\struth\s(to|in)\s(it|this|that|the\s(claim|rumou?r|story)s?(?!\sthat))\b
    |no\ssuch\s\w+\s(happened|exists|occurred|took\splace)
    |((our\s)?(verdict|rating|ruling):\s|we\srate\s(it|this|(the|this)\sclaim)\s)?
     (false|not\strue|untrue|wrong|fake)(?=\W*$))
  examples:
    - "That is false."
    - "But the claim is simply not true."
    - "It did not."
    - "The viral video was fabricated."
    - "Verdict: false."
  counterexamples:
    - "It is not true that the mayor resigned."
    - "It is wrong to cut the budget."
    - "False alarms rose last year."
    - "It did not rain."

- id: ko-rejects
  cue: rejects
  pattern: >-
    ^\W*((하지만|그러나|그런데)\s)?((\S+\s)?(결과|해\s?보니),?\s|결론부터\s말하(자)?면,?\s)?
    ((이는|이것은|이건|그것은|그건
      |(이|그|해당|이런|이러한|이\s같은|문제의)\s?(주장|소문|영상|내용|글|보도|게시물|사진|이야기|수치|말)[은는도])\s)?
    ((전혀|모두|명백한|완전한|완전히|새빨간)\s)?
    (사실이\s아[니닌닙님]|사실과\s(다르|다른|다릅|달랐)|사실\s?무근|거짓|허위(?!\s)|허위\s(사실|정보)[이로였]
     |가짜(\s?뉴스)?[다로였이]|조작(된\s것|됐|되었|이었|으로)|틀렸|오보[다로였]|낭설)\S*
  examples:
    - "이는 사실이 아니다."
    - "그러나 확인 결과 해당 영상은 조작된 것으로 드러났다."
    - "하지만 사실과 다르다."
  counterexamples: ["가짜 상품이 적발됐다.", "시장이 사퇴했다는 것은 사실이 아니다."]

- id: en-rebuts
  cue: rebuts
  pattern: \bcontrary\sto\s(\w+\s){0,3}(claims?|rumou?rs?|reports?|posts?|allegations?)\sthat\b
  examples: ["Contrary to online claims that the dam burst, it is intact."]
  counterexamples: ["Contrary to the rules, he claims expenses."]

- id: ko-rebuts
  cue: rebuts
  pattern: 는\s(주장|소문|보도|의혹)[과와]는?\s달리
  examples: ["댐이 무너졌다는 소문과 달리 댐은 멀쩡했다."]
  counterexamples: ["지난해와 달리 비가 많았다."]

- id: en-doubts
  cue: doubts
  pattern: >-
    ^\W*((but|however|yet),?\s)?
    ((it|this|that|(the|this|that|these)\s(claim|rumou?r|story|report|allegation)s?)\s
     ((is|are|was|remains?)\s(unproven|unverified|unconfirmed|unsubstantiated|unfounded|baseless)
      |(could\snot|cannot|has\snot|have\snot)\sbe(en)?\s(independently\s)?(verified|confirmed|proven))
    |there\s(is|was)\sno\s(evidence|proof)(\s(for|of|to\ssupport)\s(it|this|that|the\sclaim)|(?=\W*$)))\b
  examples: ["The claim could not be verified.", "But there is no evidence for this."]
  counterexamples: ["There is no evidence of fraud in Marren."]

- id: ko-doubts
  cue: doubts
  pattern: >-
    ^\W*((하지만|그러나)\s)?((이는|(이|그|해당)\s?(주장|소문|내용|보도)[은는])\s|이를\s뒷받침(할|하는)\s)?(아직\s)?
    ((사실\s여부는\s)?(확인|입증|검증)되지\s않|(근거|증거)[가는]\s없)\S*
  examples: ["하지만 이를 뒷받침할 근거는 없다.", "이 주장은 아직 확인되지 않았다."]
  counterexamples: ["화재 원인은 확인되지 않았다."]

- id: en-weak-speaker
  cue: weak_speaker
  pattern: >-
    \b((?<!washington\s)(?<!york\s)(?<!the\s)posts?(?!\soffice)|(?-i:[Tt]he\sposts?)(?!\soffice)|tweets?|memes?
    |blog(ger)?s?|vloggers?|youtubers?|influencers?|podcasters?|commenters?|netizens?|trolls?
    |viral|anonymous|unnamed|unidentified|unverified|unconfirmed|rumou?rs?|gossip|tabloids?
    |social\smedia|facebook\s\w+|tiktok\s\w+|telegram\s\w+|whatsapp\s\w+|online|forums?|users?
    |chain\s(letter|message|e-?mail)s?|messages?|leaflets?|flyers?|hoax(er)?s?|conspiracy
    |(?-i:videos?|clips?)|critics|opponents|s[ck]eptics|deniers|insiders?|a\scaller
    |^(some|many)(\speople)?$|^people$|^someone$|^sources?$)\b
  examples: ["Posts on social media", "a viral video", "An anonymous blogger", "some people"]
  counterexamples: ["the statistics office", "The Washington Post", "the post office"]

- id: ko-weak-speaker
  cue: weak_speaker
  pattern: >-
    유튜버|유튜브|블로거|블로그|누리꾼|네티즌|인플루언서|익명|게시[글물]|커뮤니티|온라인|인터넷|SNS|소셜\s?미디어
    |단체\s?(대화|채팅)방|단톡방|카톡|메시지|영상|소문|괴담|지라시|찌라시|댓글|음모론|일각|소식통|^일부$|^누군가
  examples: ["한 유튜버", "온라인 커뮤니티 게시글", "익명의 제보자"]
  counterexamples: ["통계청", "보건복지부"]

- id: en-cause
  cue: cause
  pattern: >-
    \b(caus(e[sd]?|ing)|because|due\sto|owing\sto|thanks\sto|(led|leads?|leading)\sto
    |result(s|ed|ing)?\s(in|from)|result\sof|trigger(s|ed|ing)?|spark(s|ed)|responsible\sfor
    |to\sblame|blamed?\s(on|for)|(brought|brings?)\s(about|on)|(gave|gives?)\srise\sto)\b
  examples: ["A valve caused the fire.", "Prices rose because of the drought."]
  counterexamples: ["Prices rose after the drought."]

- id: ko-cause
  cue: cause
  pattern: 때문|원인|유발|초래|야기|일으[키킨켰켜]|탓|[로에]\s?인[해한하]|덕분|여파로
  examples: ["가뭄 때문에 가격이 올랐다.", "감미료는 편두통을 유발한다."]
  counterexamples: ["가뭄 이후 가격이 올랐다."]

- id: en-effect
  cue: effect
  pattern: >-
    \b((induc|produc|driv|forc|promot|contribut|mediat|generat|creat|provok|rais|reduc|enhanc|ignit
       |attribut|impair|activat)(e[sdn]?|ing)|drove|prompt(s|ed)|kill(s|ed)|lower(s|ed)|fuell?(s|ed)
    |prevent(s|ed)|inhibit(s|ed)|set\soff|started\s(by|the)|effects?\sof|consequences?|therefore
    |stem(s|med)?\sfrom|(died|dies?|suffer(s|ed))\s(of|from))\b
  examples: ["The drought raised prices.", "Smoking induces tumours."]
  counterexamples: ["Prices rose after the drought."]

- id: ko-effect
  cue: effect
  pattern: 영향으로|촉발|불러[왔온일]|끌어[올내]|이어[졌진]|시[켰킨]|비롯[됐된]|기인|바람에|결함으로
  examples: ["가뭄이 가격을 끌어올렸다.", "밸브 결함으로 불이 났다."]
  counterexamples: ["가뭄 이후 가격이 올랐다."]

- id: en-coincidence
  cue: coincidence
  pattern: >-
    \b(after|before|following|later|coincid\w+|correlat\w+|(associated|association)\swith|linked\s(to|with)
    |(the\s)?same\s(time|day|week|month|year|period)|meanwhile|while|amid)\b
  examples: ["Prices rose after the drought.", "Coffee is associated with longer life."]
  counterexamples: ["The drought raised prices."]

- id: ko-coincidence
  cue: coincidence
  pattern: 이후|직후|\s(뒤|후)에?\s|같은\s(날|달|해|시기|기간|주)|상관\s?관계|연관|한편|가운데
  examples: ["가뭄 이후 가격이 올랐다.", "접종한 뒤 숨졌다."]
  counterexamples: ["가뭄이 가격을 끌어올렸다."]

# In Korean a charge is marked by 혐의, which the analysis reads as an operator.
- id: en-charge
  cue: charge
  pattern: >-
    \b(charge[ds](\s[\w.'’-]+){0,4}\swith
    (?!\s(overs|manag|run|lead|protect|enforc|regulat|ensur|develop|implement|administ|supervis|monitor
    |coordinat|keep|maintain|investigat|review|find|deliver|the\s(task|duty|job|responsibility)))
    |(charges|an?(\s\w+)?\scharge)\sof|on\ssuspicion\sof|suspected\sof
    |((indict|prosecut|investigat|arrest|detain|question|su)(es|ed|ing)(\s[\w.'’-]+){0,4}\s(for|over)
    |(on\strial|stands?\strial|under\sinvestigation|wanted)\sfor)
    (?!(\s\w+){0,3}\s(hour|day|week|month|year|decade)s?\b))\b
  examples: ["She was charged with fraud.", "He is on trial for murder.", "They sued the firm for it."]
  counterexamples:
    - The bank charged a fee.
    - The trial ran for a year.
    - She is in charge of the programme.
    - The board is charged with overseeing elections.
    - They investigated the drug for ten years.

- id: en-proceedings
  cue: proceedings
  pattern: >-
    \b(charg(e[ds]?|ing)|indict\w*|prosecut\w+|investigat\w+|arrest\w*|detain\w*|question\w*|su(e[ds]?|ing)
    |lawsuit|trial|tried|court|accus\w+|alleg\w+|suspect\w*|suspicion|wanted|convict\w*|acquit\w*|guilty
    |faces?|custody|police)\b
  examples: ["She was arrested for fraud.", "He faces a lawsuit."]
  counterexamples: ["She committed fraud."]

- id: en-finding
  cue: finding
  pattern: \b(convicted|guilty|admitted|confessed|sentenced|jailed|acquitted|cleared|exonerated)\b
  examples: ["She pleaded guilty to charges of fraud."]
  counterexamples: ["She was charged with fraud."]
