"""Why something could not be fetched. No fault quotes a request, so none can give a key away."""

from enum import StrEnum

from django.utils.translation import gettext_lazy as _

from claims.errors import Problem


class Fault(StrEnum):
    BAD_ADDRESS = "bad_address"
    PRIVATE = "private"
    BLOCKED = "blocked"
    UNREACHABLE = "unreachable"
    CERTIFICATE = "certificate"
    TOO_SLOW = "too_slow"
    TOO_LARGE = "too_large"
    REDIRECTS = "redirects"
    REFUSED = "refused"
    BAD_REPLY = "bad_reply"
    BAD_KEY = "bad_key"
    BUSY = "busy"
    NO_JSON = "no_json"
    NO_ENGINES = "no_engines"
    NO_PAGES = "no_pages"


_LATER = _("Try again later.")
_WORDS = {
    Fault.BAD_ADDRESS: (
        _("That is not a web address."),
        _("Give one that starts with https:// or http://, with no password in it."),
    ),
    Fault.PRIVATE: (
        _("%(detail)s is a private address."),
        _("An admin can allow that host, under Connectors."),
    ),
    Fault.BLOCKED: (_("%(detail)s is a blocked source."), _("An admin can unblock it.")),
    Fault.UNREACHABLE: (_("%(detail)s could not be reached."), _LATER),
    Fault.CERTIFICATE: (_("No secure connection could be made to %(detail)s."), _LATER),
    Fault.TOO_SLOW: (_("%(detail)s took too long to answer."), _LATER),
    Fault.TOO_LARGE: (_("The reply is too large."), _("Save the page, and import it as a file.")),
    Fault.REDIRECTS: (_("The address redirects too many times."), _("Give the final address.")),
    Fault.REFUSED: (
        _("The server refused the request (%(detail)s)."),
        _("Check the address, or try again later."),
    ),
    Fault.BAD_REPLY: (
        _("The reply was not of the expected kind."),
        _("An admin should check the address, under Connectors."),
    ),
    Fault.BAD_KEY: (_("The service refused the key."), _("An admin should check the key.")),
    Fault.BUSY: (_("The service is busy, or its quota is used up."), _LATER),
    Fault.NO_JSON: (
        _("The instance does not give out JSON."),
        _("An admin should add “json” to search.formats in its settings.yml."),
    ),
    Fault.NO_ENGINES: (_("The instance's search engines did not answer."), _LATER),
    Fault.NO_PAGES: (_("It found pages, and none of them could be read."), _LATER),
}


class Failure(Problem):
    code = "CW401"

    def __init__(self, fault: Fault, detail: str = "") -> None:
        """The detail is a host, an HTTP status or a service's error code."""
        cause, next_step = _WORDS[fault]
        self.fault, self.detail = fault, detail[:200]
        super().__init__(str(cause) % {"detail": self.detail}, str(next_step))
