"""Tests, and the loopback servers that stand in for outside services."""
