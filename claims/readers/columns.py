"""Guessing what a table's columns hold, from their headings in English or Korean."""

import re
from collections.abc import Mapping, Sequence

Columns = Mapping[str, str]  # The heading of the column that holds each field.

# Likeliest first. They include those of BigKinds, Meta Content Library and Meedan Check.
# "No." and "번호" are not ids: they change when rows are sorted.
_HEADINGS = {
    "text": "text, 본문, body, content, full text, article, 내용, 기사 본문, 기사 내용, "
    "텍스트, body text, article text, article body, post text, message, 메시지, claim, 주장, "
    "claim text, statement, 발언, sentence, 문장, passage, evidence, post, 게시글, quote, story, "
    "기사, summary, 요약, description, abstract",
    "title": "title, 제목, headline, 기사 제목, heading, subject, 표제",
    "source": "source, 출처, 언론사, publisher, outlet, 매체, 매체명, source name, publication, "
    "post_owner.name, post_owner.username, account, 계정, site, 발행처, 기관명, "
    "newspaper, 신문사, 언론사명",
    "author": "author, 기고자, 작성자, 기자, 저자, byline, writer, speaker, 발언자, user, username",
    "url": "url, link, 링크, 원문 링크, 기사 링크, URL 주소, source url, post url, permalink, "
    "mcl_url, item page url, address, 주소",
    "date": "date, 일자, 날짜, published, published date, date published, publication date, "
    "creation_time, social media posted at, submitted at, published at, 작성일, 작성일자, 게시일, "
    "date posted, post date, pub date, publish date, release date, 보도일자, 게시일자, 발행일자, "
    "등록일자, 배포일, 입력일, 발행일, 보도일, 등록일, 일시, 작성일시, 게시일시, datetime, "
    "timestamp, created at, posted at, created, posted, time, 시간, 시각",
    "id": "id, 뉴스 식별자, document id, doc id, article id, post id, external id, 식별자, 아이디, "
    "문서 ID, 문서 번호",
    "collection": "collection",
    "views": "views, statistics.views, view count, 조회수",
    "shares": "shares, statistics.share_count, media: shares, share count, "
    "reposts, retweets, 공유수",
    "replies": "replies, statistics.comment_count, media: comments, comments, "
    "comment count, 댓글수",
    "likes": "likes, statistics.reaction_count, statistics.like_count, media: reactions, "
    "reactions, like count, 좋아요, 좋아요 수",
}
FIELDS = ("text", "title", "source", "author", "url", "date", "id")
COUNTS = ("views", "shares", "replies", "likes")

# What people and programs put in a cell that has no value.
_BLANK = re.compile(r"(?i)|#?n/?a|na[nt]|null|none|[-–—]|없음")
_PLATFORMS = {
    "meta": ({"creationtime", "postownername"}, {"creationtime", "mclurl"}),
    "meedan": ({"claim", "submittedat", "numberofmedia"}, {"claim", "itempageurl"}),
}


def plain(heading: str) -> str:
    """Without case, spacing, punctuation, or a remark such as "(UTC)"."""
    return re.sub(r"\(\D[^()]*\)$|[\W_]", "", heading.lower())


_NAMES = {field: [plain(name) for name in names.split(",")] for field, names in _HEADINGS.items()}
_KNOWN = {name for names in _NAMES.values() for name in names}


def is_blank(cell: str) -> bool:
    return bool(_BLANK.fullmatch(cell))


def is_known(heading: str) -> bool:
    return plain(heading) in _KNOWN


def guess_columns(header: Sequence[str], rows: Sequence[Mapping[str, str]] = ()) -> dict[str, str]:
    """By heading. Where none names the text or its address, the first rows show them."""
    headings = {plain(heading): heading for heading in reversed(header)}
    columns = {}
    for field, names in _NAMES.items():
        found = [headings[name] for name in names if name in headings]
        if found:
            columns[field] = next((h for h in found if any(row[h] for row in rows)), found[0])
    unnamed = {h: [row[h] for row in rows if row[h]] for h in header if h not in columns.values()}
    links = [
        h for h, cells in unnamed.items() if cells and all(c.startswith("http") for c in cells)
    ]
    words = {h: sum(cell.count(" ") for cell in cells) for h, cells in unnamed.items()}
    wordiest = max(words, key=lambda heading: words[heading], default="")
    if "text" not in columns and rows and words.get(wordiest, 0) >= 2 * len(rows):
        columns["text"] = wordiest
    elif "text" not in columns and "title" in columns:
        columns["text"] = columns.pop("title")
    if "url" not in columns and len(links) == 1:
        columns["url"] = links[0]
    return columns


def platform_of_header(header: Sequence[str]) -> str:
    names = set(map(plain, header))
    return next(
        (name for name, signs in _PLATFORMS.items() if any(map(names.issuperset, signs))), ""
    )
