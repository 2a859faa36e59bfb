import pytest

from evidence.connectors.door import Reply
from evidence.connectors.faults import Failure
from evidence.connectors.feeds import read_items

RSS = """<?xml version="1.0" encoding="{encoding}"?>
<rss version="2.0" xmlns:content="http://purl.org/rss/1.0/modules/content/"><channel>
<title>나래일보 &amp; Co</title><item>
  <title>수도관 교체</title><link>/news/1#top</link>
  <pubDate>Tue, 04 Mar 2025 19:30:00 +0900</pubDate><description>요약</description>
  <content:encoded><![CDATA[<p>나래시는 <b>수도관</b>을 교체했다.</p>
  <script>x()</script>]]></content:encoded>
</item></channel></rss>"""
ATOM = """<feed xmlns="http://www.w3.org/2005/Atom"><title>Rail</title><entry>
  <id>tag:rail.example,2025:1</id><title>Fares</title><updated>{updated}</updated>
  <content type="text">Fares for those aged <![CDATA[<b]]> 5 fell.</content>
</entry></feed>"""


def read(body, content_type="application/xml"):
    return read_items(Reply("https://news.example/feed", 200, {"Content-Type": content_type}, body))


@pytest.mark.parametrize("content_type", ["application/rss+xml", "text/xml", "text/html", ""])
@pytest.mark.parametrize("encoding", ["utf-8", "euc-kr", "utf-16"])
def test_rss_reads_alike_however_it_is_encoded_and_served(encoding, content_type):
    listing = read(RSS.format(encoding=encoding).encode(encoding), content_type)
    (item,) = listing.items
    assert (listing.title, item.link) == ("나래일보 & Co", "https://news.example/news/1")
    assert (item.content.title, item.content.text) == ("수도관 교체", "나래시는 수도관을 교체했다.")
    assert item.content.date == "2025-03-04T10:30:00+00:00"


def test_an_updated_atom_entry_keeps_its_id_and_is_new_again():
    first, second = (
        read(ATOM.format(updated=f"2025-03-0{day}T00:00:00Z").encode()).items[0] for day in (1, 2)
    )
    assert (first.id, first.link) == (second.id, "")
    assert first.key != second.key
    assert first.content.text == "Fares for those aged <b 5 fell."


@pytest.mark.parametrize("body", [b"", b"<html><body>Moved</body></html>", b"\xff\xfe\x00", b"{}"])
def test_what_is_not_a_feed_is_not_taken_for_an_empty_one(body):
    with pytest.raises(Failure, match="not of the expected kind"):
        read(body)


def test_a_reply_that_names_a_file_does_not_open_it(tmp_path):
    (tmp_path / "feed.xml").write_text(RSS.format(encoding="utf-8"))
    with pytest.raises(Failure):
        read(bytes(tmp_path / "feed.xml"))
