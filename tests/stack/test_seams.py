"""Each private seam of ministack, in a process of its own since they patch it for good."""

import subprocess
import sys
from pathlib import Path

import pytest

CHECKS = Path(__file__).with_name("seam_checks.py")


@pytest.fixture(scope="module")
def passed(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    ran = [
        subprocess.run(
            [sys.executable, CHECKS, home, phase], capture_output=True, text=True, check=False
        )
        for phase in ("first", "restarted")
    ]
    return "".join(process.stdout + process.stderr for process in ran)


@pytest.mark.parametrize(
    "check",
    [
        "the_real_account_is_hidden",
        "only_the_templates_handlers_run",
        "an_error_keeps_its_name",
        "a_state_over_256_kib_fails",
        "an_execution_starts_without_sleeping",
        "finished_executions_are_forgotten",
        "a_failed_execution_closes_its_run",
        "a_post_over_32_kb_is_refused",
        "only_signed_uploads_and_downloads_pass",
        "queries_page_through_rows_on_disk",
        "an_expression_is_checked_once",
        "rows_and_objects_are_restored",
        "expired_rows_and_objects_leave_the_disk",
    ],
)
def test_seam(passed, check):
    assert f"passed {check}\n" in passed, passed
