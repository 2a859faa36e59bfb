# A wish is an event's motive only where the event is the very thing that was wished for.

- id: en-wishing
  lemmas: [want, wish, hope, long, need, crave]
  examples: [Ron wanted a van.]
  counterexamples: [Ron sold a van.]

- id: ko-wishing
  lemmas: [원하다, 바라다]
  examples: [민수는 트럭을 원했다.]
  counterexamples: [민수는 트럭을 팔았다.]
