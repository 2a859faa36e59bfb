# Model-labelled, and invented. Written after the tuning, and never tuned on.
# Each story has one text that tells it and one near miss. development.yaml explains the labels.

# English with English
- story: Cows near Penhallow stopped giving milk because of the wind turbines.
  same: [Farmers in Gretna Moor say wind turbines caused their cows to stop producing milk.]
  effect: [Cows near Penhallow escaped because of the wind turbines.]
- story: The bridge in Ludworth collapsed because Castor Construction used cheap steel.
  same: [The use of low-grade steel by Brigham Ltd led to the collapse of a bridge in Swanmere.]
  cause: [The bridge in Ludworth collapsed because a barge hit it.]
- story: A chemical leak at the Dravo plant caused the rashes among Milbrook pupils.
  same: [Schoolchildren in Ketterby developed rashes as a result of a chemical leak from a factory.]
  cause: [Bedbugs caused the rashes among Milbrook pupils.]
- story: Smart meters cause migraines.
  denial: [There is no evidence that smart meters cause migraines.]
  effect: [Smart meters cause house fires.]
- story: The wildfire above Santa Orla was started by arsonists so that developers could buy the land.
  same: [Arsonists set the forest near Pinecrest on fire so that developers could buy the land.]
  topic: [Developers bought land above Santa Orla last spring.]
- story: Inflation led to strikes in Verland.
  same: [Workers in Ostmark went on strike because of inflation.]
  reverse: [Strikes led to inflation in Verland.]
