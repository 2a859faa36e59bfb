import datetime
import textwrap
import unicodedata

import pytest

from claims.analysis.pipeline import analyze, analyze_many, split_sentences
from claims.analysis.types import Language
from claims.spans import text_of


def sentences(text):
    return [" ".join(text[start:end].split()) for start, end in split_sentences(text)]


def lineage(analysis, type):
    """The types of the operator of this type, and of those around it, innermost first."""
    found = [next(operator for operator in analysis.operators if operator.type == type)]
    while found[-1].parent is not None:
        found.append(analysis.operators[found[-1].parent])
    return [operator.type for operator in found]


def test_each_sentence_of_a_mixed_document_is_read_in_its_language():
    text = (
        "Experts say rents rose in every large city. 정부는 예산을 삭감하지 않았다. "
        "Le gouvernement a réduit le budget de la santé. The mayor said that the dam is safe."
    )
    analysis = analyze(text, score=False)
    assert [sentence.language for sentence in analysis.sentences] == ["en", "ko", "other", "en"]
    assert [one.sentence for one in analysis.propositions] == [0, 0, 1, 3, 3]
    [korean] = [one for one in analysis.propositions if one.sentence == 1]
    assert [analysis.operators[bearing.operator].type for bearing in korean.bearings] == [
        "negation"
    ]
    [said] = [one for one in analysis.propositions if one.reports][-1].reports
    assert analysis.propositions[said].normalized == "The dam is safe."


def test_another_language_is_split_but_not_analysed():
    analysis = analyze("Le pont est fermé depuis lundi. Le maire a démissionné.")
    assert analysis.language is Language.OTHER
    assert len(analysis.sentences) == 2
    assert not analysis.propositions
    assert not analysis.operators
    assert sentences("ワクチンは安全です。政府は否定した。") == [
        "ワクチンは安全です。",
        "政府は否定した。",
    ]


@pytest.mark.parametrize("width", [40, 60, 72])
@pytest.mark.parametrize(
    "expected",
    [
        [
            "Dam closed after flood",
            "The mayor told reporters from Radio Free Asia on Monday that Prime Minister Han "
            "Duck-soo had visited Lake Soyang twice.",
            "Engineers from Seoul National University found 40 cracks.",
        ],
        [
            "홍수로 댐 폐쇄",
            "시장은 월요일 기자 회견에서 국무총리가 소양강 댐 보수 공사 현장을 두 차례 "
            "방문했다고 밝혔다.",
            "서울대 토목 공학과 조사단은 댐 본체 상단 콘크리트 구조물에서 균열 40개를 발견했다.",
        ],
    ],
)
def test_wrapped_lines_are_joined_and_a_headline_is_not(expected, width):
    headline, *body = expected
    lines = textwrap.wrap(
        " ".join(body), width if headline.isascii() else width // 2, break_on_hyphens=False
    )
    assert sentences("\r\n".join([headline, *lines])) == expected


def test_claims_on_lines_of_their_own_stay_apart():
    lines = ["Vaccines cause autism in young children", "Rents doubled in Seoul since the election"]
    assert sentences("\n".join(lines)) == lines


def test_spans_point_into_decomposed_hangul_as_it_was_given():
    text = unicodedata.normalize("NFD", "😱 정부는 예산 2.4조원을 삭감하지 않았다.")
    analysis = analyze(text, score=False)
    [operator], [proposition] = analysis.operators, analysis.propositions
    assert "않" in unicodedata.normalize("NFC", text_of(text, operator.cue))
    assert text_of(text, [proposition.quantities[0].span]) == unicodedata.normalize(
        "NFD", "2.4조원"
    )
    assert proposition.normalized == "정부는 예산 2조 4000억 원을 삭감하지 않았다."


def test_a_wording_has_its_amounts_normalised_and_its_dates_resolved_if_there_is_a_date():
    text = "The city spent $2,400 million last year."
    [dated] = analyze(text, date=datetime.date(2024, 3, 14), score=False).propositions
    [undated] = analyze(text, score=False).propositions
    assert dated.normalized == "The city spent $2.4 billion in 2023."
    assert undated.normalized == "The city spent $2.4 billion last year."
    assert [(one.value, one.unit) for one in dated.quantities] == [(2.4e9, "USD")]


@pytest.mark.parametrize(
    ("said_not", "not_said"),
    [
        ("The minister said that taxes did not rise.", "The minister did not say that taxes rose."),
        ("장관은 세금이 오르지 않았다고 말했다.", "장관은 세금이 올랐다고 말하지 않았다."),
    ],
)
def test_nesting_and_priors_tell_saying_not_from_not_saying(said_not, not_said):
    inner, outer = analyze_many([said_not, not_said], score=False)
    assert lineage(inner, "negation") == ["negation", "attribution"]
    assert lineage(outer, "attribution") == ["attribution", "negation"]
    [stated], [withheld] = (
        [p for p in one.propositions if not p.reports] for one in (inner, outer)
    )
    assert stated.priors.belief > 0.7
    assert withheld.priors.belief == pytest.approx(0.5, abs=0.05)


def test_operators_that_hold_each_other_nest_one_way():
    analysis = analyze("Experts say the vaccine may not work.", score=False)
    assert lineage(analysis, "negation") == ["negation", "modality", "attribution"]
