"""Benchmarks. Each module says how to run it; docs/performance.md has the figures."""
