# The first rule that fits decides. An event that none fits is an event.

- id: ko-feeling-word
  aspect: feeling
  lemmas: &feelings
    [걱정, 걱정되다, 걱정하다, 겁, 겁나다, 격분하다, 공포, 괴롭다, 궁금하다, 기쁘다, 기뻐하다, 기쁨, 놀라다,
     당황하다, 두려움, 두려워하다, 두렵다, 만족하다, 목마르다, 무서워하다, 무섭다, 미워하다, 바라다,
     배고프다, 부끄럽다, 분노, 분노하다, 불만, 불신, 불안, 불안감, 불안하다, 불안해하다, 뿌듯하다,
     사랑하다, 속상하다, 슬퍼하다, 슬프다, 슬픔, 실망, 실망하다, 싫어하다, 싶다, 안도하다, 앙심, 억울하다,
     외롭다, 욕심, 우려, 우려하다, 원하다, 원한, 자랑스럽다, 절망하다, 좋아하다, 즐겁다, 질투, 질투하다,
     짜증, 피곤하다, 행복하다, 화나다, 후회하다]
  examples: [농민들은 가뭄을 두려워했다., 주민들이 분노했다.]
  counterexamples: [농민들은 보리를 심었다.]

- id: ko-feeling-complement
  aspect: feeling
  lemmas: [나다, 내다, 느끼다, 먹다, 빠지다, 떨다, 품다, 커지다, 받다, 생기다]
  complements: [화, 겁, 공포, 두려움, 분노, 불만, 불안, 불안감, 슬픔, 앙심, 욕심, 원한, 짜증, 충격]
  examples: [세입자들은 화가 났다., 주민들이 공포에 빠졌다.]
  counterexamples: [창고에서 불이 났다.]

- id: ko-being-somewhere
  aspect: place
  lemmas: [있다, 계시다, 살다, 머물다, 머무르다, 거주하다, 위치하다]
  roles: {who: [subject], where: [에, 에서]}
  examples: [조사관은 부산에 있었다.]
  counterexamples: [조사관은 부산에 갔다.]

- id: ko-having
  aspect: possession
  lemmas: [가지다, 갖다, 보유하다, 소유하다, 소지하다, 지니다, 있다, 없다]
  examples: [관리인은 열쇠를 가지고 있었다., 민수는 돈이 없었다.]
  counterexamples: [관리인은 열쇠를 찾았다.]

- id: ko-being-so
  aspect: attribute
  tags: [ADJ]
  examples: [다리가 약했다.]
  counterexamples: [다리가 무너졌다.]
