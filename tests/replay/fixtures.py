"""Fixtures that point the product at a replay server."""
