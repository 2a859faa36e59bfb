import pytest

from evidence.comparison import Detail, compare
from evidence.types import Note


def outcomes(detail, claim, passage, title=""):
    found = compare(claim, passage, title=title)
    return " ".join(one.outcome for one in found if one.detail is detail)


@pytest.mark.parametrize(
    ("claimed", "found", "outcome"),
    [
        ("$2.4 billion", "$2,400 million", "agrees"),
        ("more than $2 billion", "$2,400 million", "agrees"),
        ("more than $3 billion", "$2,400 million", "conflicts"),
        ("less than $2 billion", "at least $2.4bn", "conflicts"),
        ("more than $2 billion", "less than $5 billion", "absent"),
        ("$3 billion", "more than $2 billion", "absent"),
        ("about $2 billion", "$2.2 billion", "agrees"),
        ("$2.4 billion", "$2.43 billion", "agrees"),
        ("$2 billion", "$2.2 billion", "absent"),
        ("$2.4 billion", "$2.4 million", "conflicts"),
        ("$2.4 billion", "€2.1 billion", "absent"),
        ("$4 billion", "$3 to 5 billion", "absent"),
        ("12 percent more", "7% more", "conflicts"),
        ("12 percent more", "12.3% more", "agrees"),
        ("12 percent more", "7 percentage points more", "absent"),
        ("30 lives", "32 lives", "conflicts"),
        ("30 lives", "32 months of work", "absent"),
        ("70 lives", "12 lives in spring and 58 lives in winter", "absent"),
        ("8 km of forest", "5 miles of forest", "agrees"),
        ("8 km of forest", "50 miles of forest", "conflicts"),
    ],
)
def test_numbers_allow_for_scale_units_bounds_and_rounding(claimed, found, outcome):
    claim, passage = (f"The Ansel bridge cost {words}." for words in (claimed, found))
    assert outcomes(Detail.NUMBER, claim, passage) == outcome


@pytest.mark.parametrize(
    ("claim", "passage", "outcome"),
    [
        ("Tolland airport has three runways.", "Tolland airport has a single runway.", "conflicts"),
        (
            "누리대교 건설비는 2조 원이 넘는다.",
            "누리대교 건설에는 2조 4천억 원이 들었다.",
            "agrees",
        ),
        ("미르경기장은 150만 명을 수용한다.", "미르경기장은 1만 5천 명을 수용한다.", "conflicts"),
        ("미르경기장은 1만 5천 명을 수용한다.", "Mir stadium seats 15,000 people.", "agrees"),
        ("The Ansel dam cost $5 million.", "A ticket to the zoo cost $5.", "absent"),
        ("Rents in Marren rose 12% in 2024.", "Rents in Marren rose 7% in 2011.", "elsewhere"),
        ("Rents in Marren rose 12%.", "Rents in Sorrel rose 7%.", "elsewhere"),
    ],
)
def test_a_number_conflicts_only_where_it_measures_the_same_thing(claim, passage, outcome):
    assert outcomes(Detail.NUMBER, claim, passage) == outcome


@pytest.mark.parametrize(
    ("event", "claimed", "found", "outcome"),
    [
        ("flooded", "in 2023", "on 5 March 2023", "agrees"),
        ("flooded", "on March 5, 2023", "in 2023", "absent"),
        ("flooded", "in 2023", "in 2011", "elsewhere"),
        ("flooded", "in March", "in June", "elsewhere"),
        ("flooded", "on Friday", "on Monday", "elsewhere"),
        ("flooded", "in 2023", "in 2011 and in 2023", "agrees"),
        ("flooded", "in 1993", "each spring from 1990 to 1995", "absent"),
        ("flooded", "in 2023", "again", "absent"),
        ("opened", "in 2019", "in 2017", "conflicts"),
        ("opened", "in the 1990s", "in 1994", "agrees"),
        ("opened", "in the 19th century", "in 1994", "conflicts"),
        ("opened", "before 2000", "in 1994", "agrees"),
        ("opened", "after 2000", "in 1994", "conflicts"),
    ],
)
def test_another_date_conflicts_only_for_what_happens_once(event, claimed, found, outcome):
    claim, passage = (f"The Lorne tunnel {event} {words}." for words in (claimed, found))
    assert outcomes(Detail.DATE, claim, passage) == outcome


