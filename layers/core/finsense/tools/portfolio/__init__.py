"""The user's portfolio: its worth, its risk, and what might happen to it."""
