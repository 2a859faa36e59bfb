"""The memory of the web process, of a worker, and of an import."""

from collections.abc import Iterator

from benchmarks.imports import write_csv
from benchmarks.speed.figures import Figure
from benchmarks.speed.homes import manage, small_desk
from benchmarks.speed.serving import paste, serving, wait_until_idle
from benchmarks.speed.texts import KOREAN, articles

_ROWS = (500, 5_000)  # Of three sentences each.


def measure() -> Iterator[Figure]:
    with small_desk() as home, serving(home) as server:
        admin = server.client(0)
        admin.post("/api/documents", json={"text": f"{KOREAN} 비가 왔다.", "use": "evidence"})
        for text in ("지난해 평균 기온은 관측 이래 가장 높았다.", KOREAN, articles()[1]):
            wait_until_idle(admin)
            document = paste(admin, text)["id"]
        wait_until_idle(admin)
        for path in ("/", "/cau/1", f"/documents/{document}", "/library", "/dashboard", "/spread"):
            admin.get(path)
        yield Figure("Web process", server.peaks["web"], "{:.0f} MB", most=300)
        yield Figure("Web processes with torch loaded", server.web_has_torch, most=0)
        yield Figure("Worker with both languages", server.peaks["worker"], "{:.0f} MB", most=4096)
    peaks = []
    for rows in _ROWS:
        with small_desk() as home:
            write_csv(file := home / "table.csv", rows)
            _, seconds, peak = manage(home, "import_corpus", file)
        peaks.append(peak)
        yield Figure(f"Importing {3 * rows:,} passages, in {seconds:.0f} s", peak, "{:.0f} MB")
    yield Figure("Memory for ten times the import", peaks[1] / peaks[0], "{:.2f}×", most=1.1)
