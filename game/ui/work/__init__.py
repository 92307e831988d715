"""Work that is answered later: the worker's jobs, and look-ups in the store."""
