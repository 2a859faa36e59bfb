"""Finds the numbers of a text, each with the unit that is written beside it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from functools import cache

import regex

from claims.analysis.numerals import DIGITS, any_of, numerals, value_of
from claims.analysis.rulebook import Rule, load_rules
from claims.spans import Span

# What may follow a Korean unit: a particle, the copula, or a suffix such as 가량.
_KOREAN_WORD_END = (
    r"(?=[^가-힣a-zA-Z]|$|[이가은는을를의에와과도만로으씩당대간째뿐밖쯤여였입인일임나라다선차분치어짜]"
    r"|까지|부터|보다|정도|동안|미만|초과|넘|규모|안팎|내외|남짓|상당|전|후)"
)
_LARGEST = 10**21


class Unit(Rule):
    symbol: str
    times: Decimal = Decimal(1)
    signs: tuple[str, ...] = ()
    en: tuple[str, ...] = ()
    ko: tuple[str, ...] = ()


@dataclass(frozen=True)
class Amount:
    span: Span  # With its sign and unit.
    number: Span
    value: Decimal  # As written, before any conversion of the unit.
    unit: Unit | None = None
    surplus: bool = False  # Korean 여: "300여 명" is somewhat over 300.


def english_amounts(text: str) -> Iterator[Amount]:
    for match in _english().finditer(text):
        unit = _units("signs").get(match["sign"]) or _units("en").get(match["unit"])
        if match["part"] or match["whole"] or match["halved"]:
            yield from _english_share(match, unit)
            continue
        value = Decimal(1) if match["single"] else value_of(match["number"], "english")
        if match["half_more"]:
            value += value_of(match["half_more"], "english") / 2
        if match["number"].lower() == "one" and not unit and _PRONOUN.match(text, match.start()):
            continue
        if value < _LARGEST:
            yield Amount(match.span(), match.span("number"), _signed(match, value), unit)


_PRONOUN = regex.compile(
    r"(?i)(?<=\b(?:no|the|this|that|which|any|each|every|another|new|last|first)[ -])"
    r"|one(?:'s|[.,;!?]|$| (?:of|another|who|that|which|can|could|must|should|might|day)\b)"
)


def _english_share(match: regex.Match[str], unit: Unit | None) -> Iterator[Amount]:
    """ "Two thirds" and "one in five" are percentages, and "half a million" is a number."""
    if match["halved"]:
        value = (
            value_of(match["halved"], "english") / numerals("english").parts[match["of"].lower()]
        )
        yield Amount(match.span(), match.span("number"), value, unit)
        return
    count = value_of(match["count"] or "", "english") or Decimal(1)
    if match["whole"]:
        whole = value_of(match["whole"], "english")
    else:
        whole = Decimal(numerals("english").parts[match["part"].lower()])
    if count <= whole:
        yield _share(match.span("number"), count, whole)


def korean_amounts(text: str) -> Iterator[Amount]:
    for match in _korean().finditer(text):
        unit = _units("signs").get(match["sign"]) or _units("ko").get(match["unit"])
        if match["half"]:
            yield _share(match.span(), Decimal(1), Decimal(2))
        elif match["whole"]:
            count, whole = (value_of(match[name], "sino-korean") for name in ("count", "whole"))
            if whole:
                yield _share(match.span(), count, whole)
        elif unit or match["number"][0].isdigit():
            value = value_of(match["number"], "native-korean" if match["native"] else "sino-korean")
            if value < _LARGEST:
                span = match.span("number")
                yield Amount(match.span(), span, _signed(match, value), unit, "여" in match[0])


def _share(span: Span, count: Decimal, whole: Decimal) -> Amount:
    return Amount(span, span, round(100 * count / whole, 4), _units("en")["%"])


def _signed(match: regex.Match[str], value: Decimal) -> Decimal:
    return -value if match["minus"] else value


@cache
def _units(field: str) -> Mapping[str | None, Unit]:
    units = load_rules(__package__, "units", Unit)
    return {word: unit for unit in units for word in getattr(unit, field)}


def _unit_words(field: str) -> str:
    return any_of(filter(None, _units(field)))


@cache
def _english() -> regex.Pattern[str]:
    words = numerals("english")
    ones = any_of(word for word, value in words.digits.items() if 0 < value < 10)
    tens = any_of(word for word, value in words.digits.items() if value >= 20)
    small = rf"(?:{tens}[ -]{ones}|{any_of(words.digits)})\b"
    scale = rf"{any_of([*words.small_scales, *words.scales])}\b"
    plain = rf"(?:{small}|[0-9]{{1,3}}\b)"
    part = any_of(words.parts)
    # A bare "5m" may be metres and "4K" a screen, so one letter is a scale only for money.
    short = any_of(word for word in words.abbreviations if len(word) > 1)
    return regex.compile(
        rf"""
        (?<![\w.,/:\#]|\p{{L}}-)  # Not within a name (COVID-19), a time or a longer number.
        (?P<minus>(?<![^\s(])[-−]|minus\ )?
        (?:(?P<sign>{_unit_words("signs")})\ ?)?
        (?P<number>(?i:
            (?:a\ )?(?P<of>half|quarter)\ (?:of\ )?a\ (?P<halved>{scale})
          | (?P<count>{plain})\ (?:in|out\ of)\ (?:every\ )?
            (?P<whole>{small}(?:\ {scale})?|(?:[0-9]{{1,3}}(?:,000)*)\b(?![.,][0-9]|%))
          | (?P<count>{ones})[ -](?P<part>{part})s?\b(?<!(?:two|three|four)\ quarters(?!\ of))
          | (?:a\ (?P<part>{part})|(?<!(?:first|second|other|a)\ )(?P<part>half))
            (?=\ (?:of|the|all)\b)
          | (?P<single>a\ single)\b
          | {small}\ and\ a\ half\ (?=(?P<half_more>{scale})){scale}
          | (?:{small}|a(?=\ {scale}))(?:[ -]{scale}(?:(?:\ and)?\ {small})?){{0,6}}
          | (?:{DIGITS}|\.[0-9]{{1,12}})(?![:/.][0-9])
            (?:(?:[ -]?{scale}){{1,2}}|\ ?{short}\b|(?-i:k)\b
              |(?(sign){any_of(words.abbreviations)}\b|(?!)))?
        ))
        (?:[ -]?(?P<unit>{_unit_words("en")})(?![\w²])|(?!\w))
        """,
        regex.VERBOSE,
    )


@cache
def _korean() -> regex.Pattern[str]:
    sino = numerals("sino-korean")
    small, scale = any_of(sino.small_scales), any_of(sino.scales)
    unit = rf"(?P<unit>{_unit_words('ko')}){_KOREAN_WORD_END}"
    return regex.compile(
        rf"""
        (?<![0-9a-zA-Z.,/:\#]|[a-zA-Z]-|코로나\ ?|\b제\ ?)
        (?:
            (?P<half>\b절반)
          | (?P<whole>{DIGITS})분의\ ?(?P<count>{DIGITS})
          | (?P<minus>(?<![^\s(])[-−]|영하\ |마이너스\ )?
            (?P<sign>{_unit_words("signs")})?
            (?P<number>
                (?<!법\ ?(?=[0-9]+조(?!\ ?원))){DIGITS}(?![:/.][0-9])  # 헌법 21조 is an article.
                (?:{small}(?:{DIGITS}?{small})*+(?:{DIGITS})?)?
                (?:여?{scale}(?:\ ?{DIGITS}(?:{small}(?:{DIGITS}?{small})*+(?:{DIGITS})?)?
                    (?=여?{scale}|여?\ ?[원명개건달표가대톤]|[^\w%.]|$)
                    (?<!조\ ?[0-9]{{1,2}}))?){{0,3}}
              | \b(?:{any_of(sino.digits)}?(?:{small}|{scale})){{1,8}}
                (?<!\b[일이사오구]?조)(?=여?\ )
              | \b(?P<native>{any_of(numerals("native-korean").digits)}{{1,2}})
                (?=\ (?![세도주분초일년원불장편발점대])
                  |\ (?:[장편발점대])(?:[을를의이가]|\b))
            )
            (?:여?\ ?{unit}|여|(?![a-zA-Z0-9]))
        )
        """,
        regex.VERBOSE,
    )
