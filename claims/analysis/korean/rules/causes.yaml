# Causal connectives. docs/events.md gives the format. An earlier rule takes a morpheme from a
# later one.

# An adverb says that its clause follows from the one before.

- id: as-a-result
  form: adverb
  pattern: >-
    ( ^그/MM 결과|바람|탓|여파|영향|덕분/NNG /JKB? (?! +/ )
    | ^이|그|그것|이것/NP|MM 때문/NNB ( 에/JKB )? (?! +/ )
    | ^이|그/NP 로/JKB 인하/VV /EC | ^이/NP 에/JKB 따르/VV 어|어서/EC
    | ^따라서|그래서|그러므로|그리하여/MA )
  examples:
    - 댐이 {무너졌다}. [그 결과] 마을이 <침수됐다>.
    - 가뭄이 {계속됐다}. [이 때문에] 채소 가격이 <올랐다>.
    - 공장이 문을 {닫았다}. [이로 인해] 300명이 일자리를 <잃었다>.
    - 지붕이 {샜다}. [그래서] 학교가 문을 <닫았다>.
    - 댐이 {무너졌고} [그 결과] 마을이 <침수됐다>.
  counterexamples: [경찰이 조사했다. 그 결과는 내일 나온다.]

- id: whereupon
  form: adverb
  pattern: ( ^그러자/MA | ^그러/VV +자/EC )
  strength: ambiguous
  examples: ["요금이 {올랐다}. [그러자] 승객이 <줄었다>."]

# The predicate says that its subject, or else the last sentence, has this cause.

- id: it-is-because
  form: predicate
  pattern: >-
    ( 기/ETN )? [ 때문|탓|덕분|덕택/NN ] ( +이/VCP | +이|은|만/J ( +은/JX )? ^아니/VCN | +으로/JKB ^@appearing_so/VV )
  examples:
    - 이번 <정전>은 {해킹} [때문]이다.
    - <정전>은 {해킹} [때문]이 아니다.
    - 공장은 {파업} [때문]이 아니라 수요 감소 때문에 문을 <닫았다>.
    - <정전>은 해킹 때문이 아니라 {고장} [때문]이다.
    - 채소 가격이 <올랐다>. 가뭄이 {계속됐기} [때문]이다.
    - 집값이 <오른> 것은 금리가 {내렸기} [때문]이다.
    - 집값이 <오른> 이유는 금리가 {내렸기} [때문]이다.
    - <사고>는 {과속} [때문]으로 보인다.

- id: the-cause-is
  form: noun
  pattern: "[ 원인|이유|요인|주범|화근/NNG ] ( +/J | +/VCP )"
  examples:
    - <화재>의 [원인]은 {누전}이다.
    - <사고> [원인]은 {과속}으로 밝혀졌다.
    - "{흡연}은 <폐암>의 주요 [원인]이다."
    - "{누전}이 <화재>의 [원인]으로 지목됐다."
  counterexamples:
    - 경찰은 화재 원인을 조사하고 있다.
    - 사고 원인은 아직 밝혀지지 않았다.
    - 화재의 원인은 무엇인가?

# An ending closes the clause that is the cause.

- id: because
  form: ending
  pattern: 기/ETN [ 때문/NNB ( +에/JKB )? ]
  examples: ["정부가 금리를 {올렸기} [때문에] 집값이 <떨어졌다>."]

- id: owing-to-clause
  form: ending
  pattern: /ETM [ ( ^탓|바람|까닭|이유|여파|영향/NN +에|으로|로/JKB | ^나머지/NNG (?! +/ ) ) ]
  examples:
    - 트럭이 {미끄러지는} [바람에] 도로가 <막혔다>.
    - 수요가 {줄어든} [탓에] 공장이 문을 <닫았다>.

- id: due-to-doing
  form: ending
  pattern: /ETN [ ( +으로/JKB 인하/VV | +에/JKB 따르/VV ) 어|어서/EC ]
  examples: ["금리가 {인상됨[에} 따라] 대출이 <줄었다>."]

- id: since
  form: ending
  pattern: "*므로|기에|길래|느라|느라고/EC"
  examples: ["증거가 {없[으므로]} 사건은 <종결됐다>."]

- id: thanks-to-clause
  form: ending
  pattern: /ETM [ ^덕분|덕|덕택/NNG +에|으로/JKB ]
  kind: enablement
  examples: ["주민들이 일찍 {대피한} [덕분에] 피해가 <줄었다>."]

- id: in-order-to
  form: ending
  pattern: 기/ETN [ 위하/VV 어|어서/EC ]
  kind: purpose
  examples: ["한국은행은 물가를 {잡기} [위해] 금리를 <올렸다>."]

- id: meaning-to
  form: ending
  pattern: 려고|으려고|고자/EC (?! 하|들/V )
  kind: purpose
  examples: ["시는 비용을 {줄이[려고]} 노선을 <없앴다>."]
  counterexamples: [시는 노선을 없애려고 한다.]

- id: and-so
  form: ending
  pattern: "[ 어서|어|라서|라|*니까/EC ] (?! +/ ) (?! /VX )"
  when: [involuntary]
  examples:
    - 비가 많이 {[와서]} 경기가 <취소됐다>.
    - 돈이 {없[어서]} 학교를 <그만뒀다>.
    - 둑이 {무너[져]} 마을이 <침수됐다>.
  counterexamples: [그는 시장에 가서 사과를 샀다., 그는 서울로 올라와 친구를 만났다.]

