"""Public studies with a published answer, reshaped as observations."""

from collections.abc import Iterator
from typing import Any

from benchmarks.spread.files import model_of, print_table, public_rows, worded

Rows = Iterator[dict[str, Any]]

_SUSPENSIONS = "01-11"  # They ended on 12 January 2021, and an action acts from the next row.
_FOLLOWERS = ("follows-suspended", "follows-none")


def report() -> None:
    cases = [
        ("prop99", _prop99(), "packs", "-27.3 packs a head (-31%), over twelve years"),
        ("deplatforming, followers", _followers("2020", "2021"), "misinfo_retweets", "Fell"),
        ("deplatforming, 2016 placebo", _followers("2016", "2017"), "misinfo_retweets", "None"),
        ("lalonde, experiment", _lalonde("nsw"), "earnings", "+$1,794 (+39%)"),
        ("lalonde, survey controls", _lalonde("cps"), "earnings", "+$1,794 (+39%)"),
    ]
    rows = []
    for name, observations, outcome, published in cases:
        effects = model_of(observations).effects
        effect = next(e for e in effects if (e.action, e.outcome) == ("treated", outcome))
        rows.append([name, worded(effect), f"{effect.unadjusted:+.1%}", published])
    print_table(["Study", "One step later", "Plain comparison", "Published"], rows)


def _prop99() -> Rows:
    rows = public_rows("effect-estimation/prop99")
    treated = {(row["state"], int(row["year"])) for row in rows if row["treated"] == "1"}
    for row in rows:
        year = int(row["year"])
        acts = any((row["state"], each) in treated for each in (year, year + 1))
        packs = row["packs_per_capita"]
        yield {"claim": row["state"], "time": year, "packs": packs, "treated": int(acts)}


def _followers(panel: str, year: str) -> Rows:
    """Sharers of misinformation who followed a suspended account, and those who did not."""
    for row in public_rows("effect-estimation/deplatforming"):
        if row["sample"] == f"panel-{panel}" and row["group"] in _FOLLOWERS:
            acts = row["group"] == _FOLLOWERS[0] and row["date"] >= f"{year}-{_SUSPENSIONS}"
            counts = {name: row[name] for name in ("misinfo_posts", "misinfo_retweets")}
            yield {"claim": row["group"], "time": row["date"], **counts, "treated": int(acts)}


def _lalonde(controls: str) -> Rows:
    """Each person's earnings in 1974, 1975 and 1978 are three steps. Training follows the second."""
    for person, row in enumerate(public_rows("effect-estimation/lalonde")):
        if row["treat"] == "1" or row["sample"] == controls:
            for step, year in enumerate(("re74", "re75", "re78")):
                yield {
                    "claim": person,
                    "time": step,
                    "earnings": row[year],
                    **{name: row[name] for name in ("age", "educ", "black", "marr")},
                    "treated": int(step > 0 and row["treat"] == "1"),
                }
