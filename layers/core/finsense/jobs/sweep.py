"""Runs every job that is due."""

from importlib import import_module

from finsense.clock import now
from finsense.deadline import in_parallel
from finsense.observability import log_fault
from finsense.store.schedule import Job, due_jobs, reschedule
from finsense.store.table import Row


def sweep() -> int:
    """Returns how many there were."""
    return len(in_parallel(_run, due_jobs(now())))


def _run(row: Row) -> None:
    job = row.read(Job)
    try:
        reschedule(row, import_module(f"{__package__}.{job.name}").run(job.user))
    except Exception as fault:  # it stays due, and must not hold up the others
        log_fault(fault, job=job.name)
