"""Runs the model's Python in isolation, and judges which of its numbers come from the data."""
