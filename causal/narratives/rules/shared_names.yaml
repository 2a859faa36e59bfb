- id: abbreviation
  pattern: '^[A-Z0-9-]+s?$'
  examples: [MMR, GMOs, 5G, COVID-19]
  counterexamples: [Norvane]

- id: en-illness-or-technology
  pattern: >-
    (?i:^(?:alzheimer|bitcoin|bluetooth|corona|covid|ebola|internet|lyme|omicron|parkinson|wi-?fi$|wi$|fi$|zika))
  examples: [Covid, Wi-Fi, Ebola]
  counterexamples: [Wigan]

- id: ko-illness-or-technology
  pattern: '^(?:메르스|블루투스|비트코인|사스|알츠하이머|에볼라|에이즈|오미크론|와이파이|인터넷|코로나|파킨슨)'
  examples: [코로나, 와이파이]
  counterexamples: [다온시]
