from datetime import date

from claims.analysis.types import Language
from evidence import index
from evidence.options import Options
from evidence.retrieval import retrieve
from evidence.retrieval.search import searches_for
from evidence.types import Claim

OTHERS = [
    "Cheese prices fell in the spring.",
    "The library has a new roof.",
    "A comet will pass in June.",
    "The choir is touring Spain.",
    "Bus fares are frozen until May.",
    "The museum opens at nine.",
]


def find(text, language=Language.ENGLISH, **fields):
    (found,) = retrieve([Claim(text, language, **fields)])
    return [candidate.passage.text for candidate in found.candidates]


def test_an_empty_library_gives_nothing(library):
    assert find("The dam burst.") == []


def test_evidence_comes_first_and_the_unrelated_is_not_read(library):
    library(*OTHERS, "The Marlow dam gave way on Sunday.")
    (found,) = retrieve([Claim("The Marlow dam burst.", Language.ENGLISH)])
    assert [one.passage.text for one in found.worth_reading] == [
        "The Marlow dam gave way on Sunday."
    ]


def test_a_passage_is_found_by_its_title_or_by_what_it_points_back_to(library):
    library(
        *OTHERS,
        {"title": "Elm Weir", "text": "It was completed in 1931."},
        {"title": "Ash Weir", "text": "It was completed in 1931, too."},
        "Greta Holm runs the port. She resigned on Monday.",
    )
    assert find("The Elm Weir was completed in 1931.")[0] == "It was completed in 1931."
    assert find("Greta Holm resigned.")[0] == "She resigned on Monday."


def test_later_evidence_is_left_out_as_of_a_date(library):
    library(
        {"text": "The dam held.", "date": "2024-01-05"},
        {"text": "The dam burst.", "date": "2024-02-01"},
    )
    assert find("The dam burst.", as_of=date(2024, 1, 31)) == ["The dam held."]


def test_a_claims_own_document_and_its_copies_are_no_evidence(library):
    post = "The Marlow dam burst on Sunday night. Hundreds of homes in the valley are under water."
    report = (
        "Engineers spent Monday at the reservoir. The Marlow dam burst on Sunday night. "
        "Its spillway had been blocked for months, and an inquiry will report in the autumn."
    )
    own, _, independent = library(post, f"{post} Please share!", report)
    (found,) = retrieve([Claim("The Marlow dam burst.", Language.ENGLISH, document_id=own.id)])
    assert {one.passage.document_id for one in found.candidates} == {independent.id}


def test_evidence_is_found_across_languages(library):
    library(
        *OTHERS, "The volcano erupted in March.", "정부가 담뱃세를 올렸다.", "축구팀이 우승했다."
    )
    assert find("화산이 3월에 분화했다.", Language.KOREAN)[0] == "The volcano erupted in March."
    assert find("The government raised the tax on cigarettes.")[0] == "정부가 담뱃세를 올렸다."


def test_unrelated_passages_of_the_other_language_are_not_listed(library):
    library("Mites killed the bees.", "수돗물에서 수은이 검출되지 않았다.", "새 정수장이 준공됐다.")
    assert find("A phone mast killed the bees.") == ["Mites killed the bees."]


def test_evidence_is_found_behind_many_passages_that_are_too_late(library):
    later = [{"text": f"The dam burst at gate {n}.", "date": "2024-02-01"} for n in range(500)]
    library({"text": "Engineers said that the dam held.", "date": "2024-01-05"}, *later)
    assert find("The dam burst.", as_of=date(2024, 1, 31)) == ["Engineers said that the dam held."]


def test_many_copies_do_not_crowd_out_another_voice(library):
    library(*["The Marlow dam burst on Sunday."] * 50, "Engineers found the Marlow dam intact.")
    assert "Engineers found the Marlow dam intact." in find("The Marlow dam burst on Sunday.")[:2]


def test_a_second_hop_follows_a_name_that_the_claim_lacks(library):
    births = [f"{name} was born in Peru." for name in ("Ana Sol", "Rui Paz", "Ilsa Quenard")]
    library(*OTHERS, *births, "Arden Labs was founded by Ilsa Quenard.")
    claim = Claim("The founder of Arden Labs was born in Peru.", Language.ENGLISH)
    (found,) = retrieve([claim])
    read = {one.passage.id: one.passage.text for one in found.worth_reading}
    assert found.hop.bridge == "Ilsa Quenard"
    assert {read[found.hop.first], read[found.hop.second]} == {
        "Arden Labs was founded by Ilsa Quenard.",
        "Ilsa Quenard was born in Peru.",
    }
    assert retrieve([claim], Options(graph=False))[0].hop is None


def test_a_pinned_passage_is_kept_however_far_from_the_claim(library):
    *_, far = library(*[f"The dam is {n} metres high." for n in range(10, 20)], OTHERS[0])
    assert OTHERS[0] not in find("The dam is high.")
    assert OTHERS[0] in find("The dam is high.", pinned=(far.passages.get().id,))


def test_a_library_with_a_vector_index_is_searched_alike(library, monkeypatch):
    monkeypatch.setattr(index, "_ROWS_WORTH_A_VECTOR_INDEX", 1)
    library(*OTHERS, {"text": "The reservoir's wall gave way.", "date": "2024-02-01"})
    assert "vector_idx" in {each.name for each in index.whole_table().list_indices()}
    (search,) = searches_for([Claim("The dam burst.", Language.ENGLISH)])
    assert len(search.pool()) == len(OTHERS) + 1
    (earlier,) = searches_for([Claim("The dam burst.", Language.ENGLISH, as_of=date(2024, 1, 31))])
    assert {one.passage.text for one in earlier.pool()} == set(OTHERS)