@pytest.mark.parametrize(
    ("claim", "passage", "outcome"),
    [
        ("보라선은 2019년에 개통했다.", "보라선은 2019년 3월 5일 운행을 시작했다.", "agrees"),
        ("보라선은 2019년에 개통했다.", "보라선은 2017년에 개통했다.", "conflicts"),
        ("한빛강은 2023년에 범람했다.", "한빛강은 2011년에 범람했다.", "elsewhere"),
        ("카스텔 댐은 1998년에 완공됐다.", "The Castel dam was completed in 1988.", "conflicts"),
    ],
)
def test_korean_dates_are_compared_alike(claim, passage, outcome):
    assert outcomes(Detail.DATE, claim, passage) == outcome


@pytest.mark.parametrize(
    ("claim", "passage", "outcome"),
    [
        ("The mayor of Dunmore resigned.", "The mayor of Kilbride resigned.", "elsewhere"),
        ("Norvik Bank is insolvent.", "Regulators closed it when Tolvik Bank failed.", "elsewhere"),
        ("Ilsa Quenard is a chemist.", "Dr Quenard teaches chemistry.", "agrees"),
        ("Ilsa Quenard is a chemist.", "Tomas Quenard is a chemist.", "elsewhere"),
        ("The WHO warned of it.", "The World Health Organization warned of it.", "agrees"),
        ("It is an American firm.", "The firm is based in the U.S. and grows.", "agrees"),
        ("It is a Peruvian firm.", "The firm is based in Peru.", "agrees"),
        ("North Korea tested it.", "South Korea tested it.", "elsewhere"),
        ("Quenard was born in Peru.", "Quenard was born in Chile.", "agrees conflicts"),
        ("Quenard spoke in Peru.", "Quenard spoke in Chile.", "agrees elsewhere"),
        ("The founder of Arden was born in Peru.", "Quenard was born in Peru.", "absent agrees"),
        ("다온시 시장이 사퇴했다.", "라온시 시장이 사퇴했다.", "elsewhere"),
        ("다온시 시장이 사퇴했다.", "다온시의 시장은 물러났다.", "agrees"),
        ("새솔은행이 파산했다.", "한솔은행은 파산했다.", "elsewhere"),
        ("새솔은행이 파산했다.", "새솔 은행은 문을 닫았다.", "agrees"),
        ("서울시가 요금을 올렸다.", "서울은 요금을 올렸다.", "agrees"),
        ("카스텔 댐이 완공됐다.", "The Castel dam was completed.", "agrees"),
        ("미국에서 지진이 났다.", "An earthquake hit the United States.", "agrees"),
        ("독일에서 지진이 났다.", "An earthquake hit Germany.", "agrees"),
        ("An earthquake hit Germany.", "독일에서 지진이 났다.", "agrees"),
        ("An earthquake hit Munich.", "뮌헨에서 지진이 났다.", ""),
    ],
)
def test_a_name_is_found_missed_or_replaced(claim, passage, outcome):
    assert outcomes(Detail.NAME, claim, passage) == outcome


def mismatches(claim, passage):
    return {one.outcome for one in compare(claim, passage)} & {"conflicts", "elsewhere"}


@pytest.mark.parametrize(
    ("claim", "passage"),
    [
        ("A third of voters back the plan.", "The poll found 34% of voters back the plan."),
        ("60% of voters back the plan.", "Some 40% of voters oppose the plan."),
        ("The fire killed 12 people.", "Forty people were injured in the fire."),
        ("The tower is 300 metres tall.", "The tower is 125 metres wide."),
        ("The salary is $60,000 a year.", "The salary is $5,000 a month."),
        ("The budget is $5.1 billion.", "The budget was cut by $300 million."),
        ("The minimum wage is $15.", "The minimum wage rose from $12."),
        ("Turnout among women was 70%.", "Turnout among men was 62%."),
        ("Quenard was jailed for 5 years.", "Quenard, 45 years old, was jailed."),
        ("화재로 12명이 숨졌다.", "화재로 주민 400명이 대피했다."),
        ("화재로 12명이 숨졌다.", "The fire injured 40 people."),
        ("국민 10명 중 7명이 찬성했다.", "국민 1000명 중 700명이 찬성했다."),
        ("예산은 5조 원이다.", "예산이 3000억 원 삭감됐다."),
        ("집회에 1만여 명이 모였다.", "집회에 1만 2천 명이 모였다."),
    ],
)
def test_a_figure_for_something_else_is_no_mismatch(claim, passage):
    assert not mismatches(claim, passage)


