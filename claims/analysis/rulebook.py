"""Rule files: YAML, validated on load. Every rule has an id, and examples that run as tests."""

from collections import Counter
from importlib.resources import files
from typing import TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from claims.analysis.types import LinkKind, Strength


class Strict(BaseModel):
    """A misspelt key is an error, and not a rule that silently never fires."""

    model_config = ConfigDict(extra="forbid", frozen=True)


class Rule(Strict):
    id: str
    examples: tuple[str, ...] = Field(min_length=1)
    counterexamples: tuple[str, ...] = ()


class ConnectiveRule(Rule):
    """An example marks the `[cue]`, and the heads of the `{cause}` and the `<effect>`."""

    kind: LinkKind = LinkKind.CAUSE
    strength: Strength = Strength.SURE
    turned: bool = False  # The ends are the other way round from what is usual in its form.


RuleT = TypeVar("RuleT", bound=Rule)


def load_rules(package: str, name: str, kind: type[RuleT]) -> tuple[RuleT, ...]:
    """The rules in `rules/<name>.yaml` of a language's package."""
    text = (files(package) / "rules" / f"{name}.yaml").read_text(encoding="utf-8")
    adapter = TypeAdapter(tuple[kind, ...])  # type: ignore[valid-type]
    rules: tuple[RuleT, ...] = adapter.validate_python(yaml.safe_load(text))
    if repeated := [id for id, count in Counter(rule.id for rule in rules).items() if count > 1]:
        raise ValueError(f"{name}.yaml repeats the rule ids {repeated}.")
    return rules
