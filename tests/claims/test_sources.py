import pytest

from claims.models import Source
from claims.sources import source_for


@pytest.fixture(autouse=True)
def listed(db):
    for name, alias in [("Ledger", "The Ledger"), ("Wire", "wire.example")]:
        Source.objects.create(name=name).aliases.create(name=alias)
    for name, domain in [("Group", "group.example"), ("Metro", "metro.group.example")]:
        Source.objects.create(name=name).aliases.create(name=domain, is_domain=True)


@pytest.mark.parametrize(
    ("name", "url", "source"),
    [
        ("the ledger", "https://metro.group.example/a", "Ledger"),
        ("The\xa0Ledger", "", "Ledger"),
        ("Group.example", "https://metro.group.example/a", "Group"),
        ("Ledger", "https://m.metro.group.example/a", "Metro"),
        ("", "https://sport.group.example/a", "Group"),
        ("", "https://www.wire.example/a", "Wire"),
        ("LEDGER", "https://wire.example/a", "Ledger"),
    ],
)
def test_a_known_source_is_found_in_two_queries(name, url, source, django_assert_max_num_queries):
    with django_assert_max_num_queries(2):
        assert source_for(name, url).name == source
