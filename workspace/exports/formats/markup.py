import re

_FORBIDDEN = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")


def spelled_out(text: str) -> str:
    """XML has no place for most control characters, so they are written as Excel does: _x000B_.

    An underscore that would be mistaken for the start of one is written in the same way.
    """
    return _FORBIDDEN.sub(lambda found: f"_x{ord(found[0]):04X}_", text)


def keeping_returns(xml: str) -> bytes:
    """A parser turns a bare carriage return into a line feed."""
    return xml.replace("\r", "&#13;").encode()
