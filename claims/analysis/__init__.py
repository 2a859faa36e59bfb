"""Reading text: parse, clauses, propositions, operators, priors.

Importing this package loads no parser, so the web process can use its types.
"""
