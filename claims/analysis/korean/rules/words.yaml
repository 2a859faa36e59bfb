# Classes of words. Patterns name one as @id, and the code asks for one by its id.
# A * stands for any letters. A verb is listed by its stem, without 다.

# Who speaks
- id: person
  words: >-
    *씨 *장관 *차관 *의원 *대통령 *총리 *대표 *교수 *박사 *위원장 *위원 *회장 *사장 시장 *지사 *군수 *청장
    *총장 *원장 *소장 *국장 *과장 *팀장 *부장 *실장 *처장 *단장 *의장 *교장 *서장 *센터장 *총재 *대변인
    *관계자 *당국자 *소식통 *연구원 *변호사 *검사 *판사 *기자 *감독 *선수 *후보 *후보자 *대사 *주석 *수석
    *비서관 *보좌관 *사령관 *책임자 *담당자 *작가 *목사 *스님 *교황 *국왕 *유튜버 *블로거
  examples: [김 장관은 사퇴했다.]
- id: speaker
  words: >-
    @person 그 그녀 그들 이들 나 저 우리 저희 누구 아무 *측 *정부 *당국 *경찰 *검찰 *법원 *재판부 *위원회 *협회 *연합
    *단체 *조합 *노조 *기구 *기관 *재단 *본부 *센터 *연구소 *연구진 *의료진 *팀 *조사단 *대표단 *전문가 *학자
    *과학자 *분석가 *평론가 *활동가 *목격자 *피해자 *피의자 *용의자 *제보자 *운전자 *소비자 *이용자 *지지자
    *참가자 *응답자 *작성자 *피고인 *변호인 *증인 *주민 *시민 *국민 *유족 *가족 *누리꾼 *네티즌 *직원 *교사
    *의사 *학생 *사람 *남성 *여성 *회사 *업체 *기업 *업계 *학계 *은행 *공사 *공단 *대학 *학교 *병원 *언론
    *매체 *신문 *일보 *방송 *통신 *뉴스 *외신 *보고서 *논문 *성명 *게시물 *게시글 *영상 *당 *청 *부 *처 *국
    *군 *원 *회 *사 *관 야권 여권 시 도 구 *시청 *의회 국회 청와대 대통령실 백악관 합참 *소속사 *제조사 *항공사 일각 일부 *연구 *조사
  examples: [경찰은 범인을 잡았다고 밝혔다.]
- id: no_speaker
  words: >-
    *수사 *행사 *인사 *역사 *발사 *심사 *이사 *지원 *인원 *자원 *공원 *재원 *전원 *만원 *억원 *조원 *0원 원 *기회 *대회
    *사회 *집회 *여부 *내부 *외부 *기부 피부 공부 *거부 *수당 *식당 상처 *대처 *요청 *신청 *습관 *보관 *귀국 *출국 *입국
    날씨 솜씨 글씨 불씨
  examples: [수사가 시작되자 그는 출국했다.]
- id: body
  words: "*부 *청 *위원회 *당국 *측 *경찰 *검찰 청와대 대통령실 백악관"
  examples: [국방부에서는 요청을 거절했다.]
- id: spokesperson
  words: 관계자 당국자 대변인 측 고위 고위급 핵심 한 복수의 익명의 업계
  examples: [교육부 관계자는 제도를 바꾸겠다고 말했다.]
- id: share
  words: "*% *퍼센트 절반 과반 과반수 대부분 대다수 다수 상당수 이상"
  examples: [응답자의 62%가 물가가 높다고 답했다.]
- id: landmark
  words: "*댐 *대교 *터널 *공항 *공장 *발전소 *경기장 *미술관 *박물관 *병원 *대학교 *은행 *호텔 *공원"
  examples: [카스텔 댐은 칠레에 있다.]
- id: surname
  words: >-
    김 이 박 최 정 강 조 윤 장 임 한 오 서 신 권 황 안 송 류 유 전 홍 고 문 양 손 배 백 허 남 심 노 하 곽 성
    차 주 우 구 민 진 나 엄 채 원 천 방 공 현 함 변 염 여 추 도 석 선 설 길 표 반
  examples: [김 장관은 사퇴했다.]
- id: first_person
  words: "@first_person_singular @first_person_plural 자신 본인"
  examples: [우리는 돈을 받지 않았다.]
- id: first_person_singular
  words: 나 저 내 제
  examples: [나는 돈을 받지 않았다.]
- id: first_person_plural
  words: 우리 저희
  examples: [우리는 돈을 받지 않았다.]
- id: third_person
  words: 그 그녀
  examples: [그는 사퇴했다.]

# Pointing back
- id: anaphor
  words: 이 이것 이거 그것 그거 이것들
  examples: [이는 사실이 아니다.]
- id: demonstrative
  words: 이 해당
  examples: [2019년에 문을 연 이 병원은 병상이 500개다.]
