# Published effects of responses to misinformation. Most figures come from abstracts.
#
# A finding is one of:
#   change  the relative change of the outcome: -0.25 is a quarter less
#   d       a standardised difference, read as a change in a behaviour that half of people show
# `roles` says which outcomes it measured. A study of intention to share counts as sharing.

martel-2024:
  citation: Martel & Rand 2024, Nature Human Behaviour
  url: https://doi.org/10.1038/s41562-024-01973-x
  design: 21 survey experiments, N = 14,133
  finding: Warning labels cut the sharing of false headlines by 24.7%.
  findings:
    - {action: label, roles: [sharing], change: -0.247}

offer-westort-2024:
  citation: Offer-Westort, Rosenzweig & Athey 2024, Nature Human Behaviour
  url: https://doi.org/10.1038/s41562-023-01810-7
  design: Messenger experiment in Kenya and Nigeria, N = 15,292
  finding: Neither a warning flag nor related articles changed the intention to share false posts.
  findings:
    - {action: label, roles: [sharing], change: 0}
    - {action: fact_check, roles: [sharing], change: 0}

slaughter-2025:
  citation: Slaughter, Peytavin, Ugander & Saveski 2025, PNAS
  url: https://doi.org/10.1073/pnas.2503413122
  design: Synthetic control, 40,078 posts on X
  finding: >-
    After a community note, reposts grew 46.1% less, likes 44.1%, replies 21.9% and views 13.5%.
  findings:
    - {action: fact_check, roles: [sharing], change: -0.461}
    - {action: fact_check, roles: [behaviour], change: -0.441}
    - {action: fact_check, roles: [behaviour], change: -0.219}
    - {action: fact_check, roles: [exposure], change: -0.135}

chuai-2024:
  citation: Chuai et al. 2024, arXiv:2409.08781
  url: https://arxiv.org/abs/2409.08781
  design: Difference-in-differences, 237,677 cascades
  finding: Spread fell by 62.0% after a community note.
  findings:
    - {action: fact_check, roles: [sharing], change: -0.62}

renault-2024:
  citation: Renault, Restrepo Amariles & Troussel 2024, arXiv:2404.02803
  url: https://arxiv.org/abs/2404.02803
  design: Difference-in-differences, about 285,000 notes
  finding: Retweets almost halved after a community note. It is entered as 48% less.
  findings:
    - {action: fact_check, roles: [sharing], change: -0.48}

schmid-2019:
  citation: Schmid & Betsch 2019, Nature Human Behaviour
  url: https://doi.org/10.1038/s41562-019-0632-4
  design: Pooled experiments, N = 1,773
  finding: Rebutting a science denier moved the audience's intention by g = 0.57.
  findings:
    - {action: counter_message, roles: [behaviour], d: -0.57}

chan-2023:
  citation: Chan & Albarracín 2023, Nature Human Behaviour
  url: https://doi.org/10.1038/s41562-023-01623-8
  design: Meta-analysis of 245 effects, N = 53,320
  finding: Corrections moved false beliefs about science by d = 0.11, which may be no effect.
  findings:
    - {action: counter_message, roles: [behaviour], d: -0.11}

lu-2023:
  citation: Lu et al. 2023, Journal of Medical Internet Research
  url: https://doi.org/10.2196/49255
  design: Meta-analysis of 42 studies, N = 42,530
  finding: Inoculation made misinformation less credible, by d = 0.36, and by 0.19 two weeks on.
  findings:
    - {action: prebunk, roles: [behaviour], d: -0.36}
    - {action: prebunk, roles: [behaviour], d: -0.19}

athey-2023:
  citation: Athey et al. 2023, preprint
  url: https://doi.org/10.2139/ssrn.4489759
  design: Experiment, N = 8,684
  finding: A text-message course cut the intention to share misinformation from 63.9% to 45.8%.
  findings:
    - {action: prebunk, roles: [sharing], change: -0.283}

thero-vincent:
  citation: Théro & Vincent, Information Processing & Management
  url: https://doi.org/10.1016/j.ipm.2021.102804
  design: Observational, Facebook, 2019 to 2020
  finding: >-
    Engagement per post of repeat offenders fell by 43%, 62% and about 25% in three sets of pages,
    and by 3% and 2% in two sets of groups.
  findings:
    - {action: downrank, roles: [sharing, behaviour], change: -0.43}
    - {action: downrank, roles: [sharing, behaviour], change: -0.62}
    - {action: downrank, roles: [sharing, behaviour], change: -0.25}
    - {action: downrank, roles: [sharing, behaviour], change: -0.03}
    - {action: downrank, roles: [sharing, behaviour], change: -0.02}
