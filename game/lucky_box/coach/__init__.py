"""Computer players, hints and reviews, all from one learned evaluator."""

import os

# Read when NumPy loads. On matrices this small, more threads only fight the window for the CPU.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
