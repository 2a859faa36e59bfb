"""Loopback servers that answer as the outside services' own documentation says that they do."""

import gzip
import json
import re
import threading
from collections import deque
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, quote, unquote, urlsplit

KEY = "k3y-that-must-stay-secret"


@dataclass
class Request:
    path: str
    query: dict
    headers: object


@dataclass
class Answer:
    body: object = b""  # Bytes, text, JSON, or a function that writes to the socket itself.
    status: int = 200
    headers: dict = field(default_factory=dict)


class StandIn:
    """Serves `pages` by path. Whatever is put in `interruptions` is answered first, in turn."""

    def __init__(self):
        self.requests, self.pages, self.interruptions = [], {}, deque()
        self.host = self.url = ""

    def answer(self, request):
        page = self.pages.get(request.path, Answer("Not found", 404))
        return page(request) if callable(page) else page

    def publish(self, path, title, text, head=""):
        paragraphs = "".join(f"<p>{escape(line)}</p>" for line in text.splitlines())
        self.pages[path] = Answer(
            f"<!doctype html><html><head><title>{escape(title)}</title>{head}</head><body>"
            f"<nav><a href='/'>Home</a></nav><article>{paragraphs}</article></body></html>",
            headers={"Content-Type": "text/html; charset=utf-8"},
        )
        return self.url + path

    @property
    def paths(self):
        return [request.path for request in self.requests]


class Wikipedia(StandIn):
    """Its search wants every word, as CirrusSearch does, and its errors come with status 200."""

    def __init__(self):
        super().__init__()
        self.articles = {"en": {}, "ko": {}}
        self.edited = "2025-03-01T10:00:00Z"

    @property
    def address(self):
        return self.url + "/{language}/w/api.php"

    @property
    def searches(self):
        return [r.query["gsrsearch"] for r in self.requests if "gsrsearch" in r.query]

    @staticmethod
    def error(code, **headers):
        body = {"error": {"code": code, "info": "As the manual has it."}, "servedby": "mw1"}
        return Answer(body, headers={"MediaWiki-API-Error": code, **headers})

    def answer(self, request):
        if not re.search(r"\(.*(@|https?://).*\)", request.headers["User-Agent"]):
            return Answer("Please set a user-agent and respect our robot policy", 403)
        language, query = request.path.split("/")[1], request.query
        if (query["action"], query["format"], query["formatversion"]) != ("query", "json", "2"):
            return self.error("badvalue")
        if query.get("generator") == "search":
            return self._search(language, query)
        return Answer({"batchcomplete": True, "query": {"pages": [self._whole(language, query)]}})

    def _search(self, language, query):
        if len(query["gsrsearch"]) > 300:
            return self.error("cirrussearch-query-too-long")
        words, articles = query["gsrsearch"].lower().split(), self.articles[language]
        titles = [
            t for t, text in articles.items() if all(w in f"{t} {text}".lower() for w in words)
        ]
        titles.sort(key=lambda title: -sum(word in title.lower() for word in words))
        start = int(query.get("gsroffset", 0))
        end = start + int(query["gsrlimit"])
        body = {"batchcomplete": True}
        if end < len(titles):
            body["continue"] = {"gsroffset": end, "continue": "gsroffset||"}
        ranked = list(enumerate(titles, start=1))[start:end]
        if pages := [self._info(language, title) | {"index": rank} for rank, title in ranked]:
            body["query"] = {"pages": pages[::-1]}
        return Answer(body)

    def _info(self, language, title):
        url = f"https://{language}.wikipedia.org/wiki/{quote(title.replace(' ', '_'))}"
        page = {"pageid": len(title), "ns": 0, "title": title, "fullurl": url}
        if "may refer to" in self.articles[language].get(title, ""):
            page["pageprops"] = {"disambiguation": ""}
        return page

    def _whole(self, language, query):
        title = query["titles"]
        if title not in self.articles[language]:
            return {"ns": 0, "title": title, "missing": True}
        whole = {
            "extract": self.articles[language][title],
            "revisions": [{"timestamp": self.edited}],
        }
        return self._info(language, title) | whole


