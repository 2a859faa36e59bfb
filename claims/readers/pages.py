"""Web pages and Markdown, to the words that a reader would see."""

import logging
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from typing import Any

import lxml.etree
import lxml.html
import yaml
from lxml.html.defs import tags as html_tags
from markdown_it import MarkdownIt

from claims.documents import Content
from claims.errors import BadRow
from claims.fact_checks import Review
from claims.readers.dates import date_if_clear, read_date
from claims.readers.lines import tidy
from claims.readers.reviews import reviews_in_script
from claims.readers.superscripts import raised, without_note_marks

_UNSEEN = ("script", "style", "template", "noscript", "head", "title", "svg")
_BLOCK = re.compile(
    "address|article|aside|blockquote|caption|d[dlt]|div|fig.*|footer|h[1-6r]|header|li|main|nav"
    "|[ou]l|p|pre|section|table|tr"
)
_AS_HTML = {"head": "h2", "item": "li", "quote": "p", "lb": "br", "row": "tr", "cell": "td"}
_FURNITURE = "//nav | //aside | //footer | //body/header | //button | //*[@hidden]"
# Characters that XML forbids, so that none is in the parsed text.
_PARAGRAPH_END, _LINE_END, _CELL_END = "\x01", "\x02", "\x03"
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f]")
_FRONT_MATTER = re.compile(r"--- *\n(.{0,10000}?)\n--- *\n", re.DOTALL)
_FOOTNOTE_MARK = re.compile(r"\[\^\w+\]:?")
# Markdown would take "2024. 3. 5." for a list's number, and the film <Parasite> for a tag.
_OPENING_YEAR = re.compile(r"^([ >*+-]{0,8}\d{4})\.(?= )", re.MULTILINE)
_OPENING_NAME = re.compile(r"<([A-Z][a-z]+)\b")

# Trafilatura says so as it loads. It is never asked to download anything.
warnings.filterwarnings("ignore", "SOCKS support")
logging.getLogger("trafilatura").setLevel(logging.CRITICAL)  # A page with no text is reported here.


def fragment_text(fragment: str) -> str:
    """All of a piece of HTML as text, with an empty line between its blocks."""
    return _text_of(_parse(f"<div>{fragment}</div>"))


def read_page(markup: str, url: str) -> tuple[Content, list[Review | BadRow]]:
    """The article without its menus, adverts and comments, and the ClaimReviews on the page."""
    from trafilatura import extract_metadata

    root = _parse(markup)
    # Without "extensive", a date is one that the page states, and not any found in its text.
    about = extract_metadata(root, url or None, extensive=False)
    url = url or _canonical(root) or about.url or ""
    reviews = list(_reviews(root, url))
    content = Content(
        text=_article_text(root),
        title=tidy(about.title or "")[:2000],
        source="" if url else tidy(about.sitename or "")[:200],
        author=tidy(about.author or "")[:200],
        url=url[:2000],
        date=date_if_clear(about.date or ""),
    )
    return content, reviews


def read_markdown(text: str) -> Content:
    about: dict[str, str] = {}
    if matter := _FRONT_MATTER.match(text):
        with suppress(yaml.YAMLError, AttributeError, RecursionError):
            fields = yaml.load(matter[1], yaml.BaseLoader).items()
            about = {key.lower(): tidy(value) for key, value in fields if isinstance(value, str)}
            text = text[matter.end() :]
    page = _rendered(text)
    content = Content(
        text=fragment_text(page),
        title=about.get("title", "")[:2000],
        source=about.get("source", "")[:200],
        author=about.get("author", "")[:200],
        url=about.get("url", "")[:2000],
        date=read_date(about.get("date", "")),
    )
    if not content.title and page.startswith("<h1>"):
        return replace(content, title=content.text.partition("\n")[0][:2000])
    return content


def _rendered(markdown: str) -> str:
    markdown = _OPENING_YEAR.sub(r"\1\\.", _FOOTNOTE_MARK.sub("", markdown))
    page = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(markdown)
    return _OPENING_NAME.sub(
        lambda tag: tag[0] if tag[1].lower() in html_tags else f"&lt;{tag[1]}", page
    )


def _parse(markup: str) -> Any:
    parser = lxml.html.HTMLParser(
        encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True
    )
    clean = _CONTROL.sub(" ", markup).encode(errors="ignore")
    root = lxml.html.document_fromstring(clean, parser)
    # Struck-out words, and links to notes, would run into the figures beside them.
    for element in root.xpath("//del | //s | //strike | //sup[a[contains(@href, '#')]]"):
        element.drop_tree()
    for element in root.xpath("//sup/descendant-or-self::*"):
        element.text = raised(element.text or "")
    return root


def _canonical(root: Any) -> str:
    links = root.xpath("//link[@rel='canonical']/@href")
    return next((str(link).strip() for link in links if link.startswith("http")), "")


def _reviews(root: Any, url: str) -> Iterator[Review | BadRow]:
    for script in root.iter("script"):
        if "ld+json" in script.get("type", "").lower():
            yield from reviews_in_script(script.text or "", url)


def _article_text(root: Any) -> str:
    from trafilatura import bare_extraction

    # Trafilatura's own text has the same break for a paragraph as for a line, so its tree is read.
    article = bare_extraction(deepcopy(root), include_comments=False)
    body = getattr(article, "body", None)
    for element in () if body is None else body.iter():
        element.tag = _AS_HTML.get(element.tag, element.tag)
    text = "" if body is None else _text_of(body)
    if "\n" in text:
        return text
    # On a short page it gives up, and runs every heading and menu into one line.
    for element in root.xpath(_FURNITURE):
        element.drop_tree()
    articles = root.xpath("//article")
    whole = _text_of(articles[0] if len(articles) == 1 else next(root.iter("main"), root))
    return text if text and text in whole else whole


def _text_of(root: Any) -> str:
    pieces = []
    walk = lxml.etree.iterwalk(root, events=("start", "end"))
    for event, element in walk:
        if _BLOCK.fullmatch(element.tag):
            pieces.append(_PARAGRAPH_END)
        if event == "end":
            ends = {"br": _LINE_END, "td": _CELL_END, "th": _CELL_END}
            pieces += [ends.get(element.tag, ""), element.tail or ""]
        elif element.tag in _UNSEEN:
            walk.skip_subtree()
        else:
            pieces.append(element.text or "")
    return _paragraphs(without_note_marks(" ".join("".join(pieces).split())))


def _paragraphs(marked: str) -> str:
    paragraphs = []
    for block in marked.split(_PARAGRAPH_END):
        row = " | ".join(filter(None, map(str.strip, block.split(_CELL_END))))
        if text := tidy("\n".join(map(str.strip, row.split(_LINE_END)))):
            paragraphs.append(text)
    return "\n\n".join(paragraphs)
