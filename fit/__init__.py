"""Fits the coefficients that FinSense ships: python -m fit NAME."""
