"""Seeded worlds with a known graph and known effects, in forms that the model does not assume."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from causal.spread.observations import Floats
from causal.spread.types import ACTION_KINDS

State = dict[str, Floats]

SHAPES: Mapping[str, Callable[[Floats], Floats]] = {
    "linear": lambda level: level,
    "saturating": lambda level: 1.5 * np.tanh(level),
    "threshold": lambda level: 1.5 * (level > 0.3) - 0.6,
    "convex": lambda level: np.minimum(np.logaddexp(0, 2 * level) - 1, 3),
}
FORMS = (
    "multiplying",  # Log amounts follow the log amounts before them.
    "adding",  # Some of the last step's audience stays, and newcomers add to it.
    "hidden rate",  # The dynamics run on rates, of which the file holds only noisy counts.
    "masking",  # An action hides part of what is seen, and leaves the interest beneath it alone.
)
NOISES = ("normal", "heavy", "uneven")
AMOUNTS = ("continuous", "counts", "sparse counts", "dropouts")
TRIGGERS = ("level", "surge", "threshold", "hidden trait")
MEMORIES = ("none", "spells", "for good")
_WARM_UP = 4


@dataclass(frozen=True)
class Link:
    cause: str
    effect: str
    lag: int
    weight: float
    shape: str


@dataclass(frozen=True)
class Policy:
    """When the desk takes an action, and what it does. Every desk acts on what is doing well."""

    action: str
    watched: str
    trigger: str
    memory: str
    eagerness: float
    target: str
    ratio: float


class World:
    """Odd seeds have no effect at all."""

    def __init__(self, seed: int, rows: int | None = None) -> None:
        self.seed = seed
        self.random = random = np.random.default_rng([8, seed])
        self.claims = int(np.exp(random.uniform(np.log(12), np.log(200))))
        self.steps = int(random.integers(15, 61))
        if rows:
            self.claims = -(-rows // self.steps)
        self.form, self.noise, self.amount = map(self._pick, (FORMS, NOISES, AMOUNTS))
        optional = [name for name in ("replies", "likes") if random.random() < 0.5]
        self.amounts = ["views", "shares", *optional]
        self.measures = ["belief"] * (random.random() < 0.7) + self.amounts
        self.links = list(self._links())
        kinds = random.permutation(ACTION_KINDS)[: 1 + (random.random() < 0.4)].tolist()
        self.policies = [self._policy(kind, nil=seed % 2 == 1) for kind in kinds]

        sizes = (0.5, 2.5) if self.amount == "sparse counts" else (3, 7)
        self._base = {name: random.uniform(*sizes) for name in self.amounts}
        self._memory = {name: random.uniform(0.25, 0.7) for name in self.measures}
        self._sd = {name: random.uniform(0.15, 0.45) for name in self.measures}
        self._trait = random.normal(size=self.claims)
        lasting = self._pick((0, 0.1, 0.25))
        self._own = {
            name: lasting * (0.7 * self._trait + 0.7 * random.normal(size=self.claims))
            for name in self.measures
        }
        self._trend = self._pick((0, 0, -0.5, 0.3)) / self.steps
        self._news = self._pick((0, 0.15))
        self._log_ratios: dict[tuple[str, str], list[float]] = {}
        self.history = self._run()

    @property
    def traits(self) -> dict[str, str]:
        first = self.policies[0]
        kinds = {"form": self.form, "noise": self.noise, "amount": self.amount}
        return kinds | {"trigger": first.trigger, "memory": first.memory}

    @property
    def effects(self) -> dict[tuple[str, str], float]:
        """Found by running every step both with the action and without it, on the same luck."""
        return {pair: float(np.expm1(np.mean(each))) for pair, each in self._log_ratios.items()}

    @property
    def edges(self) -> set[tuple[str, str]]:
        return {
            *((link.cause, link.effect) for link in self.links),
            *((policy.watched, policy.action) for policy in self.policies),
            *((policy.action, policy.target) for policy in self.policies if policy.ratio != 1),
        }

    def rows(self) -> Iterator[dict[str, Any]]:
        """As a desk would have them: some files have rows missing, or hold running totals."""
        random = np.random.default_rng(self.seed)
        missing = 0.05 * (self.seed % 3 == 1)
        columns = {name: np.array([row[name] for row in self.history]) for name in self.history[0]}
        if random.random() < 0.2:
            columns["views"] = columns["views"].cumsum(0)
        for claim, step in np.ndindex(self.claims, self.steps):
            if random.random() >= missing:
                values = {name: f"{each[step, claim]:.10g}" for name, each in columns.items()}
                yield {"claim": f"c{claim}", "time": step} | values

    def _pick(self, options: tuple[Any, ...]) -> Any:
        return options[self.random.integers(len(options))]

    def _links(self) -> Iterator[Link]:
        random = self.random
        chances = {("views", "shares"): 1, ("shares", "views"): 0.6, ("belief", "shares"): 0.6}
        for place, effect in enumerate(self.measures):
            for cause in self.measures:
                if cause != effect and random.random() < chances.get((cause, effect), 0.2):
                    lags = (0, 0, 1) if self.measures.index(cause) < place else (1, 1, 1, 2)
                    sign = -1 if "belief" in (cause, effect) and random.random() < 0.5 else 1
                    weight = sign * random.uniform(0.15, 0.35)
                    yield Link(cause, effect, self._pick(lags), weight, self._pick(tuple(SHAPES)))

    def _policy(self, action: str, *, nil: bool) -> Policy:
        random = self.random
        ratio = random.uniform(1.1, 1.4) if random.random() < 0.15 else random.uniform(0.45, 0.9)
        watched, target = self._pick(("views", "shares")), self._pick(("views", "shares"))
        trigger, memory = self._pick(TRIGGERS), self._pick(MEMORIES)
        eagerness = random.uniform(1, 2)
        return Policy(action, watched, trigger, memory, eagerness, target, 1 if nil else ratio)

    def _run(self) -> list[State]:
        start = self._pick((0, 0, 1))  # Some claims are first seen at their peak.
        first = {name: start + 0.5 * self.random.normal(size=self.claims) for name in self.measures}
        levels = [first, first]
        on = {policy.action: np.zeros(self.claims) for policy in self.policies}
        history: list[State] = []
        for step in range(_WARM_UP * (1 - start) + self.steps, 0, -1):
            luck = {name: self._shock(name, len(history)) for name in self.measures}
            level, seen = self._step(levels, on, luck, drawn=True)
            if step < self.steps:
                self._compare(levels, on, luck)
            levels = [levels[-1], level]
            if step <= self.steps:
                on = {p.action: self._choose(p, seen, history, on) for p in self.policies}
                history.append(seen | on)
        return history

    def _shock(self, name: str, step: int) -> Floats:
        random = self.random
        noise = random.normal(size=self.claims)
        if self.noise == "heavy":
            noise = 0.7 * random.standard_t(3, self.claims).clip(-12, 12)
        elif self.noise == "uneven":
            noise *= np.exp(0.4 * self._trait)
        shared = self._trend * step + self._news * random.normal()
        return self._sd[name] * noise + self._own[name] + shared

    def _step(
        self, past: list[State], on: State, luck: State, *, drawn: bool
    ) -> tuple[State, State]:
        """The next levels, which are logs about each column's base, and what is seen of them."""
        level: State = {}
        seen: State = {}
        for name in self.measures:
            push = sum(
                link.weight * SHAPES[link.shape]([level, past[-1], past[-2]][link.lag][link.cause])
                for link in self.links
                if link.effect == name
            )
            memory = self._memory[name]
            if self.form == "adding":
                free = np.log(
                    memory * np.exp(past[-1][name].clip(max=4)) + (1 - memory) * np.exp(push)
                )
            else:
                free = memory * past[-1][name] + push
            free = (free + luck[name]).clip(-6, 6)
            if name == "belief":
                level[name], seen[name] = free, 1 / (1 + np.exp(-free))
                continue
            acted = sum(np.log(p.ratio) * on[p.action] for p in self.policies if p.target == name)
            level[name] = free if self.form == "masking" else free + acted
            seen[name] = np.exp(self._base[name] + free + acted)
            if drawn and self.amount != "continuous":
                seen[name] = self.random.poisson(seen[name]).astype(float)
                if self.form in ("multiplying", "adding"):
                    level[name] = np.log(seen[name] + 0.5) - self._base[name]
            if drawn and self.amount == "dropouts":
                seen[name] *= self.random.random(self.claims) > 0.04
        return level, seen

    def _compare(self, past: list[State], on: State, luck: State) -> None:
        for action in on:
            with_it, without = (
                self._step(past, on | {action: np.full(self.claims, value)}, luck, drawn=False)[1]
                for value in (1.0, 0.0)
            )
            for name in self.measures:
                ratio = np.log(with_it[name] / without[name]).mean()
                self._log_ratios.setdefault((action, name), []).append(ratio)

    def _choose(self, policy: Policy, seen: State, history: list[State], on: State) -> Floats:
        signal = np.log1p(seen[policy.watched])
        if policy.trigger == "surge" and history:
            signal = signal - np.log1p(history[-1][policy.watched])
        signal = (signal - signal.mean()) / (signal.std() + 1e-9)
        if policy.trigger == "threshold":
            signal = 2.0 * (signal > 0.6) - 0.6
        elif policy.trigger == "hidden trait":
            signal = 0.8 * signal + 0.5 * self._trait
        reluctance = {"none": 1.0, "spells": 2.5, "for good": np.log(self.steps) + 0.8}
        odds = np.exp(policy.eagerness * signal - reluctance[policy.memory])
        starts = self.random.random(self.claims) < odds / (1 + odds)
        stays = {"none": 0, "spells": 0.8, "for good": 1}[policy.memory]
        goes_on = on[policy.action] * stays > self.random.random(self.claims)
        return (starts | goes_on).astype(float)