class Searxng(StandIn):
    def __init__(self):
        super().__init__()
        self.results, self.unresponsive, self.formats = [], [], ["html", "json"]

    def answer(self, request):
        if request.path != "/search":
            return super().answer(request)
        if request.query["format"] not in self.formats:
            return Answer("Forbidden", 403)
        urls = self.results[10 * (int(request.query["pageno"]) - 1) :][:10]
        results = [{"url": url, "title": "", "content": "…", "publishedDate": None} for url in urls]
        return Answer(
            {
                "query": request.query["q"],
                "results": results,
                "unresponsive_engines": self.unresponsive,
            }
        )


class Brave(StandIn):
    def __init__(self):
        super().__init__()
        self.results = []

    @staticmethod
    def error(status, code, headers=None):
        body = {"type": "ErrorResponse", "error": {"status": status, "code": code}}
        return Answer(body, status, headers or {})

    @classmethod
    def limited(cls, limit, remaining, reset):
        windows = {"Limit": limit, "Remaining": remaining, "Reset": reset}
        return cls.error(429, "RATE_LIMITED", {f"X-RateLimit-{n}": v for n, v in windows.items()})

    def answer(self, request):
        query = request.query
        if request.headers["X-Subscription-Token"] != KEY:
            return self.error(422, "SUBSCRIPTION_TOKEN_INVALID")
        count, offset = int(query["count"]), int(query["offset"])
        if len(query["q"]) > 400 or len(query["q"].split()) > 50 or count > 20 or offset > 9:
            return self.error(422, "VALIDATION")
        rest = self.results[count * offset :]
        about = {"original": query["q"], "more_results_available": len(rest) > count}
        body = {"type": "search", "query": about}
        if rest:
            body["web"] = {"type": "search", "results": [{"url": url} for url in rest[:count]]}
        return Answer(body)


class FactCheckTools(StandIn):
    def __init__(self):
        super().__init__()
        self.claims = []

    def add(self, text, rating, url):
        review = {
            "publisher": {"name": "Rail Check", "site": "railcheck.example"},
            "url": url,
            "reviewDate": "2025-02-03T00:00:00Z",
            "textualRating": rating,
            "languageCode": "en",
        }
        self.claims.append({"text": text, "claimant": "A post", "claimReview": [review]})

    def answer(self, request):
        if request.query.get("key", request.headers["X-Goog-Api-Key"]) != KEY:
            details = [{"reason": "API_KEY_INVALID", "domain": "googleapis.com"}]
            return Answer(
                {"error": {"code": 400, "status": "INVALID_ARGUMENT", "details": details}}, 400
            )
        words = request.query["query"].lower().split()
        claims = [claim for claim in self.claims if all(w in claim["text"].lower() for w in words)]
        start = int(request.query.get("pageToken", "from-0").removeprefix("from-"))
        end = start + int(request.query["pageSize"])
        body = {"claims": claims[start:end], "nextPageToken": end < len(claims) and f"from-{end}"}
        return Answer({name: value for name, value in body.items() if value})


@contextmanager
def serving(stand_in, tls=None):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            url = urlsplit(self.path)
            request = Request(unquote(url.path), dict(parse_qsl(url.query)), self.headers)
            stand_in.requests.append(request)
            waiting = stand_in.interruptions
            with suppress(OSError):  # The door hangs up on some of them, as it should.
                self._send(waiting.popleft() if waiting else stand_in.answer(request))

        def _send(self, answer):
            body, headers = answer.body, dict(answer.headers)
            if callable(body):
                return body(self.wfile)
            if isinstance(body, dict):
                body, headers["Content-Type"] = json.dumps(body), "application/json"
            body = body.encode() if isinstance(body, str) else body
            if body and "gzip" in self.headers.get("Accept-Encoding", ""):
                body, headers["Content-Encoding"] = gzip.compress(body, 1), "gzip"
            self.send_response(answer.status)
            for name, value in {**headers, "Content-Length": len(body)}.items():
                self.send_header(name, value)
            self.end_headers()
            return self.wfile.write(body)

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        stand_in.host = f"127.0.0.1:{server.server_port}"
        stand_in.url = f"{'https' if tls else 'http'}://{stand_in.host}"
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield stand_in
        finally:
            server.shutdown()
