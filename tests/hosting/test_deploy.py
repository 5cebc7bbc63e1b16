"""`finsense deploy` on stock ministack, and then each bundle that it built alone against moto."""

import json
import os
import subprocess
import sys
from types import SimpleNamespace

import boto3
import httpx2
import pytest
from websockets.sync.client import connect

from finsense.agent.first_look import plan
from finsense.tools.registry import all_commands
from finsense.tools.tool import Context
from finsense_local.hosted import shipping
from finsense_local.paths import PROJECT
from tests.bundles import Bundles
from tests.hosting.stock_ministack import stock_ministack
from tests.moto_stack import ACCOUNT
from tests.replay.fixtures import INVENTED_DATA
from tests.replay.server import Replay
from tests.scripted_model import ScriptedModel, think
from tests.served import FINSENSE, Run, message

KEY = "sk-hosted-secret"
FUNCTIONS = sorted(file.parent.name for file in PROJECT.glob("functions/*/*_handler.py"))


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hosted")
    with (
        Replay(INVENTED_DATA) as replay,
        ScriptedModel() as model,
        stock_ministack(folder) as account,
    ):
        settings = {
            "FINSENSE_DATA_PROXY": replay.url,
            "FINSENSE_MODEL": "scripted",
            "FINSENSE_SEC_CONTACT": "FinSense tests@example.com",
            "OPENAI_BASE_URL": model.url,
            "OPENAI_API_KEY": KEY,
            "SERPAPI_API_KEY": "key",
        }
        outside = {name: value for name, value in os.environ.items() if not name.startswith("AWS_")}

        def finsense(*arguments):
            ran = subprocess.run(
                [FINSENSE, *arguments],
                env=outside | account | settings,
                cwd=folder,
                capture_output=True,
                text=True,
                check=False,
            )
            assert ran.returncode == 0, ran.stdout[-3000:] + ran.stderr[-3000:]
            return ran.stdout

        def client(service):
            endpoint = account["AWS_ENDPOINT_URL"]
            return boto3.Session("test", "test", region_name="us-east-1").client(
                service, endpoint_url=endpoint
            )

        model.will("OK")
        options = ["--public", "--yes", "--operator", "operator@example.com"]
        printed = finsense("deploy", *options, "--build-in", folder / "build")
        [stack] = client("cloudformation").describe_stacks(StackName="finsense")["Stacks"]
        yield SimpleNamespace(
            printed=printed,
            outputs={each["OutputKey"]: each["OutputValue"] for each in stack["Outputs"]},
            apis=account["AWS_ENDPOINT_URL"] + "/_aws/execute-api",
            bundles=Bundles(folder / "build"),
            model=model,
            settings=settings,
            finsense=finsense,
            client=client,
        )


@pytest.fixture(scope="module")
def moto(site):
    """The environment of a function under `sam local invoke`."""
    command = [sys.executable, "-m", "tests.moto_stack", "--port", "0"]
    with subprocess.Popen(command, cwd=PROJECT, stdout=subprocess.PIPE, text=True) as server:
        yield json.loads(server.stdout.readline())["Parameters"] | ACCOUNT | site.settings
        server.kill()


def sample(function):
    return json.loads((PROJECT / "events" / f"{function}.json").read_text())


def test_the_template_passes_the_linter():
    shipping.sam(PROJECT, "validate", "--lint", "--region", "us-east-1")


def test_deploy_reports_terms_providers_address_and_operator(site):
    assert "personal use" in site.printed
    assert site.printed.count(": works") == 4, site.printed[-1500:]
    assert "FAILS\n    No company files with the SEC as 'AAPL'" in site.printed  # not in this data
    assert site.outputs["Address"] in site.printed
    assert "operator@example.com" in site.finsense("users", "list")
    page = site.client("s3").get_object(Bucket=site.outputs["SiteBucket"], Key="index.html")
    assert (page["ContentType"], page["CacheControl"]) == ("text/html", "no-cache")


def test_keys_are_in_the_secret_alone(site):
    assert KEY not in site.printed + str(site.client("lambda").list_functions())


def test_a_turn_completes_on_the_deployed_bundles(site):
    visitor = {"Authorization": "Bearer visitor-" + "0" * 64}
    tickets = f"{site.apis}/{site.outputs['HttpApiId']}/$default/api/tickets"
    ticket = httpx2.post(tickets, headers=visitor, timeout=60, trust_env=False).json()["ticket"]
    address = f"{site.apis}/{site.outputs['SocketApiId']}/live?ticket={ticket}"
    site.model.will(think(("macro_series", {"series": ["DGS10"]})), "It returned {{a1}}.")
    run = Run()
    with connect(address.replace("http", "ws", 1), proxy=None, open_timeout=60) as socket:
        socket.send(message("How did AAPL do in 2025?").model_dump_json())
        while not run.of("closed"):
            run.append(json.loads(socket.recv(60)))
    assert run.answer == "It returned 20.00%."
    traced = site.finsense("trace", run.done["run"], "--stack", "finsense")
    assert "You are FinSense" in traced
    assert f"execution:finsense-turn:{run.done['run']}" in traced


@pytest.mark.parametrize("function", FUNCTIONS)
def test_a_bundle_fits_with_its_layer_and_bytecode(site, function):
    assert list(site.bundles.folders[function].rglob("*.pyc"))
    assert site.bundles.megabytes(function) < 230


def test_the_sample_events_make_a_turn_from_each_bundle_alone(site, moto):
    site.model.will(think(("quote", {"symbols": ["MSFT"]})), "It returned {{a1}}.")
    turn = ["socket", "first_look", "market_tools", "router", "responder", "closer", "api"]
    replies = {}
    for function in dict.fromkeys(turn + FUNCTIONS):
        ran = site.bundles.run(function, [sample(function)], moto)
        assert "ModuleNotFoundError" not in ran["log"]
        [replies[function]] = ran["replies"]
    [events] = json.loads(replies["api"]["body"])["turns"]
    assert Run(events).answer == "It returned 20.00%."
    assert replies["light_tools"]["ok"]
    assert replies["documents_tools"]["ok"]


@pytest.mark.parametrize("executor", ["market", "documents", "light"])
def test_every_command_finds_its_libraries_in_its_executor(
    site, moto, monkeypatch, storage, executor
):
    for name, value in site.settings.items():
        monkeypatch.setenv(name, value)
    calls = [
        {"user": "local", "tool": call.tool, "args": call.args}
        for name, (command, tool) in all_commands().items()
        if tool.executor == executor and name != "read"  # its example is a real address
        for call in plan(f"/{name} {command.example}", Context("local"))[:1]
    ]
    ran = site.bundles.run(f"{executor}_tools", calls, moto)
    assert len(ran["replies"]) == len(calls) > 0
    assert '"message":"fault"' not in ran["log"]
