"""Forecasts: reading the question, the prior, the ledger entry and its settlement."""
