"""Erases what a deletion had no time for, and what runs that were under way wrote after it."""

from finsense.accounts.deletion import cancel_jobs, erase_data


def run(user: str) -> None:
    erase_data(user)
    cancel_jobs(user)
