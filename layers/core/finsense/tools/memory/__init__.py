"""Tools that remember, recall and enforce what a user has said."""
