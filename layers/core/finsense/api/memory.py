"""The user's profile and notes."""

from fastapi import APIRouter

from finsense.api.caller import User
from finsense.memory import profiles
from finsense.profile import Profile

router = APIRouter()


@router.get("/profile")
def get_profile(user: User) -> Profile:
    return profiles.read_profile(user)


@router.put("/profile")
def put_profile(user: User, profile: Profile) -> Profile:
    profiles.save_profile(user, profile)
    return profile
