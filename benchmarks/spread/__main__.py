"""Prints the tables of docs/spread-model.md."""

from argparse import ArgumentParser

from benchmarks.spread import calibration, cascades, graphs, speed, studies


def main() -> None:
    parser = ArgumentParser(description="Measures the spread model.")
    parser.add_argument("part", choices=("worlds", "studies", "cascades", "graphs", "speed"))
    parser.add_argument("--worlds", type=int, default=500, help="How many worlds.")
    parser.add_argument("--seed", type=int, default=0, help="The first. Tune from 10,000 up.")
    given = parser.parse_args()
    parts = {
        "worlds": lambda: calibration.report(range(given.seed, given.seed + given.worlds)),
        "studies": studies.report,
        "cascades": cascades.report,
        "graphs": graphs.report,
        "speed": speed.report,
    }
    parts[given.part]()


if __name__ == "__main__":
    main()
