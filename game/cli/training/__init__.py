"""Teaching the coach by self-play. Only this package needs Numba: ``pip install '.[train]'``."""
