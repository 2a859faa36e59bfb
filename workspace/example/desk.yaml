# Every place, person, outlet and event here is invented.

owners:
  coast-buzz.example: Tidewater Media
  harbour-flash.example: Tidewater Media
  daily-ripple.example: Tidewater Media

evidence:
  # A rumour, its copies, and a debunk.
  ferry-rumour:
    source: coast-buzz.example
    title: Night ferry goes down off Skerrow
    url: https://coast-buzz.example/night-ferry
    date: "2025-03-10"
    text: &ferry >-
      The Skerrow night ferry sank on Sunday with 200 passengers on board, according to posts
      shared on social media. Relatives have been gathering at the pier since dawn.
  ferry-copy-1:
    source: harbour-flash.example
    title: Ferry disaster off Skerrow
    url: https://harbour-flash.example/ferry-disaster
    date: "2025-03-10"
    text: *ferry
  ferry-copy-2:
    source: daily-ripple.example
    title: Skerrow ferry lost
    url: https://daily-ripple.example/ferry-lost
    date: "2025-03-10"
    text: *ferry
  ferry-debunk:
    source: skerrow-courier.example
    title: Viral ferry video is nine years old
    url: https://skerrow-courier.example/ferry-video
    date: "2025-03-11"
    text: >-
      A viral video claims that the Skerrow night ferry sank on Sunday. That is false.
      The Skerrow night ferry did not sink, and docked at Port Alder on schedule.
      The video was filmed during a rescue drill in 2016.
  ferry-coastguard:
    source: coastguard.example
    title: Weekend incident log
    url: https://coastguard.example/log/2025-03-10
    date: "2025-03-10"
    text: >-
      The Skerrow night ferry completed its Sunday crossing safely, and all its passengers went
      ashore. A storm closed the Port Alder marina on Saturday.
  ferry-fares:
    source: island-business.example
    title: Skerrow ferry fares go up
    url: https://island-business.example/fares
    date: "2025-01-15"
    text: >-
      Fares on the Skerrow ferry rose by 8 percent in January. The operator blamed the price of
      fuel.

  # A real conflict.
  zone-university:
    source: brindle-university.example
    title: Two years of the Brindle clean air zone
    url: https://brindle-university.example/clean-air
    date: "2025-02-04"
    text: >-
      A university study found that the Brindle clean air zone reduced asthma admissions among
      children. The study followed 12,000 pupils for two years.
  zone-health-board:
    source: vale-health-board.example
    title: Review of hospital records
    url: https://vale-health-board.example/review
    date: "2025-02-20"
    text: >-
      Hospital records show that the Brindle clean air zone did not reduce asthma admissions among
      children. Admissions fell just as fast in towns with no zone.
  zone-council:
    source: brindle-council.example
    title: Clean air zone accounts
    url: https://brindle-council.example/accounts
    date: "2025-01-30"
    text: >-
      The Brindle clean air zone opened in 2022. It raised £3.1 million in charges in 2024.

  # A Korean rumour, its copy, and a debunk.
  water-rumour:
    source: bitna-news.example
    title: 나래시 수돗물 비상
    url: https://bitna-news.example/water
    date: "2025-04-02"
    text: &water >-
      온라인에서는 나래시 수돗물에서 수은이 검출됐다는 소문이 퍼지고 있다.
      일부 마트에서는 생수가 동났다.
  water-copy:
    source: issue-moa.example
    title: 나래시 생수 대란
    url: https://issue-moa.example/water
    date: "2025-04-02"
    text: *water
  water-debunk:
    source: narae-ilbo.example
    title: 나래시 수돗물 검사 결과
    url: https://narae-ilbo.example/water-test
    date: "2025-04-03"
    text: >-
      보건환경연구원의 검사 결과 나래시 수돗물에서는 수은이 검출되지 않았다.
      연구원은 정수장 네 곳에서 시료를 채취했다.
  water-works:
    source: narae-city.example
    title: 상수도 사업 현황
    url: https://narae-city.example/works
    date: "2025-02-12"
    text: >-
      나래시는 2024년에 노후 수도관 42km를 교체했다. 나래시의 새 정수장은 2023년에 준공됐다.

  # The answer to the first telling of a story. Nobody has looked into the later ones.
  bees-laboratory:
    source: vale-bee-unit.example
    title: Findings on the Harrowmere hives
    url: https://vale-bee-unit.example/harrowmere
    date: "2025-05-09"
    text: The deaths in Harrowmere were caused by mites, not by the new mast.

to_check:
  - source: islander-talk.example
    author: "@northsound_nell"
    title: They are not telling you about the ferry
    url: https://islander-talk.example/p/48213
    date: "2025-03-11T08:40:00"
    text: |-
      The Skerrow night ferry sank on Sunday. Why is nobody talking about this?

      Fares on the Skerrow ferry rose by 8 percent in January. Insiders say the operator may have skipped its safety inspections.
  - source: brindle-observer.example
    author: Imogen Thale
    title: Mayor hails the clean air zone
    url: https://brindle-observer.example/mayor-clean-air
    date: "2025-03-03"
    text: |-
      The mayor said that the Brindle clean air zone reduced asthma admissions among children. The Brindle clean air zone opened in 2022.

      The Brindle clean air zone raised £9 million in charges in 2024. If the zone is extended, bus fares will fall.
  - source: narae-cafe.example
    author: 물조심
    title: 나래시 주민 필독
    url: https://narae-cafe.example/post/771
    date: "2025-04-03T21:15:00"
    text: |-
      나래시 수돗물에서 수은이 검출됐다. 다들 알고 계셨나요?

      나래시는 2024년에 노후 수도관 42km를 교체했다. 전문가들은 낡은 물탱크가 피부병을 유발할 수 있다고 말했다.
  # One story, told about three places.
  - source: harrowmere-voices.example
    author: "@hive_mind_hattie"
    title: What happened to our bees
    url: https://harrowmere-voices.example/p/912
    date: "2025-05-06"
    text: |-
      Thousands of bees died in Harrowmere because of the new 5G mast. Honey prices rose because of the losses.

      The council denied that the losses were caused by the mast.
  - source: coast-buzz.example
    title: Empty hives in Tolvern
    url: https://coast-buzz.example/empty-hives
    date: "2025-06-17"
    text: Beekeepers say that a 5G mast caused the death of bees in Tolvern.
  - source: issue-moa.example
    title: 다온시 꿀벌이 사라졌다
    url: https://issue-moa.example/bees
    date: "2025-07-02"
    text: 다온시에서 5G 기지국 때문에 꿀벌이 죽었다.
