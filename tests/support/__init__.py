"""Servers, browsers and visitors for the tests and the benchmarks."""
