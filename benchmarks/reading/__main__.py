"""python -m benchmarks.reading [measure...] [--split train|dev] [--limit N]"""

import argparse

from benchmarks.reading.cases import cases
from benchmarks.reading.checkworthiness import checkworthiness
from benchmarks.reading.factuality import factuality
from benchmarks.reading.operators import attribution, hedge, negation
from benchmarks.reading.propositions import propsegment
from benchmarks.reading.scores import Sample
from benchmarks.reading.speed import speed
from benchmarks.reading.structure import gum, ko_treebanks

MEASURES = {
    measure.__name__: measure
    for measure in (
        *(negation, hedge, attribution, factuality, checkworthiness, cases),
        *(propsegment, gum, ko_treebanks, speed),
    )
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.reading")
    parser.add_argument("measures", nargs="*", help=f"of {', '.join(MEASURES)}; default: all")
    parser.add_argument("--split", choices=["train", "dev"], default="dev")
    parser.add_argument("--limit", type=int, help="read at most this many rows of each set")
    options = parser.parse_args()
    if unknown := set(options.measures) - set(MEASURES):
        parser.error(f"no such measure: {', '.join(sorted(unknown))}")
    for name in options.measures or MEASURES:
        for figure in MEASURES[name](Sample(options.split, options.limit)):
            print(figure, flush=True)


if __name__ == "__main__":
    main()
