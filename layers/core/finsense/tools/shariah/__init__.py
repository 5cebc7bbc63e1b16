"""Shariah verdicts, the PSX screen, purification and zakat."""
