"""Sources, documents, the model runtime, and the reading of text into CAUs."""

import os

# Our products in numpy are small, and its spare threads would spin on the cores that models need.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
