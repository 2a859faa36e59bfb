import gzip
import json

import pytest
from django.core.management import CommandError

from claims.models import Cau, Document, FactCheck
from evidence.models import Passage
from evidence.retrieval.lookup import Index, Limits
from tests.claims.readers import samples
from tests.claims.readers.samples import column, json_lines

FORMATS = {
    "a.txt": lambda text: text.encode("utf-16"),
    "a.md": lambda text: f"# News\n\n*{text}*",
    "a.html": lambda text: samples.page(f"<p>{text}</p>"),
    "a.pdf": lambda text: samples.pdf(column(text)),
    "a.docx": samples.word,
    "a.hwpx": samples.hangul,
    "a.csv": lambda text: f"title;text\nNews;{text}\n",
    "a.tsv": lambda text: f"id\tbody\n1\t{text}\n",
    "a.xlsx": lambda text: samples.workbook(News=[["내용"], [text]]),
    "a.jsonl": lambda text: json_lines({"id": 1, "text": text}),
    "a.json": lambda text: json.dumps([{"id": 1, "sentences": [text]}]),
    "wiki-001.jsonl": lambda text: json_lines({"id": "Line", "lines": f"0\t{text[:-1]} .\tline"}),
    "NewsResult.xlsx": samples.bigkinds,
    "meta.csv": samples.meta,
    "meedan.csv": samples.meedan,
    "result.json": lambda text: json.dumps(samples.telegram(text)),
    "KakaoTalk.txt": samples.kakaotalk,
}


def test_each_format_becomes_a_searchable_passage_and_only_once(bring):
    names = {name: f"Line{chr(97 + n) * 3}" for n, name in enumerate(FORMATS)}
    texts = {name: f"The {word} railway opened in 2019." for name, word in names.items()}
    archive = samples.zipped({name: FORMATS[name](text) for name, text in texts.items()})
    tally = bring("all.zip", archive)
    assert (tally["added"], tally["refusals"]) == (len(FORMATS), [])
    for name, word in names.items():
        found = Index().by_words(word, Limits(), 1)
        assert [Passage.objects.get(pk=id).text for id in found] == [texts[name]], name
    assert not Cau.objects.exists()
    assert bring("renamed.zip", archive)["unchanged"] == len(FORMATS)


def test_fevers_claims_are_refused_as_evidence(bring):
    row = {"id": 7, "label": "REFUTES", "claim": "The Garnet line opened in 2015.", "evidence": []}
    with pytest.raises(CommandError, match="as text to check"):
        bring("dev.jsonl", json_lines(row))


def test_fevers_claims_become_caus_that_its_pages_decide(bring):
    claim = {"id": 7, "label": "SUPPORTS", "claim": "The Garnet line opened in 2019."}
    bring(
        "fever/a.jsonl",
        json_lines({"id": "Garnet", "lines": "0\tService on the Garnet line began in 2019 ."}),
    )
    bring("fever/dev.jsonl", json_lines(claim), "--use", "both", "--confidential")
    cau = Cau.objects.get()
    assert (cau.normalized, cau.snapshots.order_by("id").last().verdict) == (
        claim["claim"],
        "SUPPORTED",
    )
    assert (cau.document.is_evidence, cau.document.is_confidential) == (False, True)


def test_a_claim_review_becomes_a_prior_fact_check_and_its_page_no_evidence(bring):
    review = json.dumps(samples.claim_review())
    page = samples.page(
        "<p>It is false.</p>", f'<script type="application/ld+json">{review}</script>'
    )
    assert bring("check.html", page)["fact_checks"] == 1
    assert bring("check.json", review)["unchanged"] == 1
    assert (FactCheck.objects.get().rating, Document.objects.count()) == ("False", 0)


def test_an_import_keeps_good_rows_and_names_bad_ones(bring):
    rows = json_lines({"id": 1, "text": "Rents rose."}, {"id": 3}, {"id": 1, "text": "Another."})
    tally = bring("rows.jsonl", rows + "{broken")
    assert (tally["added"], [refusal["line"] for refusal in tally["refusals"]]) == (1, [2, 3, 4])
    assert "has the id of line 1" in tally["refusals"][1]["reason"]


def test_a_cut_off_file_adds_nothing(bring):
    rows = json_lines(*({"id": n, "text": f"Item {n**9} was sold."} for n in range(900)))
    with pytest.raises(CommandError, match="cannot be read"):
        bring("cut.jsonl.gz", gzip.compress(rows.encode())[:-200])
    assert not Document.objects.exists()


def test_the_command_takes_columns_and_a_date_order(bring):
    table = "When,Words,text\n03/04/2024,Rents rose.,x\n"
    bring("a.csv", table, "--column", "text=Words", "--column", "date=When", "--date-order", "dmy")
    version = Document.objects.get().current
    assert (version.text, version.date) == ("Rents rose.", "2024-04-03")
