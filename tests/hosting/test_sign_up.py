from runpy import run_path

import pytest

from finsense_local.paths import PROJECT

handle = run_path(PROJECT / "functions/sign_up/sign_up_handler.py")["handle"]


def event(email, source="PreSignUp_SignUp"):
    return {"triggerSource": source, "request": {"userAttributes": {"email": email}}}


def test_sign_up_can_be_kept_to_one_domain(monkeypatch):
    assert handle(event("a@example.org"), None)
    monkeypatch.setenv("FINSENSE_SIGN_UP_DOMAIN", "example.com")
    assert handle(event("a@Example.COM"), None)
    assert handle(event("a@example.org", "PreSignUp_AdminCreateUser"), None)
    for email in ("a@notexample.com", "a@example.com.example.org", "example.com@example.org"):
        with pytest.raises(PermissionError, match=r"example\.com"):
            handle(event(email), None)
