"""Measures importing: `python -m benchmarks.imports memory|speed|claimreview`."""

import argparse
import csv
import json
import os
import random
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks.datasets import own_home, rows

_WORDS = ["council", "bridge", "harbour", "school", "tunnel", "ferry", "clinic", "market"]
_READ = """
import sys, django, pathlib
django.setup()
from claims.readers.corpus import Entry, read_corpus
print(sum(isinstance(item, Entry) for item in read_corpus(pathlib.Path(sys.argv[1]))))
"""


def made_up_rows(count: int) -> Iterator[dict[str, str]]:
    """Three sentences each, about 250 characters."""
    chance = random.Random(0)
    for number in range(count):
        sentences = (
            "The {} near the {} paid for the {} and the {} in {}.".format(
                *chance.sample(_WORDS, 4), chance.randrange(1900, 2025)
            )
            for _ in range(3)
        )
        yield {"id": str(number), "date": "2024-03-05", "text": " ".join(sentences)}


def write_json_lines(path: Path, count: int) -> None:
    with path.open("w") as file:
        file.writelines(json.dumps(row) + "\n" for row in made_up_rows(count))


def write_array(path: Path, count: int, opening: str = "[", closing: str = "]") -> None:
    with path.open("w") as file:
        numbered = enumerate(made_up_rows(count))
        file.writelines(("," if number else opening) + json.dumps(row) for number, row in numbered)
        file.write(closing)


def write_csv(path: Path, count: int) -> None:
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, ["id", "date", "text"])
        writer.writeheader()
        writer.writerows(made_up_rows(count))


def write_xlsx(path: Path, count: int) -> None:
    from openpyxl import Workbook

    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    sheet.append(["id", "date", "text"])
    for row in made_up_rows(count):
        sheet.append(list(row.values()))
    book.save(path)


def write_zip(path: Path, count: int) -> None:
    write_csv(table := path.with_suffix(".csv"), count)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.write(table, table.name)


def write_chat(path: Path, count: int) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.write("--------------- 2024년 3월 5일 화요일 ---------------\n")
        file.writelines(f"[하늘] [오후 2:30] {row['text']}\n" for row in made_up_rows(count))


WRITERS: dict[str, Callable[[Path, int], None]] = {
    "rows.jsonl": write_json_lines,
    "array.json": write_array,
    "table.csv": write_csv,
    "table.xlsx": write_xlsx,
    "tables.zip": write_zip,
    "telegram.json": lambda path, count: write_array(path, count, '{"id":1,"messages":[', "]}"),
    "kakaotalk.txt": write_chat,
}


def run(home: Path, *arguments: object) -> tuple[str, float, int]:
    """What a fresh Python printed, the seconds that it took, and its peak memory in MB."""
    variables = os.environ | own_home(home)
    command, began = [sys.executable, *map(str, arguments)], time.monotonic()
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=variables) as process:
        assert process.stdout is not None
        printed = process.stdout.read().decode().strip()
        _, status, used = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"This failed: {' '.join(command)}")
    unit = 2**20 if sys.platform == "darwin" else 2**10
    return printed, time.monotonic() - began, used.ru_maxrss // unit


def memory(folder: Path, sizes: list[int]) -> None:
    """Of reading alone, which is the only part that sees the whole file."""
    for name, write in WRITERS.items():
        for size in sizes or [10_000, 100_000]:
            write(folder / name, size)
            read, seconds, peak = run(folder, "-c", _READ, folder / name)
            megabytes = (folder / name).stat().st_size / 2**20
            print(f"{name:14} {read:>8} rows {megabytes:5.0f} MB {seconds:5.0f} s, peak {peak} MB")


def speed(folder: Path, sizes: list[int]) -> None:
    """Of the whole command, models included, into an empty library and then again."""
    for size in sizes or [1_000, 10_000]:
        write_csv(file := folder / "table.csv", size)
        run(home := folder / str(size), "-m", "workspace", "migrate")
        for _ in range(2):
            printed, seconds, peak = run(home, "-m", "workspace", "import_corpus", file)
            print(f"{printed} {seconds:.0f} s, peak {peak} MB")


def claimreview(folder: Path, sizes: list[int]) -> None:
    """Each published block, as a file of its own and inside a page."""
    run(folder, "-m", "workspace", "migrate")
    for suffix, form in {
        ".json": "{}",
        ".html": '<script type="application/ld+json">{}</script>',
    }.items():
        (files := folder / suffix[1:]).mkdir()
        for row in rows("claimreview", "dev"):
            (files / f"{row['id']}{suffix}").write_text(form.format(row["jsonld"]), "utf-8")
        print(suffix, run(folder, "-m", "workspace", "import_corpus", files)[0])


def main() -> None:
    measures = {each.__name__: each for each in (memory, speed, claimreview)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("rows", type=int, nargs="*", help="The sizes of the files.")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        measures[given.measure](Path(folder), given.rows)


if __name__ == "__main__":
    main()
