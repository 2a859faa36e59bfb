from itertools import permutations

import pytest

from evidence.comparison.romanising import in_hangul

PEOPLE = {
    "김민호": ["Kim Min-ho", "Kim Minho"],
    "김민수": ["Kim Min-su", "Kim Min Soo"],
    "김민우": ["Kim Min-u", "Kim Minwoo"],
    "김민아": ["Kim Mina", "Kim Min-ah"],
    "김현우": ["Kim Hyeon-u", "Kim Hyun-woo"],
    "김연우": ["Kim Yeon-woo"],
    "박지호": ["Park Ji-ho"],
    "박지훈": ["Park Ji-hun", "Park Jihoon"],
    "박지원": ["Park Ji-won"],
    "박지은": ["Park Ji-eun"],
    "이영희": ["Lee Yeong-hui", "Lee Young-hee"],
    "이경화": ["Lee Gyeong-hwa", "Lee Kyung-wha"],
    "임덕수": ["Lim Deok-su", "Lim Duck-soo"],
    "노한빛": ["Roh Han-bit"],
    "류훈": ["Ryu Hun", "Yoo Hoon"],
}


@pytest.mark.parametrize("ending", ["", "은", "에게", "씨가"])
def test_a_name_is_found_in_each_of_its_usual_spellings(ending):
    for hangul, spellings in PEOPLE.items():
        for latin in spellings:
            assert in_hangul(latin, f"어제 {hangul}{ending} 말했다.") == hangul


def test_no_one_is_taken_for_another_of_the_same_surname():
    pairs = permutations(PEOPLE, 2)
    assert not [
        (latin, other) for own, other in pairs for latin in PEOPLE[own] if in_hangul(latin, other)
    ]
