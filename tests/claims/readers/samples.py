"""Small files in each format, laid out as the programs that write them do."""

import io
import json
import zipfile

import docx
import openpyxl
from hwpx import HwpxDocument
from PIL import Image

BIGKINDS = [
    *("뉴스 식별자", "일자", "언론사", "기고자", "제목", "통합 분류1", "통합 분류2", "통합 분류3"),
    *("사건/사고 분류1", "사건/사고 분류2", "사건/사고 분류3", "인물", "위치", "기관", "키워드"),
    *("특성추출(가중치순 상위 50개)", "본문", "URL", "분석제외 여부"),
]


def written(save):
    file = io.BytesIO()
    save(file)
    return file.getvalue()


def zipped(files):
    def save(file):
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in files.items():
                archive.writestr(name, content)

    return written(save)


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return written(book.save)


def bigkinds(body):
    row = ["01100101.20240305120000001", "20240305", "나래일보", "김하늘", "보라선 개통"]
    return workbook(sheet=[BIGKINDS, [*row, *["지역"] * 11, body, "https://narae.example/1", None]])


def word(*paragraphs):
    document = docx.Document()
    for paragraph in paragraphs:
        document.add_paragraph(paragraph)
    return written(document.save)


def hangul(*paragraphs, table=()):
    document = HwpxDocument.new()
    for paragraph in paragraphs:
        document.add_paragraph(paragraph)
    if table:
        cells = document.add_table(1, len(table))
        for column, text in enumerate(table):
            cells.set_cell_text(0, column, text)
    return document.to_bytes()


def scan():
    return written(lambda file: Image.new("L", (60, 80), "white").save(file, "PDF"))


def column(*lines, left=72, top=700, size=11):
    """Lines for `pdf`, one under another. A blank one leaves a gap."""
    return [(line, left, top - 1.3 * size * n, size) for n, line in enumerate(lines) if line]


def pdf(*pages, locked=False):
    """Each page is a list of (text, x, y, size), or None for a picture."""
    korean = (
        "<< /Type /Font /Subtype /Type0 /BaseFont /HYSMyeongJo-Medium /Encoding /UniKS-UCS2-H "
        "/DescendantFonts [<< /Type /Font /Subtype /CIDFontType0 /BaseFont /HYSMyeongJo-Medium "
        "/FontDescriptor << /Flags 6 /Ascent 880 /Descent -120 /FontBBox [0 -120 1000 880] >> "
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (Korea1) /Supplement 1 >> >>] >>"
    )
    fonts = f"/E << /Type /Font /Subtype /Type1 /BaseFont /Courier >> /K {korean}"
    kids = " ".join(f"{3 + 2 * n} 0 R" for n in range(len(pages)))
    objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>",
    ]
    for lines in pages:
        picture = "BI /W 1 /H 1 /BPC 8 /CS /G ID x EI"
        drawn = picture if lines is None else "\n".join(_shown(*line) for line in lines)
        objects.append(
            f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] "
            f"/Contents {len(objects) + 2} 0 R /Resources << /Font << {fonts} >> >> >>"
        )
        objects.append(f"<< /Length {len(drawn)} >>\nstream\n{drawn}\nendstream")
    body, table = "%PDF-1.4\n", "0000000000 65535 f \n"
    for number, each in enumerate(objects, start=1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{each}\nendobj\n"
    lock = f"/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <{'ab' * 32}> /U <{'cd' * 32}> >>"
    trailer = f"<< /Size {len(objects) + 1} /Root 1 0 R {lock if locked else ''} >>"
    xref = f"xref\n0 {len(objects) + 1}\n{table}trailer\n{trailer}\nstartxref\n{len(body)}\n%%EOF"
    return (body + xref).encode()


def _shown(text, x, y, size):
    font, encoding = ("E", "ascii") if text.isascii() else ("K", "utf-16-be")
    return f"BT /{font} {size} Tf {x} {y} Td <{text.encode(encoding).hex()}> Tj ET"


def page(article, head=""):
    return (
        f"<!DOCTYPE html><html><head><title>Transport news</title>{head}</head><body>"
        '<nav><a href="/">Home</a> <a href="/sport">Sport</a></nav>'
        f"<article>{article}</article><footer>All rights reserved.</footer></body></html>"
    )


def claim_review(**changes):
    return {
        "@context": "https://schema.org",
        "@type": "ClaimReview",
        "url": "https://checks.example/garnet",
        "claimReviewed": "The Garnet line opened in 2015.",
        "datePublished": "2024-03-05",
        "author": {"@type": "Organization", "name": "Harbour Checks"},
        "itemReviewed": {"@type": "Claim", "author": {"@type": "Person", "name": "A councillor"}},
        "reviewRating": {"@type": "Rating", "ratingValue": 1, "alternateName": "False"},
    } | changes


def telegram(text):
    sent = {"date": "2024-03-05T23:30:00", "date_unixtime": "1709649000", "from": "Rail Watch"}
    messages = [
        {"id": 1, "type": "service", "action": "create_channel", "text": "", **sent},
        {"id": 2, "type": "message", "photo": "photos/photo_1.jpg", "text": "", **sent},
        {
            "id": 3,
            "type": "message",
            "text": text,
            "reactions": [{"count": 4}, {"count": 1}],
            **sent,
        },
    ]
    return {"name": "Rail Watch", "type": "public_channel", "id": 77, "messages": messages}


def meta(text):
    return (
        "\ufeffcontent_type,creation_time,id,lang,mcl_url,post_owner.id,post_owner.name,"
        "statistics.comment_count,statistics.like_count,statistics.reaction_count,"
        "statistics.share_count,statistics.views,text\n"
        f"status,2024-03-05T14:30:00+00:00,901,en,https://mcl.example/901,5,Rail Watch,"
        f"7,2,5,3,,{text}\n"
    )


def meedan(claim):
    return (
        "Claim,Item page URL,Status,Created by,Submitted at,Published at,Number of media,Tags\n"
        f"{claim},https://check.example/desk/media/12,Unstarted,Ana,2024-03-05 14:30:00,,2,rail\n"
    )


def kakaotalk(text):
    return (
        "동네 소식 님과 카카오톡 대화\r\n저장한 날짜 : 2024-03-06 09:00:00\r\n\r\n"
        f"--------------- 2024년 3월 5일 화요일 ---------------\r\n[하늘] [오후 2:30] {text}\r\n"
    )


def json_lines(*rows):
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
