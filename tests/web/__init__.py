"""Browser tests, against the real local stack."""
