"""Measures the site against its targets. docs/performance.md gives the method."""
