"""Where each run lives. These rows hold ids only, and outlast their chat to catch a late resend."""

from hashlib import sha256

from finsense.errors import NotFoundError
from finsense.model import Model
from finsense.store.table import ABSENT, CHATS, Key, Write


class RunRef(Model):
    user: str
    chat: str
    turn: int
    run: str
    temporary: bool = False

    @property
    def partition(self) -> str:
        return f"{self.user}#run#{self.run}"


def run_id(user: str, chat: str, message: str) -> str:
    """The same message always names the same run, and no user can take another's name."""
    return sha256(f"{user}#{chat}#{message}".encode()).hexdigest()[:24]


def find_run(user: str, run: str) -> RunRef | None:
    row = CHATS.get(Key(_partition(user), run))
    return row.read(RunRef) if row else None


def require_run(user: str, run: str) -> RunRef:
    if ref := find_run(user, run):
        return ref
    raise NotFoundError(f"There is no run {run}.")


def open_runs(user: str) -> list[RunRef]:
    return [row.read(RunRef) for row in CHATS.query(_partition(user), by_order=True)]


def opening(ref: RunRef) -> Write:
    return CHATS.write(Key(_partition(ref.user), ref.run), ref, expect=ABSENT, order="open")


def closing(ref: RunRef) -> Write:
    return CHATS.write(Key(_partition(ref.user), ref.run), ref)


def _partition(user: str) -> str:
    return f"{user}#runs"
