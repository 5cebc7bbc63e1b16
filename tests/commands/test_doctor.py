"""`finsense doctor` tries all that is set up, and says how to fix what fails."""

from tests.memory.embedding_server import EmbeddingServer
from tests.scripted_model import Refuses
from tests.served import Served


def test_what_is_not_set_up_is_no_failure(keyless):
    checked = keyless.command("doctor")
    assert checked.returncode == 0
    assert "Yahoo Finance (Prices and company data): works" in checked.stdout
    assert "Set it as SERPAPI_API_KEY" in checked.stdout


def test_each_failure_is_named_with_its_fix(served, tmp_path):
    served.model.will(Refuses(401, "Bad key sk-secret"))
    served.replay.fail(503, "psx.com.pk")
    with EmbeddingServer(embed=None) as embeddings:
        embeddings.is_down = True
        settings = {"OPENAI_API_KEY": "sk-secret", "FINSENSE_PSX_PORTAL": "true"}
        settings |= embeddings.settings("any")
        checked = Served(tmp_path, served.replay, served.model, **settings).command("doctor")
    failing = [line.split(" (")[0] for line in checked.stdout.splitlines() if "FAILS" in line]
    assert (checked.returncode, failing[1:]) == (1, ["Embeddings", "PSX portal"])
    assert "Check OPENAI_API_KEY" in checked.stdout
    assert "sk-secret" not in checked.stdout + checked.stderr


def test_a_key_pasted_with_curly_quotes_is_named_but_not_shown(keyless, tmp_path):
    checked = Served(tmp_path, keyless.replay, FRED_API_KEY="“secret”").command("doctor")
    assert "FRED_API_KEY is not valid" in checked.stderr
    assert "secret" not in checked.stdout + checked.stderr
