"""Finding operators: cues by rule, scopes from the tree, and a tagger for looser attributions."""
