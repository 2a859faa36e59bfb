"""python -m benchmarks.events [measure...]"""

import argparse
from collections.abc import Callable, Iterable

from benchmarks.events.links import ablations, storyline, timebank
from benchmarks.events.sentences import korean, news
from benchmarks.events.speed import speed
from benchmarks.reading.scores import Figure

MEASURES: dict[str, Callable[[], Iterable[Figure]]] = {
    measure.__name__: measure for measure in (storyline, ablations, timebank, news, korean, speed)
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.events")
    parser.add_argument("measures", nargs="+", choices=MEASURES)
    for name in parser.parse_args().measures:
        for figure in MEASURES[name]():
            print(figure, flush=True)


if __name__ == "__main__":
    main()