@pytest.mark.parametrize(
    ("claim", "passage"),
    [
        ("The dam burst on Friday.", "The dam burst, officials said on Saturday."),
        ("The dam burst in 2024.", "The dam, built in 1962, burst after heavy rain."),
        ("The museum opened in 1990.", "Construction of the museum began in 1985."),
        ("Inflation fell in 2024.", "Inflation fell in 2022 and again last year."),
        ("Quenard was mayor in 2005.", "Quenard was mayor between 2001 and 2009."),
        ("Quenard was mayor in 2005.", "Quenard was mayor (2001\u20132009)."),
        ("The festival was open on 7 May.", "The festival was open from 5 to 9 May."),
        ("Quenard died in 1980.", "Quenard was born in 1901 and died of cancer."),
        ("댐은 5일 무너졌다.", "경찰은 댐이 무너졌다고 7일 밝혔다."),
        ("축제는 7월에 열린다.", "축제는 6월부터 8월까지 열린다."),
        ("물가는 2024년에 내렸다.", "물가는 2022년보다 내렸다."),
    ],
)
def test_the_date_of_something_else_is_no_mismatch(claim, passage):
    assert not mismatches(claim, passage)


@pytest.mark.parametrize(
    ("claim", "passage"),
    [
        ("Quenard was born in France.", "Quenard was born in Paris."),
        ("The firm is based in Europe.", "The firm is based in Germany."),
        ("Quenard is a Catholic writer.", "Quenard is a French writer."),
        ("The Fed raised rates.", "The Federal Reserve raised rates."),
        ("Mayor Quenard resigned.", "Ilsa Quenard resigned."),
        ("Bill Ansel funded the study.", "William Ansel funded the study."),
        ("Fredrick Ansel funded the study.", "Frederick Ansel funded the study."),
        ("한국은행이 금리를 올렸다.", "한은이 금리를 올렸다."),
        ("서울에서 불이 났다.", "강남구에서 불이 났다."),
        ("다온시가 축제를 취소했다.", "다온시청이 축제를 취소했다."),
    ],
)
def test_a_name_that_may_be_the_same_or_lie_inside_is_no_mismatch(claim, passage):
    assert not mismatches(claim, passage)


@pytest.mark.parametrize(
    ("claim", "passage", "outcome"),
    [
        ("The fire killed 120 people.", "The fire killed 12 and injured 120 people.", "conflicts"),
        ("화재로 120명이 숨졌다.", "The fire killed 12 people.", "conflicts"),
        ("The heat hit 50°C in Marren.", "The heat hit 104°F in Marren.", "conflicts"),
        ("The act came into force in 2019.", "The act came into force in 2021.", "conflicts"),
        ("The bypass opened in 2020.", "The bypass will be opened in 2026.", "conflicts"),
        ("The jet first flew in 2007.", "The jet first flew on 15 December 2006.", "conflicts"),
        ("Quenard was born in 1980.", "Quenard (1901 - 2 June 1980) was a chemist.", "conflicts"),
        ("Twelve people died in floods in 2023.", "People died in floods in 2011.", "elsewhere"),
        ("Norvik opened a branch in Marren.", "Norvik opened a branch in Sorrel.", "elsewhere"),
        ("Austria banned the additive.", "Australia banned the additive.", "elsewhere"),
        ("Dunmore banned fireworks.", "Dunmere banned fireworks.", "elsewhere"),
        ("해운대구에서 불이 났다.", "수영구에서 불이 났다.", "elsewhere"),
    ],
)
def test_a_real_mismatch_is_still_found(claim, passage, outcome):
    assert mismatches(claim, passage) == {outcome}


