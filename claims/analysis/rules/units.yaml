# What a number measures. `signs` stand before it, `en` and `ko` after it. Metric units are
# converted with `times`; others keep their own symbol, since a conversion is rounded in print.
# An example holds one quantity, which has the rule's symbol.

- {id: percent, symbol: "%", en: ["%", percent, per cent, pct], ko: ["%", 퍼센트, 프로], examples: [61 percent, 61%였다]}
- {id: points, symbol: pp, en: [percentage points, percentage point, "% points", pp], ko: ["%포인트", "% 포인트", "%p", "%P", 퍼센트포인트, 퍼센트 포인트], examples: [2 percentage points, 0.5%p 올랐다]}
- {id: times, symbol: x, en: [times, fold], ko: [배], examples: [three times, 두 배로]}

- {id: dollar, symbol: USD, signs: [US$, $, USD], en: [dollars, dollar, US dollars, U.S. dollars, USD], ko: [달러, 불], examples: [$5, 5 dollars, 5달러를]}
- {id: australian-dollar, symbol: AUD, signs: [A$, AU$, AUD], en: [Australian dollars], ko: [호주달러], examples: [A$5]}
- {id: canadian-dollar, symbol: CAD, signs: [C$, CA$, CAD], en: [Canadian dollars], ko: [캐나다달러], examples: [C$5]}
- {id: euro, symbol: EUR, signs: [€, EUR], en: [euros, euro], ko: [유로], examples: [€5m, 5유로]}
- {id: sterling, symbol: GBP, signs: [£, GBP], en: [pounds sterling], examples: [£350m]}
- {id: won, symbol: KRW, signs: [₩, ￦, KRW], en: [won, Korean won], ko: [원], examples: [2 trillion won, 2조 4천억 원]}
- {id: yen, symbol: JPY, signs: [¥, JPY], en: [yen], ko: [엔], examples: [500 yen, 500엔]}
- {id: yuan, symbol: CNY, signs: [CNY, RMB], en: [yuan], ko: [위안], examples: [500 yuan, 500위안]}
- {id: rupee, symbol: INR, signs: [₹, Rs., Rs, INR], en: [rupees], ko: [루피], examples: [Rs 5 crore]}

- {id: kilometre, symbol: m, times: 1000, en: [km, kilometres, kilometers, kilometre, kilometer], ko: [km, ㎞, 킬로미터], examples: [5 km, 5㎞를]}
- {id: metre, symbol: m, en: [m, metres, meters, metre, meter], ko: [m, 미터], examples: [5 metres, 5m의]}
- {id: centimetre, symbol: m, times: 0.01, en: [cm, centimetres, centimeters], ko: [cm, ㎝, 센티미터], examples: [5 cm]}
- {id: millimetre, symbol: m, times: 0.001, en: [mm, millimetres, millimeters], ko: [mm, ㎜, 밀리미터], examples: [5mm]}
- {id: mile, symbol: mi, en: [miles, mile], ko: [마일], examples: [a 5-mile road]}
- {id: foot, symbol: ft, en: [feet, foot, ft], ko: [피트], examples: [5 feet]}
- {id: inch, symbol: in, en: [inches, inch], ko: [인치], examples: [5 inches]}
- {id: square-kilometre, symbol: m², times: 1000000, en: [km², km2, sq km, square kilometres, square kilometers], ko: [㎢, km², 제곱킬로미터], examples: [5 square kilometres]}
- {id: hectare, symbol: m², times: 10000, en: [hectares, hectare, ha], ko: [ha, 헥타르], examples: [5 hectares]}
- {id: square-metre, symbol: m², en: [m², square metres, square meters], ko: [㎡, m², 제곱미터], examples: [84㎡의]}
- {id: acre, symbol: acre, en: [acres, acre], ko: [에이커], examples: [5 acres]}
- {id: kilometres-an-hour, symbol: km/h, en: [km/h, kph, kilometres per hour, kilometers per hour], ko: [km/h, ㎞/h], examples: [50 km/h]}
- {id: miles-an-hour, symbol: mph, en: [mph, miles per hour], examples: [50 mph]}

- {id: tonne, symbol: kg, times: 1000, en: [tonnes, tonne, tons, ton, metric tons], ko: [t, 톤], examples: [5 tonnes, 5톤의]}
- {id: kilogram, symbol: kg, en: [kg, kilograms, kilogram, kilos], ko: [kg, ㎏, 킬로그램], examples: [5kg]}
- {id: gram, symbol: kg, times: 0.001, en: [g, grams, gram], ko: [g, 그램], examples: [5 grams]}
- {id: milligram, symbol: kg, times: 0.000001, en: [mg, milligrams], ko: [mg, ㎎, 밀리그램], examples: [5 mg]}
- {id: pound, symbol: lb, en: [lb, lbs], examples: [5 lbs]}
- {id: litre, symbol: L, en: [litres, liters, litre, liter], ko: [L, ℓ, 리터], examples: [5 litres]}
- {id: millilitre, symbol: L, times: 0.001, en: [ml, mL], ko: [ml, mL, ㎖], examples: [5 ml]}
- {id: celsius, symbol: °C, en: [°C, ° C, ℃, degrees Celsius, degrees C], ko: [°C, ℃], examples: [1.5°C, 35℃를]}
- {id: fahrenheit, symbol: °F, en: [°F, ° F, degrees Fahrenheit, degrees F], examples: [90 degrees Fahrenheit]}
- {id: degree, symbol: °, en: [°, degrees, degree], ko: [도, °], examples: [two degrees, 35도까지]}
- {id: parts-per-million, symbol: ppm, en: [ppm, parts per million], ko: [ppm], examples: [400 ppm]}
- {id: gigawatt, symbol: W, times: 1000000000, en: [GW, gigawatts], ko: [GW, 기가와트], examples: [2 GW]}
- {id: megawatt, symbol: W, times: 1000000, en: [MW, megawatts], ko: [MW, ㎿, 메가와트], examples: [2 megawatts]}

- {id: decades, symbol: yr, times: 10, en: [decades, decade], examples: [two decades]}
- {id: years, symbol: yr, en: [years, year], ko: [년, 세, 살, 주년], examples: [a 40-year-old, 3년간, 스무 살]}
- {id: months, symbol: mo, en: [months, month], ko: [개월, 달], examples: [six months, 6개월 만에]}
- {id: weeks, symbol: wk, en: [weeks, week], ko: [주일, 주], examples: [two weeks, 2주 동안]}
- {id: days, symbol: d, en: [days, day], ko: [일], examples: [ten days, 10일 동안]}
- {id: hours, symbol: h, en: [hours, hour], ko: [시간], examples: [52 hours, 52시간]}
- {id: minutes, symbol: min, en: [minutes, minute], ko: [분], examples: [ten minutes, 10분 만에]}
- {id: seconds, symbol: s, en: [seconds], ko: [초], examples: [ten seconds, 10초]}

# A Korean counter only shows that the word before it is a number, as the noun does in English.
- id: counters
  symbol: ""
  ko: [명, 개, 개국, 개소, 곳, 군데, 건, 대, 채, 마리, 권, 장, 척, 그루, 가지, 차례, 번, 회, 표, 석, 가구, 세대, 사람, 편, 발, 병, 잔, 점]
  examples: [세 개, 1만 5천 명, 백만 가구가]
