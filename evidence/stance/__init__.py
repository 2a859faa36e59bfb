"""How one passage bears on a claim: its operators, its details, and the inference model."""
