# Verbs that leave it to a noun to say what happened. That noun never becomes a slot.

- id: en-happening
  lemmas: [begin, happen, occur, suffer, undergo, develop, contract]
  examples: [An explosion occurred.]
  counterexamples: [A boiler exploded.]

- id: ko-happening
  lemmas: [걸리다, 겪다, 나다, 당하다, 발생하다, 벌어지다, 생기다, 일어나다, 입다]
  examples: [창고에서 불이 났다.]
  counterexamples: [창고가 무너졌다.]
