# Applied in order, to a wording whose names and times are slots already.

- id: en-when
  pattern: '(?i)(?:\b(?:on|in|at|since|during|for|by) )?Sometime_A'
  examples: [the lights failed on Sometime_A => the lights failed]

- id: en-day
  is_figure: true
  pattern: >-
    (?:^| )(?:(?:[Oo]n|[Ll]ast) (?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day(?: night| morning)?|[Ii]n
    (?:(?:19|20)\d\d|January|February|March|April|May|June|July|August|September|October|November|December)|(?:[Ll]ast|[Tt]his)
    (?:night|week|month|year)|[Yy]esterday)\b(?!['’])
  examples: [a power cut on Friday => a power cut, the floods last year => the floods]
  counterexamples: [last year's floods]

- id: en-where
  pattern: >-
    (?i)\b(?:in|at|near|across|off|around|outside|throughout|of|from)
    (?:Somewhere_A(?!['’]s)|the Somewhere_A$)
  examples: [shops in Somewhere_A closed => shops closed, the fire at Somewhere_A => the fire]
  counterexamples: [the fire at the Somewhere_A depot]

- id: en-whose
  pattern: "(?:the )?Some(?:one| People|where|thing)_A(?:'s|’s)"
  gist: the
  examples: [Some People_A's factory => the factory]

- id: en-which
  pattern: '(?i)\b(the|an?|new|old) Some(?:one| People|where|thing)_A (?!(?:[a-z]+ed|was|is)\b)(?=[a-z])'
  gist: '\1 '
  examples: [the Somewhere_A ferry sank => the ferry sank]

- id: en-aim
  pattern: '^(?:in order|so as) (?=to )'
  examples: [in order to cut costs => to cut costs]

- id: en-of-whom
  pattern: ' of Some(?:one| People)_A$'
  examples: [the victory of Someone_A => the victory]

- id: en-who
  pattern: '(?:the )?Some(?:one| People|thing)_A'
  gist: someone
  examples: [Some People_A dumped waste => someone dumped waste]

- id: en-place
  pattern: '(?:the )?Somewhere_A'
  gist: the town
  examples: [Somewhere_A was flooded => the town was flooded]

- id: en-how-many
  is_figure: true
  pattern: >-
    (?i)(?<![\w$£€.,])(?:(?:about|over|at least|more than|nearly) )?(?:\d[\d,.]*|two|three|four|five|six|seven|eight|nine|ten|twelve|twenty|many|several|(?:dozens|hundreds|thousands|scores|millions)
    of) (?=[a-z]{2})(?!percent|per cent|\w+ ago|(?:second|minute|hour|day|week|month|year)s)
  examples: [hundreds of birds died => birds died, over 40 pupils fell ill => pupils fell ill]
  counterexamples: [a 5G mast, $20 each, two summers ago]

- id: en-how-much
  is_figure: true
  pattern: ' by [\d.]+ ?(?:%|percent|per cent)'
  examples: [rents rose by 8 percent => rents rose]
