"""From an analysis to stored CAUs, which keep their ids through re-analysis and editing."""
