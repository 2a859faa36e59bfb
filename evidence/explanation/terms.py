"""The words for stances, and for what each operator or comparison does."""

from collections.abc import Collection, Iterable, Mapping
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from claims.analysis.types import Force
from evidence.types import NoteKind, Stance

if TYPE_CHECKING:
    from django_stubs_ext import StrPromise

STANCES = {
    Stance.SUPPORT: _("supports it"),
    Stance.CONTRADICT: _("contradicts it"),
    Stance.UNCERTAIN: _("does not settle it"),
}

# By the kind of an edge's note.
IN_A_PASSAGE: Mapping[str, "StrPromise"] = {
    Force.SAYS: _("It is attributed, and counts as far as its speaker can be relied on."),
    Force.CONFIRMS: _("It is given as confirmed."),
    Force.ALLEGES: _("An allegation does not establish what is alleged."),
    Force.THINKS: _("Someone's belief or expectation does not establish it."),
    Force.WANTS: _("A wish, demand or promise does not show that it happened."),
    Force.REPORTED: _("It is passed on at second hand, so it counts for less."),
    Force.RUMOURED: _("Hearsay does not establish it."),
    Force.SHOWN: _("It is given as confirmed."),
    Force.POSSIBLE: _("It is only said to be possible."),
    Force.PROBABLE: _("It is hedged, so it counts for less."),
    Force.OPEN: _("The question is left open."),
    Force.FUTURE: _("It has yet to happen."),
    Force.OBLIGED: _("It says what ought to be, not what is."),
    Force.ABLE: _("It says what can happen, not what did."),
    Force.NOT: _("The statement is negated."),
    Force.AFFIX: _("The statement is negated."),
    Force.DENIES: _("A denial counts against it, but is only the speaker's word."),
    Force.FALSE: _("The passage repeats it only to reject it."),
    Force.UNPROVEN: _("It is called unproven, which neither establishes nor refutes it."),
    Force.IF: _("It is supposed, not asserted."),
    Force.THEN: _("It depends on a condition that may not be met."),
    Force.ALTHOUGH: _("What is conceded is still asserted."),
    **dict.fromkeys(
        (Force.ALL, Force.MOST, Force.SOME, Force.FEW), _("It limits how widely this holds.")
    ),
    NoteKind.WEAK_SPEAKER: _("It rests on posts or unnamed people, whose word is not evidence."),
    NoteKind.DEBUNKED: _("The next sentence calls it false, so it counts against it."),
    NoteKind.DOUBTED: _("The next sentence calls it unproven."),
    NoteKind.QUESTION: _("A question asserts nothing."),
    NoteKind.NO_CAUSAL_LINK: _("It does not say that the one caused the other."),
    NoteKind.NOT_ANALYSED: _("It is in neither English nor Korean, so it counts for little."),
    NoteKind.BRIDGE: _("This name leads from one passage to the next."),
    "number_agrees": _("The figure agrees with the claim's."),
    "number_conflicts": _("The figure conflicts with the claim's."),
    "number_elsewhere": _("The figure is for another place or time."),
    "number_absent": _("The claim's figure is not given."),
    "date_agrees": _("The date agrees with the claim's."),
    "date_conflicts": _("The date conflicts with the claim's."),
    "date_elsewhere": _("It is about another time."),
    "date_absent": _("The claim's date is not given."),
    "name_agrees": _("The name agrees with the claim's."),
    "name_conflicts": _("The name conflicts with the claim's."),
    "name_elsewhere": _("It is about somewhere or someone else."),
    "name_absent": _("The claim's name is not mentioned."),
}


def listed(numbers: Iterable[int]) -> str:
    return ", ".join(map(str, sorted(numbers)))


def passages_named(numbers: Collection[int]) -> str:
    return ngettext("Passage %s", "Passages %s", len(numbers)) % listed(numbers)
