"""Public studies with a published answer, reshaped as observations."""

from collections.abc import Iterator
from typing import Any

from benchmarks.spread.files import model_of, print_table, public_rows, worded

Rows = Iterator[dict[str, Any]]


def report() -> None:
    cases = [
        ("prop99", _prop99(), "packs", "-27.3 packs a head (-31%), over twelve years"),
        ("deplatforming, suspended", _users("suspended", "2021-01-06"), "misinfo", "Fell"),
        ("deplatforming, followers", _users("follows-suspended", "2021-01-11"), "misinfo", "Fell"),
        (
            "the same in 2017, a placebo",
            _users("follows-suspended", "2017-01-11"),
            "misinfo",
            "None",
        ),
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


def _users(group: str, start: str) -> Rows:
    """A group, beside the sharers of misinformation who followed no suspended account.

    The suspensions ran from 6 to 12 January 2021, and an action acts from the next row.
    """
    panel = f"panel-{int(start[:4]) - 1}"
    for row in public_rows("effect-estimation/deplatforming"):
        if row["sample"] == panel and row["group"] in (group, "follows-none"):
            yield {
                "claim": row["group"],
                "time": row["date"],
                "misinfo": int(row["misinfo_posts"]) + int(row["misinfo_retweets"]),
                "treated": int(row["group"] == group and row["date"] >= start),
            }


def _lalonde(controls: str) -> Rows:
    """Earnings in 1974, 1975 and 1978 are three steps. Training follows the second."""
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
