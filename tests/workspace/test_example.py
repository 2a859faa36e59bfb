from claims.models import Cau, Document
from workspace.review.queries import current_snapshot


def test_the_example_desk_shows_every_verdict_and_loads_once(client_for, admin, library, work):
    api = client_for(admin)
    api.post("/api/imports/example")
    work()
    verdicts = {cau.normalized: current_snapshot(cau).verdict for cau in Cau.objects.all()}

    def verdict(opening):
        (found,) = [verdict for text, verdict in verdicts.items() if text.startswith(opening)]
        return found

    assert verdict("The Skerrow night ferry sank") == "REFUTED"
    assert verdict("Fares on the Skerrow ferry rose") == "SUPPORTED"
    assert verdict("The operator may have skipped") == "NEI"
    assert verdict("The Brindle clean air zone reduced asthma") == "DISPUTED"
    assert verdict("The Brindle clean air zone raised") == "REFUTED"
    assert verdict("나래시 수돗물에서 수은이") == "REFUTED"
    assert verdict("나래시는 2024년에") == "SUPPORTED"

    documents = Document.objects.count()
    api.post("/api/imports/example")
    work()
    assert Document.objects.count() == documents
