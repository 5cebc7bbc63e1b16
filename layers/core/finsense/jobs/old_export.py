"""Deletes a user's export once its link has expired."""

from finsense.accounts.export import delete_export


def run(user: str) -> None:
    delete_export(user)