- id: other
  words: 다른 다르 하나
  examples: [또 다른 공장이 문을 닫았다.]
- id: pointing
  words: 이 그 해당 이런 그런 이러하 그러하 이렇 그렇 같 이같 위 관련
  examples: [해당 주장은 거짓이다.]
- id: checking
  words: 결과 확인결과 조사결과 취재결과
  examples: [확인 결과 사실이 아니었다.]
- id: report
  words: >-
    *주장 *소문 *루머 *의혹 *보도 *내용 *영상 *게시물 *게시글 글 *기사 *발언 말 *이야기 얘기 *소식 *혐의
    *정보 *지적 *발표 *괴담 *사실 *입장 *결과 *증거 전언 *메시지 *문자
  examples: [이 소문은 거짓이다.]
- id: record
  words: "*자료 *통계 *보고서 *기록 *문건 *문서 *판결문 *공소장 *현황 *집계 *조사 *설명 *증언 *진술 *취재 *지침"
  examples: [통계청 자료를 보면 출산율은 0.72명이다.]
- id: connective
  words: >-
    그러나 하지만 그런데 그렇지만 그리고 또 또한 한편 다만 반면 반면에 아울러 게다가 더구나 따라서 그래서 그러자
    그러면서 이어 이어서 특히 즉 결국 실제로 근데 그럼에도 이에 단 참고로
    이외에도 이밖에 이밖에도 그리하여 그러므로 그러니까 허나 이로써 나아가 한편으로 한편으로는 속보 단독 긴급
  examples: [그러나 값은 올랐다.]
- id: continuation
  words: 이어 이어서 또 또한 그러면서 아울러 다만 특히 그러면서도
  examples: [또 예산을 늘렸다.]

- id: correlative
  words: 비록 만약 만약에 만일 설령 가령 혹시
  examples: [비록 값은 내렸지만 판매는 줄었다.]

# Adverbials
- id: calendar
  words: 지난 오는 앞선
  examples: [지난 3월 값이 올랐다.]
- id: relational
  words: 대상 기준 중심 상대 계기 이유 바탕 토대 근거 목표 시작 끝 기점 조건 전제 주제 목적 전후 배경 명분 빌미
  examples: [주민을 대상으로 조사했다.]
- id: time
  words: >-
    @day *0년 *1년 *2년 *3년 *4년 *5년 *6년 *7년 *8년 *9년 *0월 *1월 *2월 *3월 *4월 *5월 *6월 *7월 *8월 *9월
    *0시 *1시 *2시 *3시 *4시 *5시 *6시 *7시 *8시 *9시 *0분 *5분 *분께 *시께 *분쯤 *시쯤 *분경 *시경
    올해 지난해 작년 내년 재작년 지난달 이달 지난주 최근 현재 당시 지금 오전 오후 새벽 아침 저녁 밤 낮 그동안
    향후 당초 매년 매일 요즘
  examples: [지난해 물가가 올랐다.]
- id: day
  words: "*0일 *1일 *2일 *3일 *4일 *5일 *6일 *7일 *8일 *9일 *요일 이날 오늘 어제 내일 전날 그제"
  examples: [정부는 3일 대책을 냈다.]
- id: adverbial_noun
  words: 뒤 후 이후 직후 이전 직전 동안 중 도중 때 가운데 이래 이외 외 대신 만큼 결과 사실상 각각 직접
  examples: [회의 직후 장관이 떠났다.]
- id: degree
  words: 가장 매우 아주 너무 더 더욱 덜 훨씬 제일 거의 약 및 또는 혹은
  examples: [가장 큰 도시다.]
- id: venue
  words: >-
    *회견 *브리핑 *인터뷰 *성명 *성명서 *논평 *보고서 *자료 *회의 *간담회 *연설 *통화 *담화 *방송 *트위터
    *페이스북 *블로그 *홈페이지 *SNS *유튜브 *온라인 *인터넷 *커뮤니티 *청문회 *국정감사 *토론회 *기자 *판결문
    *논문 *서한 *자리 *입장문 *취재진 일각
  examples: [장관은 기자회견에서 사과했다.]
- id: postposition
  words: >-
    대하어 대하어서 대하ㄴ 관하어 관하어서 관하ㄴ 따르어 따르어서 따르ㄴ 따르면 의하어 의하어서 의하ㄴ 의하면
    통하어 통하어서 통하ㄴ 비하어 비하어서 비하면 인하어 인하어서 인하ㄴ 불구하고 관련하어 관련하어서 비롯하어
    비롯하ㄴ 무릅쓰고 향하어 걸치어 앞서어 위하ㄴ 위하어 위하어서
  examples: [사고에 대해 사과했다.]
- id: concerning
  words: 대하 관하 관련하 관련
  examples: [사고에 대해 사과했다.]
