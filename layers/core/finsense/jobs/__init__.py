"""Work that comes due. A job is a module with `run(user) -> datetime | None`: when it is next due.

It may be run twice, so it is safe to repeat.
"""
