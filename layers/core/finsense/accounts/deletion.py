"""Deleting an account and all its data."""

from contextlib import suppress

from finsense.accounts import cognito, partitions
from finsense.accounts.export import delete_export
from finsense.accounts.sessions import VISITOR
from finsense.agent.records import LONGEST_RUN
from finsense.clock import now
from finsense.deadline import in_parallel
from finsense.identity import local_user
from finsense.store import files, published, users
from finsense.store.schedule import Job, schedule
from finsense.store.table import CHATS, Table


def close_account(user: str) -> None:
    """Shut the user out. A job then erases whatever is left once their last run must be over."""
    if user == local_user():  # who goes on using FinSense, from a clean slate
        return cancel_jobs(user)
    if not user.startswith(VISITOR):
        with suppress(cognito.client().exceptions.UserNotFoundException):
            cognito.client().admin_delete_user(UserPoolId=cognito.pool(), Username=user)
    cancel_jobs(user)
    schedule(Job(user=user, name="deleted_account"), now() + LONGEST_RUN)
    return users.update_account(user, status="deleted", is_operator=False, limits={})


def erase_data(user: str) -> None:
    """Safe to repeat, and to cut short: a list goes only after what it lists."""
    in_parallel(lambda chat: published.revoke(user, chat), published.publications(user))
    in_parallel(lambda file: files.delete_file(user, file.id), files.list_files(user))
    delete_export(user)
    refs = partitions.runs_of(user)
    # A run that is under way ends when it finds its log gone.
    _erase_each(user, partitions.OF_EACH_RUN, {ref.run for ref in refs})
    _erase_each(user, partitions.OF_EACH_CHAT, {ref.chat for ref in refs})
    for table in partitions.OWN_TABLES:
        in_parallel(table.erase, [f"{user}#{n}" for n in partitions.EXPORTED + partitions.DERIVED])


def cancel_jobs(user: str) -> None:
    CHATS.erase("#schedule", f"{user}#")


def _erase_each(user: str, kinds: dict[str, list[Table]], ids: set[str]) -> None:
    for name, tables in kinds.items():
        for table in tables:
            in_parallel(table.erase, [f"{user}#{name}#{one}" for one in ids])
