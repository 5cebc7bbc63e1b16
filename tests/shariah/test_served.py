import json

from tests.scripted_model import think
from tests.shariah.notices import notice_pdf


def test_from_an_empty_folder_and_a_notice(own_server, tmp_path):
    server = own_server()
    server.replay.fail(404, "yahoo")
    (tmp_path / "notice.pdf").write_bytes(notice_pdf())
    assert (
        "10 listings: 7 compliant"
        in server.command("shariah", "import", tmp_path / "notice.pdf").stdout
    )

    found = json.loads(server.command("shariah", "check", "hbl", "MEBL.KA", "--json").stdout)
    verdicts = {symbol: one["verdict"] for symbol, one in found.items()}
    assert verdicts == {"hbl": "non_compliant", "MEBL.KA": "compliant"}
    assert not server.replay.requests

    for command in (
        "/screen compliant cement with debt under 20%",
        "/shariah OGDC",
        "/purify LUCK",
    ):
        done = server.ask(command).done
        assert done["figures"]
        assert not done["unverified"]

    server.client.request("PUT", "profile", json={"shariah_only": True})
    server.model.will(think(("quote", {"symbols": ["HBL"]})), "It is a large bank.")
    server.model.otherwise = "{}"
    answer = server.ask("Tell me about the biggest lender in Karachi").answer
    assert "(HBL.KA) is not Shariah-compliant" in answer
    assert "MEBL.KA" in answer

    # Only the notice knows these two.
    server.client.request("PUT", "profile", json={"shariah_only": True, "market": "PK"})
    server.model.will("Aap Gone Mills lein", "It is compliant.")
    assert "(GONE.KA) could not be confirmed" in server.ask("What looks good?").answer
    looked_up = server.ask("Is Zenith Cement halal?").of("card")[0]["card"]["verdicts"]
    assert [one["symbol"] for one in looked_up] == ["ZZC.KA"]
    assert len(server.ask("/shariah Zenith Cement").of("card")) == 1
