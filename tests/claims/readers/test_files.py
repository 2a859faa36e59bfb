import gzip
import json

import pytest

from claims.errors import BadRow, TooLarge, UnreadableFile
from claims.limits import MAX_CHECKED_CHARACTERS
from claims.readers.corpus import Entry, Refusal, read_corpus
from claims.readers.lines import read_lines
from claims.readers.statements import read_claims, read_texts

KOREAN = "보라선은 2019년에 개통했다."
ENGLISH = "The café’s “new” line opened in 2019."


@pytest.mark.parametrize("compress", [bytes, gzip.compress])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("claim", "encoding"),
    [
        *((KOREAN, encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp949")),
        *((ENGLISH, encoding) for encoding in ("utf-8", "utf-16", "cp1252")),
        ("🙂🙂 ㅋㅋ €5 ✓", "utf-8"),
        *((short, "cp1252") for short in ("It’s “up", "Zürich’s", "20°C", "Informação", "Não—sim")),
        *((short, "cp949") for short in ("네", "北 미사일", "똠방각하", "It’s up")),
        ("The minister denied that the line opened in 2019, says 나래일보", "cp949"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(save, claim, encoding, ending, compress):
    row = json.dumps({"id": 1, "claim": claim}, ensure_ascii=False)
    for line in (claim, row):
        path = save(compress(f"{ending}{line}{ending}{ending}".encode(encoding)), "claims.txt")
        assert [row.claim for row in read_claims(path)] == [claim]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp949"])
def test_a_file_longer_than_the_sample_is_read_whole(save, encoding):
    path = save((f"{KOREAN}\n" * 45_000).encode(encoding), "claims.txt")
    assert {row.claim for row in read_claims(path)} == {KOREAN}


def test_an_encoding_shows_however_late_its_first_letter_comes(save):
    path = save(("Plain.\n" * 200_000 + KOREAN).encode("cp949"), "claims.txt")
    assert list(read_lines(path))[-1] == KOREAN


def test_a_text_file_keeps_its_line_endings_so_that_offsets_hold(save):
    assert [row.text for row in read_texts(save("One.\r\nTwo.", "a.txt"))] == ["One.\r\nTwo."]


@pytest.mark.parametrize(
    ("content", "problem", "message"),
    [
        (b"", UnreadableFile, "is empty"),
        (b" \n\n", UnreadableFile, "is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", UnreadableFile, "binary file"),
        (b"a " * MAX_CHECKED_CHARACTERS, TooLarge, "Split it"),
        (b'{"id": 1, "text": "Fine."}\n{"id": 2', BadRow, "Line 2 is not valid JSON"),
        (b'{"id": 1, "text": ["a list"]}', BadRow, "Line 1, “text”"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_names_its_fault(save, content, problem, message):
    with pytest.raises(problem, match=message):
        list(read_texts(save(content, "file.txt")))


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(UnreadableFile, match=r"nothing\.txt cannot be read: No such file"):
        read_texts(tmp_path / "nothing.txt")


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("[1, 2]", "opens a JSON array"),
        ('{"text": "No id."}', "“id”"),
        ('{"id": "b", "sentences": [" "]}', "no “text”"),
        ('{"id": "b", "text": "A \\u0000."}', "not text"),
        ('{"id": "b", "text": "A \\ud800."}', "“text”"),
        ('{"id": "b", "text": "A.", "date": "03/04/2024"}', "could be"),
    ],
)
def test_a_bad_corpus_row_is_refused_alone(save, row, reason):
    good, bad = read_corpus(save('{"ID": "a", "Text": "Good.", "title": null, "x": 1}\n' + row))
    assert (good.collection, good.external_id, good.content.text) == ("file", "a", "Good.")
    assert (bad.line, reason in bad.reason) == (2, True), bad.reason


def test_a_folder_reports_what_it_cannot_read_and_passes_over_hidden_files(save, tmp_path):
    save(KOREAN, "news/a.txt")
    save(b"\0\1", "news/.DS_Store")
    save(b"\x89PNG\r\n\x1a\n\0\0", "photo.png")
    entry, refusal = read_corpus(tmp_path)
    assert (type(entry), entry.external_id) == (Entry, "news/a.txt")
    assert (type(refusal), refusal.file) == (Refusal, "photo.png")


def test_valid_utf8_is_read_as_utf8_however_odd(tmp_path):
    text = "Droughts have not changed since we\x92ve been using fossil fuels."
    (tmp_path / "odd.txt").write_text(text, encoding="utf-8")
    assert [row.claim for row in read_claims(tmp_path / "odd.txt")] == [text]
