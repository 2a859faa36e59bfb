import json
from datetime import UTC, datetime

import pytest

from claims.readers.posts import Post, platform_of, read_posts
from tests.claims.readers import samples

SENT = datetime(2024, 3, 5, 14, 30)
TEXT = "Fares rose: 5%\nin May."
PC = (
    "--------------- {day} ---------------\n"
    "[Sky, B] [{clock}] {text}\n{notice}\n[Jun] [{clock}] {photo}\n"
)
PHONE = (
    "{saved} : {at}\n\n{day}\n{at}{notice}\n{at}, Sky, B : {text}\n\n{day}\n{at}, Jun : {photo}\n"
)
IN_KOREAN = {
    "day": "2024년 3월 5일 화요일",
    "photo": "사진 3장",
    "saved": "저장한 날짜",
    "text": TEXT,
}
IN_ENGLISH = {
    "day": "Tuesday, March 5, 2024",
    "photo": "Photo",
    "saved": "Date Saved",
    "text": TEXT,
}


@pytest.mark.parametrize(
    "export",
    [
        PC.format(**IN_KOREAN, clock="오후 2:30", notice="준님이 들어왔습니다."),
        PC.format(**IN_ENGLISH, clock="2:30 PM", notice="Jun joined this chatroom."),
        PC.format(**IN_ENGLISH, clock="14:30", notice=""),
        PHONE.format(**IN_KOREAN, at="2024년 3월 5일 오후 2:30", notice=", 준님이 들어왔습니다."),
        PHONE.format(**IN_KOREAN, at="2024. 3. 5. 오후 2:30", notice=": 준님이 들어왔습니다."),
        PHONE.format(**IN_KOREAN, at="2024. 3. 5. 14:30", notice=""),
        PHONE.format(**IN_ENGLISH, at="March 5, 2024, 2:30 PM", notice=", Jun joined."),
        PHONE.format(**IN_ENGLISH, at="Mar 5, 2024 at 2:30\u202fPM", notice=": Jun joined."),
        PHONE.format(**IN_ENGLISH, at="5 March 2024 14:30", notice=""),
        f'Date,User,Message\n2024-03-05 14:30:41,"Sky, B","{TEXT}"\n2024-03-05 14:31:00,Jun,사진\n',
    ],
    ids=range(10),
)
def test_kakaotalk_gives_the_same_post_from_any_device(save, export):
    path = save(export.replace("\n", "\r\n"), "a.csv" if export.startswith("Date,") else "a.txt")
    (post,) = read_posts(path)
    (from_a_pc,) = read_posts(save(PC.format(**IN_KOREAN, clock="14:30", notice=""), "b.txt"))
    assert post == Post(from_a_pc.id, SENT, TEXT, "Sky, B", "", {})
    assert platform_of(path) == "kakaotalk"


@pytest.mark.parametrize(
    "wrap", [lambda chat: chat, lambda chat: {"about": "", "chats": {"list": [chat]}}]
)
@pytest.mark.parametrize("sort_keys", [False, True])
def test_telegram_gives_the_messages_that_have_words(save, wrap, sort_keys):
    chat = samples.telegram(["Fares ", {"type": "bold", "text": "rose"}, "."])
    path = save(json.dumps(wrap(chat), indent=1, sort_keys=sort_keys), "result.json")
    sent = SENT.replace(tzinfo=UTC)
    assert list(read_posts(path)) == [
        Post("77/3", sent, "Fares rose.", "Rail Watch", "https://t.me/c/77/3", {"likes": 5})
    ]
    assert platform_of(path) == "telegram"


def test_metas_counts_are_read_and_a_blank_is_not_zero(save):
    path = save(samples.meta("Fares rose."), "posts.csv")
    (post,) = read_posts(path)
    assert (post.id, post.author, post.time) == ("901", "Rail Watch", SENT.replace(tzinfo=UTC))
    assert (post.counts, platform_of(path)) == ({"shares": 3, "replies": 7, "likes": 5}, "meta")


def test_meedans_claim_is_the_text_and_its_clerk_is_not_the_author(save):
    path = save(samples.meedan("Fares rose."), "items.csv")
    (post,) = read_posts(path)
    assert (post.text, post.claim, post.author, post.time) == (
        "Fares rose.",
        "Fares rose.",
        "",
        SENT,
    )
    assert platform_of(path) == "meedan"


def test_a_plain_list_is_read_and_its_bad_rows_named(save):
    path = save('time,text,조회수\n05/03/2024 14:30,A,"1,200"\n25/03/2024,B,many\n,C,1\n', "a.csv")
    post, *refusals = read_posts(path)
    assert (post.time, post.counts, platform_of(path)) == (SENT, {"views": 1200}, "")
    assert [refusal.reason[:20] for refusal in refusals] == [
        "Row 3: “many” is not",
        "Row 4: It has no dat",
    ]


@pytest.mark.parametrize("mark", ["", "N/A", "#N/A", "NaN", "null", "–"])
def test_a_mark_for_a_missing_count_costs_no_post(save, mark):
    (post,) = read_posts(save(f"time,text,views,shares\n2024-03-05,A,{mark},2\n", "a.csv"))
    assert post.counts == {"shares": 2}
