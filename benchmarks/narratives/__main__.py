"""python -m benchmarks.narratives {glucose,grouping,speed}"""

import argparse

from benchmarks.narratives.glucose import glucose
from benchmarks.narratives.grouping import grouping, speed


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.narratives")
    parser.add_argument("measure", choices=["glucose", "grouping", "speed"])
    parser.add_argument("--development", action="store_true", help="not the held-out set")
    parser.add_argument("--mistakes", action="store_true", help="list the pairs that go wrong")
    options = parser.parse_args()
    match options.measure:
        case "glucose":
            lines = glucose("train" if options.development else "test")
        case "grouping":
            lines = grouping("development" if options.development else "held_out", options.mistakes)
        case _:
            lines = speed()
    for line in lines:
        print(line, flush=True)


if __name__ == "__main__":
    main()
