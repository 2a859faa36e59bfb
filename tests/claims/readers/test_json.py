import json

import pytest

from claims.documents import Content
from claims.fact_checks import Review
from tests.claims.readers.samples import claim_review, json_lines, page

REVIEW = Review(
    claim="The Garnet line opened in 2015.",
    rating="False",
    url="https://checks.example/garnet",
    publisher="Harbour Checks",
    date="2024-03-05",
    claimant="A councillor",
)
DESK = {"@type": "Organization", "@id": "#desk", "name": "Harbour Checks"}
ROWS = [{"id": 1, "text": "Rents rose."}, {"id": 2, "text": "물가가 올랐다."}]


@pytest.mark.parametrize(
    "shape",
    [
        claim_review(),
        claim_review(**{"@type": " ClaimReview "}),
        [{"@type": "WebSite"}, claim_review()],
        {"@graph": [DESK, claim_review(author={"@id": "#desk"})]},
        {"@type": "NewsArticle", "text": "An article.", "review": claim_review()},
        {
            "@type": "DataFeed",
            "dataFeedElement": [
                {"@type": "DataFeedItem", "description": "Withdrawn.", "item": None},
                {"@type": "DataFeedItem", "item": [claim_review()]},
            ],
        },
        claim_review(**{"@type": ["Review", "schema:ClaimReview"]}, url="checks.example/garnet"),
        claim_review(author=[{"@type": "Person", "name": "A writer"}], publisher=DESK),
        claim_review(claimReviewed=[{"@value": "The Garnet line opened in&#32;2015. "}]),
        claim_review(reviewRating=[{"alternateName": "False \r"}], datePublished="March 5, 2024"),
    ],
)
@pytest.mark.parametrize("form", ["json", "indented.jsonld", "jsonl", "html"])
def test_a_claim_review_is_found_in_any_shape(read, shape, form):
    text = json.dumps(shape, indent=1 if "indented" in form else None)
    script = f'<script type="application/ld+json">/*<![CDATA[*/{text};/*]]>*/</script>'
    assert read(page("<p>We checked.</p>", script) if form == "html" else text, f"a.{form}") == [
        REVIEW
    ]


@pytest.mark.parametrize(
    ("changes", "name"),
    [
        ({"claimReviewed": " "}, "claimReviewed"),
        ({"reviewRating": {"ratingValue": 1}}, "reviewRating.alternateName"),
        ({"url": "javascript:alert(1)"}, "url"),
        ({"url": None}, "url"),
    ],
)
def test_a_claim_review_that_lacks_something_is_refused_alone(read, changes, name):
    refusal, review = read(json.dumps([claim_review(**changes), claim_review()]), "a.json")
    assert (refusal.line, f"“{name}”" in refusal.reason, review) == (1, True, REVIEW)


@pytest.mark.parametrize("form", ["json", "html"])
@pytest.mark.parametrize(
    ("changes", "lacking"),
    [
        ({"datePublished": "03/04/2024"}, "date"),
        ({"itemReviewed": {"datePublished": "03/04/2024"}}, "claim_date"),
    ],
)
def test_a_claim_review_with_an_ambiguous_date_is_kept_and_says_so(read, form, changes, lacking):
    text = json.dumps(claim_review(**changes))
    script = f'<script type="application/ld+json">{text}</script>'
    review, notice = read(
        page("<p>We checked.</p>", script) if form == "html" else text, f"a.{form}"
    )
    assert (review.claim, getattr(review, lacking)) == (REVIEW.claim, "")
    assert "“03/04/2024” could be 2024-03-04 or 2024-04-03" in notice.reason


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (json_lines(*ROWS), "a.json"),
        (json.dumps(ROWS), "a.jsonl"),
        (json.dumps(ROWS, indent=2, ensure_ascii=False).encode("cp949"), "a.json"),
        (json.dumps({"count": 2, "documents": ROWS}).encode("utf-16"), "a.json"),
        (json.dumps([{"ID": row["id"], "body": row["text"]} for row in ROWS]), "a.txt"),
        ("\n".join(json.dumps(row, indent=2) for row in ROWS), "a.jsonl"),
        (json.dumps({"tags": [{"name": "pay"}], "posts": ROWS}), "a.json"),
        (json.dumps({"messages": ROWS}), "a.json"),
        (
            json_lines(*({"@type": "Post", "id": r["id"], "body": r["text"]} for r in ROWS)),
            "a.jsonl",
        ),
        (json_lines(*(row | {"lines": 12} for row in ROWS)), "a.jsonl"),
    ],
    ids=range(10),
)
def test_rows_are_found_in_any_layout(read, text, name):
    assert [{"id": int(e.external_id), "text": e.content.text} for e in read(text, name)] == ROWS


def test_fevers_pages_are_detokenised_and_keep_their_line_numbers(read):
    lines = (
        "0\tThe Garnet line -LRB- GL -RRB- is the city 's `` first '' , and is n't long ."
        "\tcity\tCity\n1\t\n2\tIt cost $ 3.5 million .\n3\t"
    )
    blank = {"id": "", "text": "", "lines": ""}
    (entry,) = read(
        json_lines(blank, {"id": "Garnet_-LRB-line-RRB-", "text": "", "lines": lines}),
        "wiki-001.jsonl",
    )
    content = entry.content
    assert (entry.external_id, content.title) == ("Garnet_-LRB-line-RRB-", "Garnet (line)")
    assert [content.text[slice(*span)] for span in content.sentences] == [
        "The Garnet line (GL) is the city's “first”, and isn't long.",
        "",
        "It cost $3.5 million.",
        "",
    ]
    assert content.lines == [0, 1, 2, 3]


@pytest.mark.parametrize(
    "row",
    [
        {"text": "Rents rose.", "title": 1984, "date": 1711324800000},
        {"@type": "Article", "articleBody": "Rents rose.", "headline": "1984"}
        | {"datePublished": "2024-03-25"},
    ],
)
def test_names_are_read_as_other_programs_write_them(read, row):
    names = {"source": {"id": None, "name": "Rail"}, "author": ["Kim", {"name": "Lee"}]}
    (entry,) = read(json_lines(row | names), "a.jsonl")
    assert entry.content == Content("Rents rose.", "1984", "Rail", "Kim, Lee", date="2024-03-25")
