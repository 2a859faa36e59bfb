"""The connectors there are, and what each one sends."""

from django.utils.translation import gettext_lazy as _

from evidence.connectors.fact_check_tools import FactCheckTools
from evidence.connectors.service import Service
from evidence.connectors.web_search import Brave, Searxng
from evidence.connectors.wikipedia import Wikipedia
from workspace.connectors.models import Connector, Name

# Those that are asked about claims.
SERVICES: dict[str, type[Service]] = {
    Name.FACT_CHECKS: FactCheckTools,
    Name.WIKIPEDIA: Wikipedia,
    Name.SEARXNG: Searxng,
    Name.BRAVE: Brave,
}

SENDS: dict[str, object] = {
    Name.WIKIPEDIA: _(
        "Sends the names and key words of each claim, with your contact, to Wikipedia in the "
        "claim's language. The articles that it finds join the library."
    ),
    Name.SEARXNG: _(
        "Sends the words of each claim to your SearXNG instance, which passes them on to its "
        "engines. The pages that it finds are fetched from their sites, and join the library."
    ),
    Name.BRAVE: _(
        "Sends the words of each claim, with your key, to Brave. The pages that it finds are "
        "fetched from their sites, and join the library."
    ),
    Name.FACT_CHECKS: _(
        "Sends the names and key words of each claim, with your key, to Google. Other desks' "
        "fact-checks are shown beside a claim, and kept out of its score."
    ),
    Name.PAGES: _(
        "Lets people give a page's address in place of its text. It sends no claim: the page's "
        "site sees only that this machine asked for it."
    ),
}


def unset(name: str) -> Connector:
    return Connector(name=name, address=SERVICES[name].ADDRESS if name in SERVICES else "")


def settings_of(name: str) -> tuple[str, ...]:
    """What it needs before it can be turned on."""
    return ("address", *SERVICES[name].NEEDS) if name in SERVICES else ()
