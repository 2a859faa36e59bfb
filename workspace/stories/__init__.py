"""The causes that documents assert, and the narratives that claims share."""
