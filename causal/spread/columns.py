"""What a column's name says about it. Any other name is a measure like the rest."""

import re
import unicodedata
from collections.abc import Mapping

from causal.spread.types import ACTION_KINDS, Role

# In the order in which one tends to lead to the next within a step.
ROLES: tuple[Role, ...] = ("state", "exposure", "sharing", "behaviour", "other", "action")

_NAMES: Mapping[Role, tuple[str, ...]] = {
    "state": ("belief", "uncertainty", "contradiction_ratio", "evidence_density", "credibility"),
    "exposure": ("views", "impressions", "reach", "exposure"),
    "sharing": ("shares", "reposts", "retweets", "forwards", "posts"),
    "behaviour": ("replies", "comments", "likes", "reactions", "clicks", "reports"),
    "action": ACTION_KINDS,
}
_ROLE_OF = {name: role for role, names in _NAMES.items() for name in names}

_SPELLINGS = {
    "claim": ("claim_id", "cau", "cau_id", "주장", "주장_id"),
    "views": ("view", "view_count", "조회", "조회수", "조회_수"),
    "impressions": ("노출", "노출수"),
    "shares": ("share", "share_count", "공유", "공유수", "공유_수"),
    "replies": ("reply", "reply_count", "답글", "답글수"),
    "comments": ("comment_count", "댓글", "댓글수", "댓글_수"),
    "likes": ("like_count", "좋아요", "좋아요수"),
    "fact_check": ("factcheck", "fact_checked", "팩트체크", "팩트_체크"),
    "label": ("labelled", "labeled", "warning_label", "라벨", "경고_라벨"),
    "counter_message": ("countermessage", "반박", "반박_메시지"),
    "prebunk": ("prebunking", "prebunked", "사전_반박"),
    "downrank": ("down_rank", "downranked", "downranking", "노출_제한"),
}
_MEANT = {spelling: name for name, spellings in _SPELLINGS.items() for spelling in spellings}

_TOTAL_WORDS = re.compile(r"(?:^|_)(?:total|cumulative|cum)(?:_|$)|누적_?")
_GAIN_WORDS = re.compile(
    r"(?:^|_)(?:new|hourly|daily|per_(?:step|hour|day))(?:_|$)|(?:신규|일별)_?"
)


def canonical(name: str) -> str:
    """One spelling for a column: "Fact Check" and "팩트체크" are both `fact_check`."""
    plain = re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFKC", name).strip().casefold())
    return _MEANT.get(plain, plain)


def role(name: str) -> Role:
    counted = _GAIN_WORDS.sub("", _TOTAL_WORDS.sub("", canonical(name)))
    return _ROLE_OF.get(canonical(counted), "other")


def named_as_total(name: str) -> bool:
    return bool(_TOTAL_WORDS.search(canonical(name)))


def named_as_gain(name: str) -> bool:
    return bool(_GAIN_WORDS.search(canonical(name)))


def reach_column(known: Mapping[str, int]) -> str | None:
    """The column that counts as reach, given how many values each has: views, or else shares."""
    counted = {name: count for name, count in known.items() if count and role(name) != "state"}
    # A column that most rows lack would leave most claims without a forecast.
    enough = max(counted.values(), default=0) / 2
    candidates = [name for name, count in counted.items() if count >= enough]
    return min(candidates, key=lambda name: ROLES.index(role(name)), default=None)