- story: Several dogs in Whitcombe died because they ate Barkley's dog food.
  same: [Two dogs died in Fenwick because they had eaten Pawsome's dog food.]
  cause: [Several dogs in Whitcombe died because they swam in the lake.]
- story: Burglaries in Eastleigh Cross increased because the council switched off the street lights.
  same: ["The council in Norbury turned off its street lamps. As a result, break-ins went up."]
  effect: [Burglaries in Eastleigh Cross decreased because the council switched off the street lights.]
- story: Flights at Harlow Airport were cancelled due to a drone.
  same: [A drone caused the cancellation of 40 flights at Kingsmead Airport on Tuesday.]
  cause: [Flights at Harlow Airport were cancelled due to fog.]
- story: Senator Paul Ferris resigned because he had taken bribes.
  same: [Minister Ada Quill stepped down because she accepted bribes.]
  cause: [Senator Paul Ferris resigned because he had cancer.]
- story: The tunnel works caused the sinkhole in Redmire.
  denial: [Engineers denied that the sinkhole in Callow was caused by tunnelling.]
  reverse: [The tunnel works in Redmire were halted because of the sinkhole.]
- story: Hospital waiting times in Ardmore grew because of immigration.
  same: [Immigration has led to longer hospital waits in Belcourt.]
  effect: [Class sizes in Ardmore grew because of immigration.]
- story: A teenager in Coombe had a seizure because he drank energy drinks.
  same: [Energy drinks caused a teenager's seizure in Aldwick.]
  effect: [A teenager in Coombe had toothache because he drank energy drinks.]
- story: Northgate Bank failed because customers withdrew their savings.
  same: [Merrow Bank collapsed because its customers pulled out their savings.]
  reverse: [Customers withdrew their savings because Northgate Bank failed.]
- story: The government of Tarvia shut down the internet in order to stop the protests.
  same: [Authorities in Keshan cut off the internet to prevent demonstrations.]
  cause: [The government of Tarvia shut down the internet in order to stop exam cheating.]
- story: Sewage from the Lynmouth works made swimmers sick.
  same: [Swimmers at Porthcarrow fell ill because of sewage.]
  topic: [The Lynmouth works treats sewage near a beach that swimmers use.]
- story: Crops failed in Darrow County because planes sprayed chemicals.
  same: [Chemicals sprayed from aircraft caused the crop failure in Ellery.]
  cause: [Crops failed in Darrow County because no rain fell.]
- story: The rent cap resulted in a housing shortage in Brennick.
  same: [Homes are scarce in Saltash Vale because of rent controls.]
  reverse: [The housing shortage resulted in a rent cap in Brennick.]
- story: Residents blame the quarry blasts for the cracks in their houses in Hartfell.
  same: [Blasting at the quarry caused cracks in homes in Underby.]
  effect: [Residents blame the quarry blasts for the dust in their gardens in Hartfell.]
- story: A software update caused the crash of a Voltra car.
  denial: [The crash of the Zenith car was not caused by a software update.]
  cause: [A flat tyre caused the crash of a Voltra car.]

# Korean with Korean
- story: 소각장 때문에 한빛동 아이들이 천식에 걸렸다.
  same: [쓰레기 소각장으로 인해 청운구 어린이들에게 천식이 생겼다.]
  cause: [고양이 털 때문에 한빛동 아이들이 천식에 걸렸다.]
- story: 동성건설이 철근을 빼돌려서 아파트가 무너졌다.
  same: [우진건설이 철근을 빼돌렸기 때문에 아파트가 붕괴했다.]
  effect: [동성건설이 철근을 빼돌려서 사장이 구속됐다.]
- story: 보 건설로 인해 금빛강에 녹조가 발생했다.
  same: [보를 건설했기 때문에 은하강에 녹조가 생겼다.]
  cause: [폭염으로 인해 금빛강에 녹조가 발생했다.]
- story: 개표기 조작 때문에 김민재 후보가 낙선했다.
  denial: [선관위는 개표기 조작 때문에 정수아 후보가 낙선했다는 주장을 부인했다.]
  effect: [개표기 조작 때문에 김민재 후보가 당선됐다.]
- story: 인구 감소로 인해 송림군의 학교가 문을 닫았다.
  same: [인구가 줄어서 백운군에서 학교가 폐교됐다.]
  reverse: [학교가 문을 닫아서 송림군의 인구가 감소했다.]
- story: 레이더 전자파 때문에 성산면의 참외가 썩었다.
  same: [레이더에서 나오는 전자파로 인해 용두리 참외가 썩었다고 한다.]
  effect: [레이더 전자파 때문에 성산면의 땅값이 떨어졌다.]
- story: 대형 마트가 들어서면서 손님이 줄었고, 그 때문에 중앙시장 상인들이 폐업했다.
  same: [손님이 줄어서 남문시장 상인들이 가게 문을 닫았다.]
  topic: [중앙시장 옆에 대형 마트가 있다.]
- story: 중국산 김치 때문에 동해시에서 식중독이 발생했다.
  same: [중국산 김치가 서림구의 집단 식중독을 유발했다.]
  cause: [생굴 때문에 동해시에서 식중독이 발생했다.]
- story: 시청은 사고를 숨기기 위해 영상을 삭제했다.
  same: [군청은 사고를 은폐하려고 영상을 지웠다.]
  cause: [시청은 저장 공간을 확보하기 위해 영상을 삭제했다.]
- story: 공매도 때문에 대한바이오의 주가가 폭락했다.
  same: [공매도로 인해 미래제약 주가가 급락했다.]
  effect: [공매도 때문에 대한바이오의 주가가 급등했다.]
- story: 길고양이 때문에 수정동에 전염병이 퍼졌다.
  denial: [길고양이 때문에 장미동에 전염병이 퍼진 것은 아니다.]
  cause: [모기 때문에 수정동에 전염병이 퍼졌다.]
- story: 의사들이 파업해서 응급 환자가 숨졌다.
  same: [의사 파업으로 인해 광명시에서 응급 환자가 사망했다.]
  reverse: [응급 환자가 숨졌기 때문에 의사들이 파업했다.]
- story: 댐을 방류해서 구례읍의 농경지가 침수됐다.
  same: [댐 방류 탓에 합천읍 논밭이 물에 잠겼다.]
  effect: [댐을 방류해서 구례읍의 가뭄이 해소됐다.]
- story: 전자담배가 폐 질환을 일으킨다.
  same: [전자담배 때문에 폐 질환이 생긴다.]
  effect: [전자담배가 심장 질환을 일으킨다.]

# Across the two
- story: The factory fire in Greystoke was caused by a lithium battery.
  same: [리튬 배터리 때문에 화성시 공장에서 화재가 발생했다.]
  cause: [용접 불꽃 때문에 화성시 공장에서 화재가 발생했다.]
- story: Tourists left Calder Bay because the sea was polluted.
  same: [바다가 오염돼서 관광객들이 청해군을 떠났다.]
  reverse: [관광객 때문에 청해군의 바다가 오염됐다.]
- story: Electricity bills in Norland rose because the government closed the nuclear plants.
  same: [정부가 원전을 폐쇄했기 때문에 전기 요금이 올랐다.]
  effect: [정부가 원전을 폐쇄했기 때문에 전기 요금이 내렸다.]
- story: A nurse in Eldon died because of the Covid vaccine.
  same: [코로나 백신 때문에 평택시의 간호사가 숨졌다.]
  cause: [과로 때문에 평택시의 간호사가 숨졌다.]
- story: Illegal logging caused the landslide in Tamarack.
  denial: [산림청은 불법 벌목 때문에 봉화군에서 산사태가 났다는 주장을 부인했다.]
  effect: [불법 벌목 때문에 봉화군에서 새들이 사라졌다.]
- story: Lumen Corp fired its drivers because they joined a union.
  same: [운전기사들이 노조에 가입했기 때문에 한결물류는 그들을 해고했다.]
  cause: [운전기사들이 술을 마셨기 때문에 한결물류는 그들을 해고했다.]
- story: Microplastics cause dementia.
  same: [미세 플라스틱이 치매를 유발한다.]
  effect: [미세 플라스틱이 불임을 유발한다.]
- story: The ferry capsized off Marrow Head because it was overloaded.
  same: [과적 때문에 진도 앞바다에서 여객선이 전복됐다.]
  topic: [진도에서 여객선이 화물을 싣고 출발했다.]
- story: 사재기 때문에 부평구에서 쌀값이 올랐다.
  same: [Rice prices went up in Dunlow because of hoarding.]
  reverse: [Higher rice prices led to hoarding in Dunlow.]
- story: 경찰이 늦게 출동해서 피해자가 사망했다.
  same: [The victim died in Ashgrove because police arrived late.]
  effect: [The thief escaped in Ashgrove because police arrived late.]
- story: 골프장 농약 때문에 여주시의 지하수가 오염됐다.
  same: [Pesticides from a golf course caused groundwater pollution in Fairlea.]
  cause: [Oil from a petrol station caused groundwater pollution in Fairlea.]
- story: 인공지능 때문에 은행원들이 일자리를 잃었다.
  same: [Bank clerks at Hallam Trust lost their jobs because of artificial intelligence.]
  cause: [Bank clerks at Hallam Trust lost their jobs because of the merger.]
- story: 불꽃놀이로 인해 속초시에서 산불이 났다.
  denial: [Fireworks did not cause the forest fire near Oakridge.]
  cause: [Lightning caused the forest fire near Oakridge.]
- story: 카지노 때문에 정선군에서 범죄가 증가했다.
  same: [The new casino led to more crime in Bayfield.]
  effect: [The new casino led to more jobs in Bayfield.]
- story: 구청은 주차장을 만들기 위해 나무를 베었다.
  same: [The council in Elmstead cut down trees in order to build a car park.]
  cause: [The council in Elmstead cut down trees in order to stop a disease.]
- story: 항공기 소음 때문에 김포시 주민들이 잠을 못 잔다.
  same: [Residents of Stanway cannot sleep because of aircraft noise.]
  effect: [Residents of Stanway cannot sell their homes because of aircraft noise.]
