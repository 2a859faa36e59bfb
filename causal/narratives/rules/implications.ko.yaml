# Only what the words themselves mean. For each dimension, the first rule that fits is used.

- id: ko-about-to-leave
  dimension: 3
  lemmas: &leaving [떠나다, 탈출하다, 출발하다, 벗어나다]
  roles: &left {who: [subject], where: [에서, patient]}
  idioms: &no_place [세상, 여행, 위기, 위험, 잠, 결론, 합의, 협상, 수사]
  says: "{who:은} {where}에 있다"
  examples: [가족들이 부산을 떠났다. => 가족들은 부산에 있다]
  counterexamples: [노인이 세상을 떠났다.]

- id: ko-at
  dimension: 3
  roles: {who: [subject person, subject group, subject name], where: [에서 place]}
  says: "{who:은} {where}에 있다"
  examples: [주민들이 부산에서 계약서를 썼다. => 주민들은 부산에 있다]
  counterexamples: [주민들이 3월에 계약서를 썼다.]

- id: ko-parting-with
  dimension: 4
  lemmas: [건네다, 기부하다, 넘기다, 매각하다, 버리다, 사용하다, 잃어버리다, 주다, 판매하다, 팔다]
  roles: {who: [agent], what: [patient thing]}
  idioms: &intangible
    [감동, 검사, 경고, 기회, 도움, 부담, 비난, 비판, 상처, 수술, 스트레스, 영향, 오해, 의심, 인기, 전화,
     조사, 주목, 질문, 처벌, 충격, 치료, 판정, 피해, 호감, 희망]
  says: "{who}에게 {what:이} 있다"
  examples: [민수는 트럭을 팔았다. => 민수에게 트럭이 있다]
  counterexamples: [태풍이 피해를 주었다., 민수는 트럭을 팔지 않았다.]

- id: ko-mending
  dimension: 5
  lemmas: [고치다, 수리하다, 복구하다, 재건하다]
  roles: {what: [patient]}
  says: "{what:은} 망가진 상태다"
  examples: [직원들이 펌프를 수리했다. => 펌프는 망가진 상태다]

- id: ko-reopening
  dimension: 5
  lemmas: [재개장하다, 재개통하다, 재개통되다]
  roles: {what: [patient, subject]}
  says: "{what:은} 닫힌 상태다"
  examples: [공원이 재개장했다. => 공원은 닫힌 상태다]

- id: ko-waking
  dimension: 5
  lemmas: [깨우다]
  roles: {who: [patient]}
  says: "{who:은} 잠든 상태다"
  examples: [엄마가 아이를 깨웠다. => 아이는 잠든 상태다]

- id: ko-putting
  dimension: 8
  lemmas: [가져가다, 넣다, 놓다, 데려가다, 두다, 버리다, 보내다, 싣다, 옮기다, 이송하다]
  roles: {who: [patient], where: [에 place, 에 thing, 로, 으로]}
  idioms: [실행, 행동, 염두, 중점]
  says: "{who:은} {where}에 있다"
  examples: [직원들이 상자를 창고로 옮겼다. => 상자는 창고에 있다]
  counterexamples: [직원들이 계획을 실행에 옮겼다.]

- id: ko-going
  dimension: 8
  lemmas: [가다, 달려가다, 대피하다, 도착하다, 돌아가다, 돌아오다, 들어가다, 들어오다, 오다, 이동하다,
           이사하다, 입국하다, 방문하다]
  roles: {who: [subject], where: [에 place, 로 place, 으로 place, 에 thing, patient place]}
  idioms: *no_place
  says: "{who:은} {where}에 있다"
  examples: [민수는 부산에 갔다. => 민수는 부산에 있다]
  counterexamples: [민수는 부산에 가고 싶었다., 노조는 협상에 들어갔다., 민수는 부산에 가려고 했다.]

- id: ko-leaving
  dimension: 8
  lemmas: *leaving
  roles: *left
  idioms: *no_place
  says: "{who:은} {where}에 없다"
  ends: true
  examples: [가족들이 부산을 떠났다. => 가족들은 부산에 없다]

- id: ko-being-given
  dimension: 9
  lemmas: [건네다, 기부하다, 넘기다, 매각하다, 선물하다, 주다, 지급하다, 판매하다, 팔다]
  roles: {who: [에게, 한테, 께], what: [patient]}
  idioms: *intangible
  says: "{who}에게 {what:이} 있다"
  examples: [민수는 지영에게 열쇠를 주었다. => 지영에게 열쇠가 있다]

- id: ko-getting
  dimension: 9
  lemmas: [구매하다, 구입하다, 매입하다, 받다, 빌리다, 사다, 사들이다, 압수하다, 얻다, 인수하다, 확보하다, 훔치다]
  roles: {who: [agent], what: [patient]}
  idioms: *intangible
  says: "{who}에게 {what:이} 있다"
  examples: [민수는 트럭을 샀다. => 민수에게 트럭이 있다]
  counterexamples: [민수는 조사를 받았다., "민수가 트럭을 사면 이사할 것이다."]

- id: ko-losing
  dimension: 9
  lemmas: [기부하다, 매각하다, 분실하다, 잃다, 잃어버리다, 팔다]
  roles: {who: [agent], what: [patient]}
  says: "{who}에게 더는 {what:이} 없다"
  ends: true
  examples: [민수는 열쇠를 잃어버렸다. => 민수에게 더는 열쇠가 없다]

- id: ko-dying
  dimension: 10
  lemmas: [죽다, 사망하다, 숨지다, 폐사하다]
  roles: {who: [subject]}
  says: "{who:은} 죽은 상태다"
  examples: [꿀벌이 죽었다. => 꿀벌은 죽은 상태다]

- id: ko-killing
  dimension: 10
  lemmas: [죽이다, 살해하다, 살처분하다]
  roles: {who: [patient]}
  says: "{who:은} 죽은 상태다"
  examples: [농장주가 닭을 죽였다. => 닭은 죽은 상태다]

- id: ko-damaging
  dimension: 10
  lemmas: [깨지다, 무너지다, 부서지다, 부수다, 붕괴되다, 붕괴하다, 파괴되다, 파괴하다, 파손되다]
  roles: {what: [patient, subject]}
  says: "{what:은} 망가진 상태다"
  examples: [방파제가 무너졌다. => 방파제는 망가진 상태다]

- id: ko-hurting
  dimension: 10
  lemmas: [다치다, 부상하다, 부상당하다]
  roles: {who: [subject]}
  says: "{who:은} 다친 상태다"
  examples: [인부가 다쳤다. => 인부는 다친 상태다]

- id: ko-arresting
  dimension: 10
  lemmas: [구속되다, 구속하다, 체포되다, 체포하다]
  roles: {who: [patient, subject]}
  says: "{who:은} 붙잡힌 상태다"
  examples: [경찰이 운전자를 체포했다. => 운전자는 붙잡힌 상태다]

- id: ko-staying
  dimension: 8
  only_later: true
  lemmas: [있다, 머물다, 머무르다]
  roles: {who: [subject], where: [에 place]}
  says: "{who:은} {where}에 있다"
  examples: [조사관은 부산에 있었다. => 조사관은 부산에 있다]

- id: ko-owning
  dimension: 9
  only_later: true
  lemmas: [가지다, 갖다, 보유하다, 소유하다, 소지하다]
  roles: {who: [agent], what: [patient]}
  idioms: [관심, 만남, 시간, 의문, 회견, 회담, 회의]
  says: "{who}에게 {what:이} 있다"
  examples: [관리인은 열쇠를 소지했다. => 관리인에게 열쇠가 있다]
