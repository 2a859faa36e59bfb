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


def test_a_passage_is_read_with_its_title():
    claim, passage = "Ilsa Quenard was born in 1950.", "She was born in 1950."
    assert outcomes(Detail.NAME, claim, passage) == "absent"
    assert outcomes(Detail.NAME, claim, passage, title="Ilsa Quenard") == "agrees"


def test_a_note_gives_both_values():
    [comparison] = compare("Rents rose 12 percent.", "Rents rose 7%.")
    assert comparison.note == Note("number_conflicts", "7% ≠ 12 percent")