- id: and-so-another
  form: ending
  pattern: 어서/EC (?! +/ ) (?! /VX )
  when: [new_subject]
  examples:
    - 오염수를 {방류[해서]} 물고기가 <폐사했다>.
    - 기관사가 술에 {취[해서]} 열차가 <탈선했다>.
  counterexamples: [그는 서울에 가서 친구를 만났다.]

- id: with-the-result
  form: ending
  pattern: /ETM [ ^결과/NNG ] (?! +/ )
  strength: ambiguous
  when: [new_subject]
  examples: ["정부가 규제를 {푼} [결과] 투자가 <늘었다>."]
  counterexamples: [경찰이 조사한 결과 불은 부엌에서 났다.]

- id: after-clause
  form: ending
  pattern: /ETM [ ^뒤|후|이후|직후/NNG ]
  strength: sequence
  examples: ["그는 백신을 {맞은} [뒤] <숨졌다>."]

# A postposition follows the noun that is the cause.

- id: because-of
  form: postposition
  pattern: >-
    /N|X|SL|SN ( +의/JKG )? [ ( 때문/NNB ( +에/JKB )? | +로|으로/JKB 인하|말미암/VV /E
    | ^탓|여파|영향/NNG +에|으로|로/JKB | +을|를/JKO 이유/NNG +로/JKB ) ]
  examples:
    - "{가뭄} [때문에] 채소 가격이 <올랐다>."
    - "{폭우}[로 인해] 도로가 <침수됐다>."
    - "{폭우}[로 인한] <피해>가 컸다."
    - "{태풍}의 [영향으로] 항공편이 <결항됐다>."
    - 그는 {건강}[을 이유로] <사퇴했다>.

- id: thanks-to
  form: postposition
  pattern: /N|X|SL ( +의/JKG )? [ ( 덕분|덕|덕택/NNG +에|으로/JKB | +에/JKB 힘입/VV /EC ) ]
  kind: enablement
  examples: ["{백신} [덕분에] 사망자가 <줄었다>.", "{수출}[에 힘입어] 경제가 <성장했다>."]

- id: for-the-sake-of
  form: postposition
  pattern: /N|X [ +을|를/JKO 위하/VV 어|어서/EC ]
  kind: purpose
  examples: ["시는 {안전}[을 위해] 다리를 <폐쇄했다>."]

- id: from-a-mishap
  form: postposition
  pattern: "@mishap/NN ( ^등/NNB )? [ +로|으로/JKB ] (?! +/ ) (?! ^@ending_in|@appearing_so/VV )"
  examples:
    - "{폭우}[로] 도로가 <침수됐다>."
    - 그는 {심장마비}[로] <숨졌다>.
    - 엔진 {결함}[으로] 비행기가 <회항했다>.
  counterexamples: [그는 버스로 출근했다., 작은 불씨가 화재로 번졌다., 경찰은 단순 사고로 보고 있다.]

- id: in-line-with
  form: postposition
  pattern: "@change|@mishap/NNG [ +에/JKB 따르/VV 어|어서|ㄴ/E ]"
  examples: ["금리 {인상}[에 따라] 대출이 <줄었다>.", "{폭염}[에 따른] <피해>가 늘었다."]
  counterexamples: [통계청에 따르면 물가가 올랐다., 요금은 지역에 따라 다르다.]

- id: after
  form: postposition
  pattern: /NNG [ ^후|이후|직후/NNG ]
  strength: sequence
  examples: ["백신 {접종} [후] 두 명이 <숨졌다>."]

# A verb's subject is the cause.

- id: cause
  form: verb
  pattern: 유발하|초래하|야기하|촉발하|유발시키|촉발시키|불러오|불러일으키/VV
  examples:
    - "{흡연}은 <폐암>을 [유발한]다."
    - "{백신}이 <자폐증>을 [유발하]지 않는다."
    - <정전>을 [초래한] {해킹}은 사흘 동안 이어졌다.

- id: bring-about
  form: verb
  pattern: 일으키|낳|가져오/VV
  when: [impersonal]
  examples: ["{누전}이 <화재>를 [일으켰]다."]
  counterexamples: [간호사가 환자를 일으켰다., 그는 우산을 가져왔다., 소가 송아지를 낳았다.]

- id: lead-to
  form: verb
  pattern: +로|으로/JKB /JX? [ 이어지/VV ]
  when: [impersonal]
  examples: ["{가뭄}이 <식량난>으로 [이어졌]다."]
  counterexamples: [이 길은 마을로 이어진다., 비가 사흘째 이어졌다.]

- id: stem-from
  form: verb
  pattern: +에서|에|로부터|으로부터/JKB [ 비롯되|비롯하|기인하/VV ]
  turned: true
  examples: ["<사고>는 {부주의}에서 [비롯됐]다."]

- id: caused-by
  form: verb
  pattern: +에/JKB 의하/VV /EC [ 유발되|촉발되|초래되|야기되|발생하/VV ]
  turned: true
  examples: ["<정전>은 {해킹}에 의해 [발생했]다."]

# Last, since its 어 is also part of longer cues.

- id: whereupon-clause
  form: ending
  pattern: 자|면서|으면서|어/EC (?! +/ ) (?! /VX )
  strength: ambiguous
  when: [new_subject]
  examples:
    - 논란이 {커지[자]} 장관이 <사과했다>.
    - 수요가 {줄[면서]} 가격이 <떨어졌다>.
  counterexamples: [그는 웃으면서 인사했다.]
