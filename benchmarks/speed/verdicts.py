"""Claims verified a second, beside a stock pipeline."""

from collections.abc import Iterator

from benchmarks.speed.figures import Figure
from benchmarks.speed.homes import inside, small_desk

_UNTUNED_ACCURACY = 0.497  # On the same claims, before any work on speed.


def measure() -> Iterator[Figure]:
    with small_desk() as home:
        stock, product = inside(home, "verifying.stock"), inside(home, "verifying.product")
        agreement = inside(home, "verifying.agreement")
    yield Figure("Stock pipeline in float32, claims a second", stock["rate"], "{:.2f}")
    yield Figure(f"The product in {product['type']}, claims a second", product["rate"], "{:.2f}")
    yield Figure("The product against stock", product["rate"] / stock["rate"], "{:.2f}×", least=3)
    yield Figure("Stock pipeline, accuracy", stock["accuracy"], "{:.3f}")
    yield Figure(
        "The product, accuracy", product["accuracy"], "{:.3f}", least=_UNTUNED_ACCURACY - 0.01
    )
    yield Figure("Inference labels that agree with stock float32", agreement, "{:.1%}", least=0.99)
    yield Figure("The product, start-up", product["start"], "{:.1f} s")
    yield Figure("The product, memory after verifying", product["memory"], "{:.0f} MB")
