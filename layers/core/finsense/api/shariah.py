"""The official KMI notice."""

from fastapi import APIRouter

from finsense.api.caller import Operator
from finsense.clock import now
from finsense.model import Model
from finsense.store.notices import Notice, save_notice

router = APIRouter()


class NoticeLoaded(Model):
    message: str
    """Says what was replaced."""


@router.put("/shariah/notice")
def replace_notice(_: Operator, notice: Notice) -> NoticeLoaded:
    """It takes the notice as already read, since this Lambda has no PDF library."""
    return NoticeLoaded(message=save_notice(notice, now().date()))