@pytest.mark.parametrize(
    ("korean", "english"),
    [
        ("강릉시에서 산불이 났다.", "A wildfire broke out in Sokcho."),
        ("포항에서 지진이 났다.", "An earthquake struck Busan."),
        ("다온시 시장이 체포됐다.", "The mayor of Kilbride was arrested."),
        ("새솔은행은 직원을 해고했다.", "Norvik Bank laid off staff."),
        ("구글이 과징금을 냈다.", "Amazon paid a fine."),
        ("김민수가 우승했다.", "Kim Min-jae won the race."),
        ("최민수가 상을 받았다.", "Choi Minho won the award."),
        ("일본은 최저임금을 올렸다.", "Germany raised its minimum wage."),
    ],
)
def test_another_town_person_or_firm_is_told_apart_across_languages(korean, english):
    assert mismatches(korean, english) == mismatches(english, korean) == {"elsewhere"}


@pytest.mark.parametrize(
    ("korean", "english"),
    [
        ("뮌헨에서 지진이 났다.", "An earthquake hit Munich."),
        ("바르샤바에서 시위가 열렸다.", "A protest was held in Warsaw."),
        ("이서연 의원이 반대했다.", "Lawmaker Lee Seo-yeon voted against it."),
        ("박지은 의원이 반대했다.", "Lawmaker Park Ji-eun voted against it."),
        ("현대차가 공장을 열었다.", "Hyundai opened a plant."),
        ("트럼프 대통령이 관세를 올렸다.", "Donald Trump raised tariffs."),
        ("보건복지부가 정원을 늘렸다.", "Cho Kyu-hong of the Health Ministry added places."),
        ("세계보건기구는 제네바에서 경고했다.", "The World Health Organization gave a warning."),
        ("종로에서 지하철이 탈선했다.", "A subway train derailed in Jongno."),
        ("강남구에서 불이 났다.", "A fire broke out in Seoul."),
    ],
)
def test_a_name_that_is_transcribed_or_translated_is_no_mismatch(korean, english):
    assert mismatches(korean, english) == mismatches(english, korean) == set()


@pytest.mark.parametrize(
    ("claim", "passage"),
    [
        ("Peter Halloran was arrested.", "Peter Halloran's brother was arrested."),
        ("The son of Peter Halloran was arrested.", "Peter Halloran was arrested."),
        ("서하준 의원이 적발됐다.", "서하준 의원의 아들이 적발됐다."),
        ("Measles has broken out in Eastleigh.", "A school in Farnley has a measles outbreak."),
        ("Inflation rose by 5%.", "Inflation rose to 5%."),
        ("실업률이 4%로 올랐다.", "실업률이 4% 올랐다."),
        ("The bypass has opened.", "The bypass is due to open next spring."),
        ("Stoves were banned.", "The council will vote on a proposal to ban stoves."),
        ("시는 요금을 인상했다.", "시는 내년에 요금을 인상할 예정이다."),
    ],
)
def test_a_relative_another_measure_or_a_plan_settles_nothing(claim, passage):
    assert mismatches(claim, passage) == {"elsewhere"}


@pytest.mark.parametrize(
    ("claim", "passage"),
    [
        ("북한이 미사일을 쐈다.", "Pyongyang fired a missile, Japan said."),
        ("Peter Halloran was arrested.", "Peter Halloran's wife said that he was arrested."),
        ("The gene is active in VSMCs.", "The gene plays a part in DC activation."),
        ("Inflation is 3%.", "Inflation fell to 3%."),
        ("The bypass has opened.", "The bypass, which was due to open in May, opened on Friday."),
        ("The bypass will open.", "The bypass is due to open next spring."),
        ("The terminal is closed on Sundays.", "The terminal will be closed on Sundays."),
        ("Twelve died in a blaze in London.", "A hotel fire in Kensington killed twelve."),
        ("Velmar cut 500 jobs.", "Velmar sent dismissal notices to 500 workers."),
        ("Wages rose by 3%.", "The pay rise amounted to 3%."),
    ],
)
def test_what_only_looks_like_one_of_those_is_no_mismatch(claim, passage):
    assert not mismatches(claim, passage)


def test_a_passage_is_read_with_its_title():
    claim, passage = "Ilsa Quenard was born in 1950.", "She was born in 1950."
    assert outcomes(Detail.NAME, claim, passage) == "absent"
    assert outcomes(Detail.NAME, claim, passage, title="Ilsa Quenard") == "agrees"


def test_a_note_gives_both_values():
    [comparison] = compare("Rents rose 12 percent.", "Rents rose 7%.")
    assert comparison.note == Note("number_conflicts", "7% ≠ 12 percent")
