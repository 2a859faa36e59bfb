"""The record of who changed what: append-only, and chained with an HMAC."""
