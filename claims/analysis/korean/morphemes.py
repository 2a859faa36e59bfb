"""Morphemes, in one analysis for each construction, so that one pattern is enough to match it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

NOUNS = ("N", "SN", "SL", "SH", "XPN", "XR", "W_SERIAL", "UN")
_DERIVED = {"XSV": "VV", "XSA": "VA", "XSM": "MAG"}
_ABSTRACT = ("성", "화", "론", "설")
_PARTICLES = {"가": "JKS", "은": "JX", "는": "JX", "을": "JKO", "를": "JKO"}
_QUOTATIVES = {"라": "EC", "라고": "EC", "라며": "EC", "라면서": "EC", "라는": "ETM"}


@dataclass(frozen=True)
class Morpheme:
    """Contracted morphemes share a syllable, so neighbours may overlap: 했 is 하 and 었."""

    form: str
    tag: str  # Kiwi's, which extends the Sejong tag set.
    start: int
    end: int
    word: int = 0

    def tagged(self, *prefixes: str) -> bool:
        return self.tag.startswith(prefixes)


def regularised(text: str, morphemes: list[Morpheme]) -> list[Morpheme]:
    """The morphemes of one eojeol."""
    joined = [_retagged(morphemes[0])]
    for morpheme in morphemes[1:]:
        if fused := _fused(joined[-1], morpheme):
            joined[-1] = fused
        else:
            joined += _mended(text, joined.pop(), morpheme, ends=morpheme is morphemes[-1])
    return _contracted(text, _with_neunde(joined))


def _with_neunde(morphemes: list[Morpheme]) -> list[Morpheme]:
    """Kiwi may take the 데 of 는데 for a noun, which it cannot be in 었는데 and 는데도."""
    forms = [each.form for each in morphemes[-3:]]
    if forms not in (["었", "는", "데"], ["는", "데", "도"]):
        return morphemes
    at = len(morphemes) - 3 + forms.index("는")
    ending = "".join(each.form for each in morphemes[at:])
    return [*morphemes[:at], Morpheme(ending, "EC", morphemes[at].start, morphemes[-1].end)]


def _retagged(morpheme: Morpheme) -> Morpheme:
    kind = morpheme.tag[:3]
    return replace(morpheme, tag=morpheme.tag.replace(kind, _DERIVED.get(kind, kind)))


def _fused(last: Morpheme, this: Morpheme) -> Morpheme | None:
    """Kiwi splits 주장+하, 불+가능 and 잘+못 in some sentences, and not in others."""
    whole = Morpheme(last.form + this.form, _retagged(this).tag, last.start, this.end)
    if this.tag == "XSN" and this.form in _ABSTRACT and last.tagged("NNG", "XR"):
        return replace(whole, tag="NNG")
    derived = this.tagged(*_DERIVED) and last.tagged("NNG", "NNP", "XR")
    mistaken = whole.form in ("잘못", "잘못되", "잘못하")
    return whole if derived or mistaken or last.tag == "XPN" else None


def _contracted(text: str, morphemes: list[Morpheme]) -> list[Morpheme]:
    """Kiwi spells 답니다 and 다네요 out as 다고 하-. Each is one ending of hearsay, as 대 is."""
    final = morphemes[-1]
    for at, each in enumerate(morphemes[:-1]):
        quotes = each.tag == "EC" and each.form.endswith(("다고", "라고"))
        rest = [other.form for other in morphemes[at + 1 : -1]]
        if not quotes or rest not in ([], ["하"]) or "고" in text[each.start : final.end]:
            continue
        if final.form == "어" or (final.tag == "EF" and "까" not in final.form):
            form = each.form.replace("다고", "대").replace("라고", "래요")
        elif final.form.endswith("데"):
            form = each.form.replace("고", "던데")
        else:
            break
        return [*morphemes[:at], Morpheme(form, final.tag, each.start, final.end)]
    return morphemes


def _mended(text: str, last: Morpheme, this: Morpheme, *, ends: bool) -> Iterator[Morpheme]:
    # It reads a copula into "…했다"라고, where there is only a quotation.
    if this.tag == "VCP" and last.tagged("EP", "EF", "VCP"):
        yield last
        return
    # The 라 of 올라 spells both the stem and its ending.
    if this.tagged("E") and this.form[0] in "어었" and text[this.start] not in "어아여었았였":
        last = replace(last, end=max(last.end, this.start + 1))
    yield last
    quotative = this.form.removeprefix("이")
    if quotative in _QUOTATIVES and last.tagged(*NOUNS, "XSN", "SW"):
        # After a quotation mark, Kiwi misses the copula in "것"이라고.
        cut = this.end - len(quotative)
        yield Morpheme("이", "VCP", min(this.start, cut), cut)
        yield Morpheme(quotative, _QUOTATIVES[quotative], cut, this.end)
    elif ends and this.form in _PARTICLES and not this.tagged("J") and last.tagged("NN"):
        # After a name that it does not know, it may take a particle for a noun.
        yield replace(this, tag=_PARTICLES[this.form])
    elif ends and this.form == "일" and last.tagged("NNG"):
        yield replace(this, form="이", tag="VCP")
        yield replace(this, form="ㄹ", tag="ETM")
    else:
        yield _retagged(this)
