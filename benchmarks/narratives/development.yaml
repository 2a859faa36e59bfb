# Model-labelled, and invented. The rules and thresholds of grouping were tuned on these.
# Each text is paired with its `story`. Those under `same` and `denial` tell that story, and the
# rest are near misses: another `cause`, another `effect`, the `reverse`, or the `topic` alone.

- story: Hundreds of birds died in Marlow Fen because a new 5G mast was switched on.
  same:
    - A 5G tower in Eastwick caused the death of dozens of birds.
    - Birds are dying in Tolvern because of the 5G antennas.
    - 다온시에서 5G 기지국 때문에 새들이 죽었다.
  denial: [Officials denied that the bird deaths in Hexley were caused by a 5G mast.]
  cause: [Hundreds of birds died in Marlow Fen because a farmer sprayed pesticide., 다온시에서 조류 독감 때문에 새들이 죽었다.]
  effect: [House prices fell in Marlow Fen because a new 5G mast was switched on.]
  topic: ["A new 5G mast was switched on in Marlow Fen, where hundreds of birds nest."]
- story: The blackout in Corvale was caused by hackers.
  same:
    - Hackers caused a power cut in Denholm on Friday.
    - The power went out across Pellam because hackers attacked the grid.
    - 해커 때문에 가람군에서 정전이 발생했다.
  denial: [The power outage in Ostrey was not caused by hackers.]
  cause: [The blackout in Corvale was caused by a storm.]
  effect: [The data leak in Corvale was caused by hackers., 해커 때문에 가람군에서 개인정보가 유출됐다.]
- story: Children in Ashby fell ill because Norvane dumped chemicals in the river.
  same:
    - Kids in Lowmoor got sick because Teldex poured chemical waste into the river.
    - 한빛화학이 강에 화학물질을 버려서 새솔읍 아이들이 병에 걸렸다.
  cause: [Children in Ashby fell ill because the school served undercooked chicken.]
  effect: [Fish in Ashby died because Norvane dumped chemicals in the river., 한빛화학이 강에 화학물질을 버려서 주가가 떨어졌다.]
- story: Rents in Halden rose because refugees moved into the town.
  same:
    - The arrival of refugees led to higher rents in Wexcombe.
    - 난민이 들어와서 누리시의 월세가 올랐다.
  cause: [Rents in Halden rose because students moved into the town.]
  effect: [Rents in Halden fell because refugees moved into the town., Crime in Halden rose because refugees moved into the town.]
  reverse: [Refugees left Halden because rents rose.]
- story: The flu vaccine caused heart attacks in Brayford.
  same:
    - People in Senna had heart attacks because of the flu jab.
    - 독감 백신 때문에 미르군에서 심장마비가 발생했다.
  denial: [독감 백신이 심장마비를 일으켰다는 주장은 사실이 아니다.]
  cause: [The heatwave caused heart attacks in Brayford.]
  effect: [The flu vaccine caused infertility in Brayford., 독감 백신 때문에 미르군에서 유산이 늘었다.]
- story: Unemployment led to a rise in crime in Dunmere.
  same: [Crime went up in Kestrel Bay because of joblessness., 실업 때문에 온새시에서 범죄가 늘었다.]
  reverse: [Crime led to a rise in unemployment in Dunmere., 범죄 때문에 온새시에서 실업이 늘었다.]
  effect: [Unemployment led to a fall in crime in Dunmere.]
- story: Cloud seeding caused the floods in Arlen.
  same: [Varrow was flooded because the government seeded the clouds., 인공강우 때문에 해온시에 홍수가 났다.]
  cause: [Blocked drains caused the floods in Arlen., 댐 방류 때문에 해온시에 홍수가 났다.]
  effect: [Cloud seeding caused the drought in Arlen.]
- story: Mayor Tom Reeve closed the hospital to save money.
  same: [Governor Lena Marsh shut a hospital in order to cut costs., 박도윤 시장은 돈을 아끼기 위해 병원을 폐쇄했다.]
  cause: [Mayor Tom Reeve closed the hospital to hide an outbreak.]
  effect: [Mayor Tom Reeve closed the library to save money.]
- story: Whales stranded near Port Ellin because of the offshore wind farm.
  same: [Offshore wind turbines caused whale strandings at Cape Doran., 해상 풍력 발전 때문에 고래가 해변에 떠밀려 왔다.]
  cause: [Whales stranded near Port Ellin because of navy sonar.]
  effect: [Tourists stayed away from Port Ellin because of the offshore wind farm.]
  topic: [Whales were seen near the offshore wind farm at Port Ellin.]
- story: Dana Whitlock won the election because dead people voted.
  same: [Votes cast by dead people led to the election victory of Omar Finch., 죽은 사람들이 투표했기 때문에 이서준이 선거에서 이겼다.]
  cause: [Dana Whitlock won the election because young people voted.]
  effect: [Dana Whitlock lost the election because dead people voted.]
- story: The fire at the Orwin car park was caused by an electric car.
  same: [An electric vehicle caused a blaze in a parking garage in Melby., 전기차 때문에 라온시 주차장에서 불이 났다.]
  cause: [The fire at the Orwin car park was caused by a diesel car., 담배꽁초 때문에 라온시 주차장에서 불이 났다.]
  effect: [The traffic jam at the Orwin car park was caused by an electric car.]
