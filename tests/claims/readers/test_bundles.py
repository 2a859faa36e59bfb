import gzip
import struct
import unicodedata

import pytest

from claims.readers import bundles, listed
from claims.readers.bundles import files_at, unpack
from tests.claims.readers.samples import json_lines, word, zipped

NAME = "보도자료/개통.txt"


def with_raw_name(raw):
    """As Windows and macOS write a name: with no flag to say what its bytes mean."""
    stand_in = "x" * len(raw)
    return zipped({stand_in: "Opened."}).replace(stand_in.encode(), raw)


def claiming(archive, size):
    """The zip, with its last file's unpacked size restated."""
    at = archive.rindex(b"PK\1\2") + 24
    return archive[:at] + struct.pack("<I", size) + archive[at + 4 :]


@pytest.mark.parametrize(
    "archive",
    [
        zipped({NAME: "Opened."}),
        with_raw_name(NAME.replace("/", "\\").encode("cp949")),
        with_raw_name(unicodedata.normalize("NFD", NAME).encode()),
        zipped(
            {
                NAME: "Opened.",
                "__MACOSX/보도자료/._개통.txt": "x",
                ".DS_Store": "x",
                "~$a.docx": "x",
            }
        ),
    ],
    ids=["flagged", "windows", "macos", "litter"],
)
def test_a_korean_name_comes_out_of_any_zip(read, archive):
    assert [entry.external_id for entry in read(archive, "a.zip")] == [f"a.zip/{NAME}"]


def test_a_zip_keeps_its_good_files_and_writes_none_where_it_says(read, tmp_path):
    outside = tmp_path / "outside.txt"
    files = {
        str(outside): "Out.",
        "inner.zip": zipped(
            {"rows.jsonl.gz": gzip.compress(json_lines({"id": 1, "text": "In."}).encode())}
        ),
        "photo.png": b"\x89PNG\0",
        "saved.html": "<html><body><p>A page.</p></body></html>",
        "saved_files/advert.html": "<html><body><p>Buy.</p></body></html>",
    }
    out, inner, photo, page = read(zipped(files), "a.zip")
    assert [entry.content.text for entry in (out, inner, page)] == ["Out.", "In.", "A page."]
    assert (photo.file, outside.exists()) == ("a.zip/photo.png", False)


def test_progress_is_shared_out_by_size(save, tmp_path):
    save("a" * 299, "a.txt")
    save(zipped({"b.txt": "b" * 99, "c.txt": "c" * 299}), "b.zip")
    a, b, c = unpack(files_at(tmp_path))
    assert (a.start, a.end, b.end, c.end) == (0, b.start, c.start, pytest.approx(1))
    assert c.end - c.start == pytest.approx(3 * (b.end - b.start))


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("a.zip", lambda: claiming(zipped({"a.txt": "a"}), 2**31), "unpacks to over"),
        ("a.docx", lambda: claiming(word("a"), 2**31), "unpacks to over"),
        ("a.xlsx", lambda: claiming(zipped({"xl/workbook.xml": ""}), 2**31), "unpacks to over"),
        (
            "a.hwpx",
            lambda: claiming(zipped({"Contents/content.hpf": ""}), 2**31),
            "unpacks to over",
        ),
        ("a.zip", lambda: claiming(zipped({"a.txt": "a" * 9000}), 10), "damaged"),
        ("a.jsonl.gz", lambda: gzip.compress(b"\n" * 2**20) * 60, "unpacks to over"),
        (
            "a.zip",
            lambda: zipped({"b": zipped({"c": zipped({"d": zipped({"e": "e"})})})}),
            "zips deep",
        ),
        ("a.zip", lambda: zipped({"a.txt": "a"}).replace(b"\x14\0\0\0", b"\x14\0\1\0"), "password"),
        ("a.zip", lambda: zipped({}), "has no files"),
    ],
)
def test_a_hostile_or_locked_archive_is_refused(read, name, content, reason):
    (refusal,) = read(content(), name)
    assert reason in refusal.reason, refusal.reason


def test_too_many_files_or_rows_add_nothing(read, monkeypatch):
    monkeypatch.setattr(bundles, "MAX_FILES", 2)
    monkeypatch.setattr(listed, "MAX_ROWS", 2)
    (files,) = read(zipped(dict.fromkeys("abc", "Text.")), "a.zip")
    (rows,) = read("text\nOne.\nTwo.\nThree.", "a.csv")
    assert "files. Import them in parts" in files.reason and "rows. Split it" in rows.reason
