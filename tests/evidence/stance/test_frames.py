import pytest

from claims.analysis.languages import detect_language
from evidence.context import Context
from evidence.options import DEFAULTS, Options
from evidence.stance.causes import coincidence, lacks_the_link
from evidence.stance.frames import read_frame
from evidence.verify import split_claim

COLLAPSED, 붕괴 = "The dam collapsed.", "댐이 무너졌다."


def frame_of(claim, passage, options=DEFAULTS, **context):
    whole = split_claim(claim, None).whole.claim
    return read_frame(whole, Context(passage, **context), detect_language(passage), options)


@pytest.mark.parametrize(
    ("claim", "passage", "note"),
    [
        (COLLAPSED, "Posts claim that the dam collapsed.", "weak_speaker"),
        (COLLAPSED, "The dam collapsed, a viral video says.", "weak_speaker"),
        (COLLAPSED, "The dam allegedly collapsed.", "rumoured"),
        (COLLAPSED, "The dam may have collapsed.", "possible"),
        (COLLAPSED, "If the dam collapsed, the town would flood.", "if"),
        (COLLAPSED, "There is no evidence that the dam collapsed.", "unproven"),
        (COLLAPSED, "It is possible that the dam collapsed.", "possible"),
        (COLLAPSED, "The police have not confirmed that the dam collapsed.", "unproven"),
        (COLLAPSED, "The owner refused to confirm that the dam collapsed.", "unproven"),
        (
            "The clinic reported 40 cases.",
            "Posts say the clinic reported 40 cases.",
            "weak_speaker",
        ),
        ("Ann said that it fell.", "Posts claim that Ann said that it fell.", "weak_speaker"),
        ("The firm moved to Leeds.", "The firm is considering moving to Leeds.", "thinks"),
        ("The mayor said that the dam collapsed.", "The dam did not collapse.", "name_absent"),
        (COLLAPSED, "Did the dam collapse?", "question"),
        (COLLAPSED, "댐이 무너졌다는 소문이 돌고 있다.", "rumoured"),
        (붕괴, "한 유튜버는 댐이 무너졌다고 말했다.", "weak_speaker"),
        (붕괴, "댐이 무너졌을 수도 있다.", "possible"),
        (붕괴, "Le barrage a cédé dimanche soir, et la vallée est inondée.", "not_analysed"),
    ],
)
def test_what_a_passage_does_not_stand_behind_counts_for_little(claim, passage, note):
    frame = frame_of(claim, passage)
    assert frame.weight <= 0.3
    assert note in {one.kind for one in frame.notes}


@pytest.mark.parametrize(
    ("claim", "passage"),
    [
        (COLLAPSED, "The water authority said that the dam collapsed."),
        (COLLAPSED, "Although the dam collapsed, nobody may have been hurt."),
        (COLLAPSED, "Did the dam collapse? No, it held all night."),
        (COLLAPSED, "The police confirmed that the dam did not collapse."),
        (COLLAPSED, "The dam did not collapse, the police said."),
        (붕괴, "수자원공사는 댐이 무너지지 않았다고 밝혔다."),
        (붕괴, "댐은 무너지지 않은 것으로 확인됐다."),
        (붕괴, "수자원공사는 댐이 무너졌다고 밝혔다."),
        ("The dam may collapse.", "The dam could collapse."),
        ("A blogger claimed that the dam collapsed.", "A blogger claimed that the dam collapsed."),
    ],
)
def test_a_sound_speaker_or_an_operator_that_the_claim_shares_takes_nothing_away(claim, passage):
    assert frame_of(claim, passage).is_plain


@pytest.mark.parametrize(
    ("claim", "passage", "after"),
    [
        (COLLAPSED, "A post falsely claims that the dam collapsed.", ""),
        (COLLAPSED, "The dam collapsed, a video says.", "That is false."),
        (COLLAPSED, "Contrary to claims that the dam collapsed, it is sound.", ""),
        (붕괴, "댐이 무너졌다는 게시글이 퍼졌다.", "그러나 이는 사실이 아니다."),
        (붕괴, "댐이 무너졌다는 영상이 퍼졌다.", "이는 사실이 아니다."),
    ],
)
def test_a_debunk_stands_against_what_it_quotes(claim, passage, after):
    frame = frame_of(claim, passage, after=after)
    assert (frame.reverses, frame.statement, frame.speaker) == (True, claim, "")
    assert frame.weight > 0.9


def test_a_denial_is_only_the_speakers_word():
    frame = frame_of("The mayor took a bribe.", "The mayor denied that she took a bribe.")
    assert frame.reverses
    assert frame.weight < 0.5


def test_the_ablations_take_a_passage_at_its_word():
    passage = "The dam collapsed, a viral video says."
    assert frame_of(COLLAPSED, passage, Options(operators=False)).is_plain
    assert frame_of(COLLAPSED, passage, Options(source_prior=False)).is_plain


def test_a_cause_needs_more_than_its_two_ends():
    claim = "The mast caused the deaths."
    assert coincidence(claim, "The birds died after the mast went up.") == "after"
    assert not coincidence(claim, "The mast killed the birds after it went up.")
    assert not coincidence("The birds died.", "The birds died after the mast went up.")
    assert lacks_the_link(claim, ["The mast went up.", "The birds died."])