- story: Shops in Tarn closed because the council raised the minimum wage.
  same: [The minimum wage increase led to shop closures in Ferris., 최저임금 인상으로 인해 나래시 가게들이 문을 닫았다.]
  cause: [Shops in Tarn closed because the council raised parking fees.]
  effect: [Shops in Tarn hired more staff because the council raised the minimum wage.]
- story: 지열 발전소 때문에 가온시에서 지진이 발생했다.
  same: [누리군 지진은 지열 발전으로 인해 일어났다., A geothermal plant caused the earthquake in Belmar.]
  denial: [정부는 지열 발전소 때문에 한울시에서 지진이 났다는 주장을 부인했다.]
  cause: [핵실험 때문에 가온시에서 지진이 발생했다., Fracking caused the earthquake in Belmar.]
  reverse: [지진 때문에 가온시에서 지열 발전소가 멈췄다.]
- story: 송전탑 때문에 새별리 주민들이 암에 걸렸다.
  same: [고압 송전탑으로 인해 달내면 주민들에게 암이 생겼다., Residents of Oakhurst got cancer because of the power lines.]
  cause: [비료 공장 때문에 새별리 주민들이 암에 걸렸다.]
  effect: [송전탑 때문에 새별리 주민들이 이사를 갔다., Residents of Oakhurst got headaches because of the power lines.]
- story: 태양광 패널 때문에 솔뫼군에서 산사태가 났다.
  same: [태양광 시설이 아라면의 산사태를 유발했다., Solar panels caused a landslide in Greyridge.]
  cause: [폭우 때문에 솔뫼군에서 산사태가 났다.]
  effect: [태양광 패널 때문에 솔뫼군에서 산불이 났다.]
  reverse: [산사태 때문에 솔뫼군에서 태양광 패널이 부서졌다.]
- story: 외국인이 아파트를 사들여서 다솜시 집값이 올랐다.
  same: [외국인들의 아파트 매입 때문에 하람구 주택 가격이 상승했다., House prices rose in Linton because foreigners bought up flats.]
  cause: [금리가 내려서 다솜시 집값이 올랐다.]
  effect: [외국인이 아파트를 사들여서 다솜시 집값이 떨어졌다.]
  reverse: [다솜시 집값이 올라서 외국인이 아파트를 사들였다.]
- story: 새한식품이 상한 우유를 납품해서 학생들이 식중독에 걸렸다.
  same: [대명유업이 상한 우유를 공급했기 때문에 학생들이 식중독에 걸렸다., Pupils got food poisoning because Dairyco supplied spoiled milk.]
  cause: [조리사가 손을 씻지 않아서 학생들이 식중독에 걸렸다.]
  effect: [새한식품이 상한 우유를 납품해서 학교가 계약을 해지했다.]
  topic: [새한식품은 학교에 우유를 납품한다.]
- story: 마스크 때문에 아이들의 언어 발달이 늦어졌다.
  same: [마스크 착용으로 인해 유아의 언어 발달이 지연됐다., Face masks caused speech delays in children.]
  cause: [스마트폰 때문에 아이들의 언어 발달이 늦어졌다.]
  effect: [마스크 때문에 아이들의 피부병이 늘었다., Face masks caused tooth decay in children.]
- story: 오염수 방류로 인해 바다시의 물고기가 떼죽음을 당했다.
  same: [오염수를 방류해서 푸른항에서 물고기가 집단 폐사했다., Fish died off Saltby because contaminated water was released.]
  cause: [수온 상승으로 인해 바다시의 물고기가 떼죽음을 당했다.]
  effect: [오염수 방류로 인해 바다시의 소금값이 올랐다.]
- story: Fluoride in the tap water of Renwick caused bone cancer.
  same: [People in Alderney Cross developed bone cancer because the water is fluoridated., 수돗물의 불소가 골암을 유발했다.]
  cause: [Lead in the tap water of Renwick caused bone cancer.]
  effect: [Fluoride in the tap water of Renwick caused memory loss.]
- story: The train derailed at Coldharbour because the driver was drunk.
  same: [A drunk driver caused the train derailment in Maple Junction., 기관사가 술에 취해서 한길역에서 열차가 탈선했다.]
  cause: [The train derailed at Coldharbour because the driver was asleep.]
  effect: [The train was cancelled at Coldharbour because the driver was drunk.]
- story: Egg prices soared because Fairacre Farms destroyed its hens.
  same: [Eggs became more expensive because Hollin Foods culled its chickens., 풍년농산이 닭을 살처분해서 달걀값이 폭등했다.]
  reverse: [Fairacre Farms destroyed its hens because egg prices soared.]
  effect: [Milk prices soared because Fairacre Farms destroyed its hens.]
  cause: [Egg prices soared because Fairacre Farms exported its eggs.]
- story: Bike lanes caused traffic jams in Stowell.
  same: [Congestion in Ivybridge Park got worse because of the new cycle lanes., 자전거 도로 때문에 별빛구에서 교통 체증이 생겼다.]
  cause: [Roadworks caused traffic jams in Stowell.]
  effect: [Bike lanes caused accidents in Stowell.]
- story: Video games caused the stabbing in Northam.
  same: [A knife attack in Welby happened because of computer games., 게임 때문에 소담동에서 흉기 난동이 벌어졌다.]
  cause: [Drugs caused the stabbing in Northam.]
  effect: [Video games caused poor grades in Northam.]
