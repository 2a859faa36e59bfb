"""Cuts a sentence into statements that stand alone. In doubt, the larger unit is kept whole."""
