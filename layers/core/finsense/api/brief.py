"""Turning the daily brief on and off."""

from fastapi import APIRouter

from finsense.api.caller import User
from finsense.clock import now
from finsense.store import briefs
from finsense.store.briefs import BriefSettings

router = APIRouter(prefix="/brief")


@router.get("")
def read_brief_settings(user: User) -> BriefSettings:
    return briefs.read_settings(user)


@router.put("")
def save_brief_settings(user: User, chosen: BriefSettings) -> BriefSettings:
    briefs.save_settings(user, chosen, now())
    return chosen
