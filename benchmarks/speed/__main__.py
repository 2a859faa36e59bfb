"""Prints the table of docs/speed.md: `make bench`, or `python -m benchmarks.speed PART...`."""

import argparse
import os
import platform
import re
from pathlib import Path

from benchmarks.speed import browser, memory, scale, verdicts

PARTS = {
    "verdicts": verdicts.measure,
    "browser": browser.measure,
    "scale": scale.measure_alone,
    "load": scale.measure_under_load,
    "memory": memory.measure,
}


def main() -> None:
    parser = argparse.ArgumentParser(description="Measures speed and memory against the targets.")
    parser.add_argument("parts", nargs="*", help=f"Any of {', '.join(PARTS)}. Default: all.")
    parts = parser.parse_args().parts or list(PARTS)
    if unknown := set(parts) - set(PARTS):
        parser.error(f"There is no part called {unknown.pop()}.")
    # Never a real desk's address, and never an answer from an earlier run.
    for name in ("CLAIM_WORKSPACE_URL", "CLAIM_WORKSPACE_ENCODER_CACHE"):
        os.environ.pop(name, None)
    print(f"{_processor()}\n\n| Work | Measured | Target | Holds |\n|---|---|---|---|", flush=True)
    for part in parts:
        for figure in PARTS[part]():
            print(figure, flush=True)


def _processor() -> str:
    listing = Path("/proc/cpuinfo")
    text = listing.read_text() if listing.exists() else ""
    facts = dict(re.findall(r"^(.+?)\s*: (.*)$", text, re.MULTILINE))
    name = facts.get("model name", platform.processor())
    if "cpu family" in facts:
        name += f" (family {facts['cpu family']}, model {facts['model']})"
    return f"{name}, {os.cpu_count()} cores, load average {os.getloadavg()[0]:.1f} at the start"


if __name__ == "__main__":
    main()