- id: hardship
  words: >-
    *반대 *우려 *논란 *경고 *만류 *비판 *비난 *노력 *반발 *항의 *해명 *사과 *호소 *요청 *권고 *압박 *제재 *규제 *단속
    *대책 *악천후 *부진 *불황 *침체 *악재 *적자 *위기 *부상 *고령 *인상 *인하 *상승 *하락 *감소 *증가 *날씨 *추위
    *더위 폭우 폭설 폭염 한파 강풍 태풍 가뭄 장마 빗속 어려움
  examples: [강풍에도 여객선은 출항했다.]
- id: wh
  words: 왜 누구 무엇 뭐 어디 언제 어떻 어떻게 어떤 어느 얼마 얼마나 얼만큼 얼마만큼 몇 무슨
  examples: [왜 늦었는지 물었다.]

# Particles and endings
- id: topic_particle
  words: 은 는 ㄴ 란 이란
  examples: [물가는 올랐다.]
- id: focus_particle
  words: 도 만 조차 마저
  examples: [임금도 올랐다.]
- id: likewise
  words: 역시 또한
  examples: [임금 역시 올랐다.]
- id: quotative
  words: >-
    *다고 *라고 *다며 *라며 *다면서 *라면서 *다는 *라는 *단 란 *다던 *라던 *대 *대요 *래요 *답니다 *랍니다
    라 래 *다더라 *다던데 *다는데 *다네 *다네요
  examples: [물가가 올랐다고 말했다.]
- id: unassertive
  words: "*자 *자고 *자며 *자는 *냐 *냐고 *냐며 *냐는 *까 *세요 *시오 *어라 *나요 *는가 *ㄴ가 기"
  examples: [함께 가자고 말했다.]

# Kinds of predicate
- id: saying
  words: >-
    말하 밝히 전하 발표하 설명하 덧붙이 강조하 지적하 보도하 언급하 답하 대답하 답변하 알리 경고하 진술하 증언하
    보고하 평가하 분석하 선언하 공지하 통보하 공개하 이야기하 얘기하 털어놓 신고하 적 소개하 역설하
    발언하 응답하 공표하 공시하 서술하 기술하 명시하 토로하 귀띔하 호언하 호소하 장담하 단언하 공언하 지목하 꼬집
  examples: [장관은 값이 올랐다고 말했다.]
- id: existence
  words: 있 없
  examples: [활주로가 있다.]
- id: factive
  words: 알 모르 깨닫 알아차리 눈치채 후회하 숨기 감추 은폐하 묵인하 간과하 기억하 인지하 잊
  examples: [당국은 공장이 폐수를 버렸다는 사실을 몰랐다.]
- id: forgoing
  words: 거부하 거절하 포기하 잊 잊어버리 깜빡하 빠뜨리 게을리하 소홀히하
  examples: [회사는 설비를 점검하는 것을 잊었다.]
- id: ongoing
  words: "*중 예정"
  examples: [경찰이 조사 중인 사건이다.]
- id: enveloping
  words: 있 때문 것 중 셈
  examples: [값이 오르고 판매가 줄기 때문이다.]
- id: suffering
  words: 당하 입 겪
  examples: [주민들이 피해를 입었다.]
- id: among
  words: 중 가운데
  examples: [열 명 중 네 명이 찬성했다.]
- id: knowing
  words: 모르 알
  examples: [이유를 모르겠다.]
- id: attendant
  words: 타 들 입 가지 갖 두 놓 앞두 데리 끌 몰 싣 쓰 받 보 듣 열 무릅쓰 제치 꺾 삼
  examples: [그는 버스를 타고 학교를 찾았다.]
- id: stative
  words: 있 없 싶 계시
  examples: [활주로가 있다.]
- id: negative_auxiliary
  words: 않 못하 아니하
  examples: [값이 오르지 않았다.]
- id: attributive
  words: 적
  examples: [일방적인 결정이다.]
- id: passive
  words: "*되 *지 *받 *당하 보이 나오 나타나 드러나 불리 들리"
  examples: [결과가 발표됐다.]
- id: appearing
  words: 출연하 출석하 인용하 언급하
  examples: [그는 법정에 출석해 사과했다.]
- id: voicing
  words: 하 밝히 내 내놓 펴 펼치 보이 전하 남기 올리 제기하 발표하 내리 표하 표명하 내비치 고수하 되풀이하 덧붙이
  examples: [야당은 반대한다는 입장을 밝혔다.]
- id: undergoing
  words: "받 부인하 인정하 시인하 반박하 일축하 휩싸이 사 없 있 *되 *당하 *받 넘기"
  examples: [그는 돈을 훔친 혐의를 받는다.]
- id: charging
  words: 구속하 체포하 기소하 입건하 검거하 송치하 고발하 고소하 조사하 붙잡
  examples: [경찰은 돈을 훔친 혐의로 직원을 체포했다.]
