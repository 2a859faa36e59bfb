import numpy as np
import pytest

from causal.spread.model import learn
from causal.spread.observations import tabulate
from causal.spread.types import Reading


def simulated_readings(*, claims=60, steps=30, ratio=0.6, seed=0, labelling=None):
    """Belief lowers shares, shares bring views, and the desk labels what has most views."""
    random = np.random.default_rng(seed)
    views = shares = belief = label = np.zeros(claims)
    size = random.normal(0, 0.15, claims)
    readings = []
    for step in range(steps):
        noise = random.normal(0, 0.25, (4, claims))
        views, shares, belief = (
            0.4 * views + 0.4 * shares + size + noise[0],
            0.5 * views - 0.4 * belief + np.log(ratio) * label + noise[1],
            0.6 * belief + noise[2],
        )
        label = random.random(claims) < 1 / (1 + np.exp(1 - 4 * views))
        label = labelling(step, claims) if labelling else label
        columns = {
            "views": np.rint(2000 * np.exp(views)),
            "shares": np.rint(200 * np.exp(shares)),
            "belief": 1 / (1 + np.exp(-belief)),
            "likes": np.rint(50 * np.exp(noise[3])),
            "label": label,
        }
        readings += [
            Reading(f"c{claim}", step, {name: float(v[claim]) for name, v in columns.items()})
            for claim in range(claims)
        ]
    return readings


@pytest.fixture(scope="session")
def history():
    return lambda **options: tabulate(simulated_readings(**options), actions=["label"])


@pytest.fixture(scope="session")
def observations(history):
    return history()


@pytest.fixture(scope="session")
def model(observations):
    return learn(observations)


@pytest.fixture(scope="session")
def nil_model(history):
    return learn(history(ratio=1, claims=150))
