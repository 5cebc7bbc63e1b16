"""The real stack as it is when hosted, and the people who use it."""

import secrets
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context
from uuid import uuid4

import httpx2
from websockets.sync.client import connect

from finsense.accounts.sign_in import visitors_id
from finsense_local.client import Client
from finsense_local.hosted import users
from finsense_local.uploading import upload
from tests.accounts import inside
from tests.accounts.cognito import CLIENT, Cognito
from tests.replay.fixtures import INVENTED_DATA
from tests.replay.server import Replay
from tests.scripted_model import ScriptedModel
from tests.served import Run, assert_allowed, message

EDGE_SECRET = "known-to-cloudfront"
DEFAULTS = {
    "FINSENSE_LOCAL_USER": "",
    "FINSENSE_ACCESS": "invite",
    "FINSENSE_USER_DAILY_TOKENS": "1000000",
    "FINSENSE_USER_DAILY_SEARCHES": "40",
    "FINSENSE_SITE_DAILY_TOKENS": "20000000",
    "FINSENSE_SITE_DAILY_SEARCHES": "500",
}


class Person(Client):
    def __init__(self, site, token, user=None, email=None, **headers):
        super().__init__(site.url)
        self.site, self.token, self.user, self.email = site, token, user, email
        self._http.headers.update(headers | ({"authorization": f"Bearer {token}"} if token else {}))

    def call(self, method, path, **options):
        """The reply as it comes, whatever its status."""
        return self._http.request(method, path.removeprefix("/api"), **options)

    def get(self, *path, **params):
        return self.request("GET", *path, params=params)

    def socket(self, ticket=None):
        ticket = self.request("POST", "tickets")["ticket"] if ticket is None else ticket
        address = f"{self.url.replace('http', 'ws', 1)}/socket?ticket={ticket}"
        return connect(address, proxy=None, close_timeout=0.1)

    def say(self, text, chat=None, **fields):
        return Run(self.ask(message(text, chat, **fields)))

    def upload(self, name, content):
        (path := self.site.home / name).write_bytes(content)
        try:
            return upload(self, path, lambda _: None)
        finally:
            path.unlink()

    def publish(self, chat):
        last = self.get("chats", chat, "draft")["snapshot"]["turns"][-1]["number"]
        return self.request("PUT", "chats", chat, "published", json={"last_turn": last})["id"]

    def download(self, url):
        return httpx2.get(self.url + url, trust_env=False, verify=False).content


class Site:
    def __init__(self, home, process, cognito, model, replay):
        self.home, self.cognito, self.model, self._process = home, cognito, model, process
        environment = {
            "FINSENSE_HOME": str(home),
            "FINSENSE_DATA_PROXY": replay.url,
            "OPENAI_BASE_URL": model.url,
            "FINSENSE_MODEL": "scripted",
            "SERPAPI_API_KEY": "good-secret",
        }
        self.url = self.run(inside.start, environment, cognito.url, home / "aws-calls.jsonl")
        cognito.callback = f"{self.url}/"
        self.configure(
            FINSENSE_ISSUER=cognito.issuer,
            FINSENSE_CLIENT_ID=CLIENT,
            FINSENSE_SIGN_IN_URL=cognito.url,
            FINSENSE_EDGE_SECRET=EDGE_SECRET,
        )
        self.stranger = Person(self, token=None)

    def run(self, function, *arguments, **options):
        return self._process.submit(function, *arguments, **options).result(120)

    def configure(self, **variables):
        self.run(inside.configure, **variables)

    def reset(self):
        self.configure(**DEFAULTS)
        self.model.reset()
        self.cognito.token_seconds = 3600

    def users(self, *arguments):
        """`finsense users …`"""
        return self.run(inside.command, "users", "--stack", "finsense", *arguments)

    def member(self, *, operator=False, **claims):
        email = f"{uuid4().hex[:8]}@example.com"
        self.run(users.invite, email, operator)
        user = self.run(users.user_of, email)
        if operator:
            self.cognito.operators.add(user)
        return Person(self, self.cognito.token(user, **claims), user, email)

    def visitor(self, address, secret=EDGE_SECRET):
        """A new browser, which CloudFront sees at an address."""
        headers = {"x-finsense-edge": secret, "cloudfront-viewer-address": f"{address}:443"}
        token = f"visitor-{secrets.token_hex(32)}"
        return Person(self, token, visitors_id(token), **headers)

    def holding(self, *marks):
        """The rows and objects that hold any of these."""
        stored = self.run(inside.everything).items()
        return {place: text for place, text in stored if any(m in place + text for m in marks)}


@contextmanager
def hosted_site(home):
    with (
        Cognito() as cognito,
        Replay(INVENTED_DATA) as replay,
        ScriptedModel() as model,
        ProcessPoolExecutor(1, get_context("spawn")) as process,
    ):
        yield Site(home, process, cognito, model, replay)
    # Only the hosted template has the user pool that this one is granted on.
    assert_allowed(home / "aws-calls.jsonl", but="AdminDeleteUser")
