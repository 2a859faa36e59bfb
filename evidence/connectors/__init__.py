"""The outside services that evidence comes from, and the one door that they are reached by."""
