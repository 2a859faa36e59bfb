# Applied in order, to a wording whose names and times are slots already.

- id: ko-when
  pattern: 'Sometime_A\S*'
  examples: [Sometime_A에 정전이 났다 => 정전이 났다]

- id: ko-day
  is_figure: true
  pattern: '(?<!\S)(?:지난 )?(?:어제|어젯밤|지난[달주해]|올해|작년|최근|\d{4}년|\d+월)(?: \d+일)?(?:에|의)?(?= )'
  examples: [지난달 발생한 정전 => 발생한 정전]

- id: ko-where
  pattern: 'Somewhere_A(?:에서|에|의)[는도]?(?= |$)'
  examples: [Somewhere_A에서 새들이 죽었다 => 새들이 죽었다]

- id: ko-whose
  pattern: 'Some(?:one| People|where|thing)_A의? (?=\S)'
  examples: [Somewhere_A 주민들이 아프다 => 주민들이 아프다]

- id: ko-who
  pattern: 'Some(?:one| People)_A(?:[이가은는](?= ))'
  gist: 누군가
  examples: [Some People_A이 폐수를 버렸다 => 누군가 폐수를 버렸다]

- id: ko-whom
  pattern: 'Some(?:one| People)_A'
  gist: 어떤 사람
  examples: [Someone_A에게 돈을 줬다 => 어떤 사람에게 돈을 줬다]

- id: ko-place
  pattern: 'Somewhere_A'
  gist: 마을
  examples: [Somewhere_A이 물에 잠겼다 => 마을이 물에 잠겼다]

- id: ko-how-many
  is_figure: true
  pattern: ' (?:\d[\d,]*|수[십백천만]+)여? ?(?:명|마리|곳|건|개|채|대)(?=[이가을를은는]?(?:[ )]|$))'
  examples: [학생 40명이 쓰러졌다 => 학생이 쓰러졌다]
  counterexamples: [5G 기지국]

- id: ko-how-much
  is_figure: true
  pattern: '[\d.]+%\S*'
  examples: [월세가 8% 올랐다 => 월세가 올랐다]
