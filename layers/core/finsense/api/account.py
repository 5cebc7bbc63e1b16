"""How to sign in, and a user's own account: its quotas, its export and its deletion."""

import os
from contextlib import suppress
from datetime import datetime

from fastapi import APIRouter

from finsense.accounts import deletion, sessions
from finsense.accounts.export import Export, export
from finsense.accounts.readings import readings_of
from finsense.api.caller import SignedIn, User
from finsense.deadline import within
from finsense.identity import Access, access, local_user
from finsense.model import Model
from finsense.store import quotas, traces
from finsense.store.quotas import Allowance

router = APIRouter()

ERASE_SECONDS = 20  # API Gateway gives up at 30
MOST_READINGS = 100


class SignIn(Model):
    issuer: str
    client_id: str
    url: str


class Site(Model):
    access: Access
    trace_days: int
    sign_in: SignIn | None = None


class TraceRead(Model):
    at: datetime
    chat: str


class Overview(Model):
    allowances: list[Allowance]
    resets: datetime
    traces_read: list[TraceRead]
    """The latest times that an operator read one of this user's traces."""


class Ticket(Model):
    ticket: str


@router.get("/site")
def read_site() -> Site:
    """Open to all: it is what the web app needs in order to sign in."""
    site = Site(access=access(), trace_days=traces.LIFETIME.days)
    if not local_user():
        site.sign_in = SignIn(
            issuer=os.environ["FINSENSE_ISSUER"],
            client_id=os.environ["FINSENSE_CLIENT_ID"],
            url=os.environ["FINSENSE_SIGN_IN_URL"],
        )
    return site


@router.post("/tickets")
def issue_ticket(session: SignedIn) -> Ticket:
    """Opens one socket, within 30 seconds, as `?ticket=`."""
    return Ticket(ticket=sessions.issue_ticket(session))


@router.get("/account")
def read_overview(user: User) -> Overview:
    readings = readings_of(user)[:MOST_READINGS]
    return Overview(
        allowances=quotas.allowances(user),
        resets=quotas.next_reset(),
        traces_read=[TraceRead(at=reading.at, chat=reading.chat) for reading in readings],
    )


@router.post("/account/export")
def export_account(user: User, after: str = "") -> Export:
    return export(user, after)


@router.delete("/account", status_code=204)
def delete_account(user: User) -> None:
    deletion.close_account(user)
    with suppress(TimeoutError):  # the job that closing schedules does the rest
        within(ERASE_SECONDS, lambda: deletion.erase_data(user))
