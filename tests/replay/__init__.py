"""Serves a folder of recorded and tabular data as the data providers would."""
