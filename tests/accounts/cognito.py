"""Stands in, on loopback, for Cognito's keys and for its hosted sign-in pages."""

import secrets
import time
from base64 import urlsafe_b64encode
from hashlib import sha256
from urllib.parse import parse_qsl, urlencode, urlsplit

import jwt
from cryptography.hazmat.primitives.asymmetric import rsa
from jwt.algorithms import RSAAlgorithm

from tests.loopback import Handler, LoopbackServer

CLIENT = "web-client"
_FORM = b"""<!doctype html><title>Sign in</title>
<form method="post"><input name="user" aria-label="User"><button>Continue</button></form>"""


def new_key():
    return rsa.generate_private_key(public_exponent=65537, key_size=2048)


class Cognito(LoopbackServer):
    def __init__(self):
        super().__init__(_Handler)
        self.issuer = f"{self.url}/pool"
        self.key = new_key()
        self.callback = None
        """The one address that the client may be sent back to."""
        self.token_seconds = 3600
        self.operators = set()
        self.codes, self.refresh_tokens = {}, {}

    def token(self, user, key=None, **changes):
        """An access token. A claim that is changed to None is left out."""
        claims = {
            "sub": user,
            "iss": self.issuer,
            "client_id": CLIENT,
            "token_use": "access",
            "cognito:groups": ["operators"] if user in self.operators else None,
            "iat": int(time.time()),
            "exp": int(time.time()) + self.token_seconds,
        } | changes
        given = {name: value for name, value in claims.items() if value is not None}
        signing_key = jwt.Key.load(key or self.key, "RS256")
        return jwt.encode(given, signing_key, "RS256", headers={"kid": "one"})

    def exchange(self, form):
        """The token endpoint's reply, or None for a grant that is not good."""
        if form["grant_type"] == "refresh_token":
            user = self.refresh_tokens.get(form["refresh_token"])
            return user and self._tokens(user)
        user, challenge = self.codes.pop(form["code"], (None, None))
        proof = urlsafe_b64encode(sha256(form["code_verifier"].encode()).digest()).rstrip(b"=")
        if (proof.decode(), form["redirect_uri"]) != (challenge, self.callback):
            return None
        self.refresh_tokens[refresh := secrets.token_hex()] = user
        return self._tokens(user) | {"refresh_token": refresh}

    def _tokens(self, user):
        return {
            "access_token": self.token(user),
            "id_token": self.token(user, token_use="id", aud=CLIENT, email="user@example.com"),
            "token_type": "Bearer",
            "expires_in": self.token_seconds,
        }


class _Handler(Handler):
    def do_GET(self):
        path, query = self._address()
        if path == "/pool/.well-known/jwks.json":
            key = RSAAlgorithm.to_jwk(self.server.key.public_key(), as_dict=True)
            self._json(200, {"keys": [key | {"kid": "one", "use": "sig", "alg": "RS256"}]})
        elif path == "/oauth2/authorize" and self._is_code_flow(query):
            self.reply(200, _FORM, {"Content-Type": "text/html"})
        elif (path, query) == (
            "/logout",
            {"client_id": CLIENT, "logout_uri": self.server.callback},
        ):
            self.reply(302, b"", {"Location": self.server.callback})
        else:
            self._json(400, {"error": "invalid_request"})

    def do_POST(self):
        path, query = self._address()
        form = dict(parse_qsl(self.read_body().decode()))
        if path == "/oauth2/authorize":
            self.server.codes[code := secrets.token_hex()] = form["user"], query["code_challenge"]
            back = urlencode({"code": code, "state": query["state"]})
            self.reply(302, b"", {"Location": f"{self.server.callback}?{back}"})
        elif form["client_id"] != CLIENT:
            self._json(400, {"error": "invalid_client"})
        elif path == "/oauth2/revoke":
            self.server.refresh_tokens.pop(form["token"], None)
            self._json(200, {})
        elif path == "/oauth2/token" and (tokens := self.server.exchange(form)):
            self._json(200, tokens)
        else:
            self._json(400, {"error": "invalid_grant"})

    def _is_code_flow(self, query):
        wanted = {"response_type": "code", "code_challenge_method": "S256", "scope": "openid email"}
        wanted |= {"client_id": CLIENT, "redirect_uri": self.server.callback}
        return wanted.items() <= query.items()

    def _address(self):
        address = urlsplit(self.path)
        return address.path, dict(parse_qsl(address.query))

    def _json(self, status, body):
        self.reply_json(status, body, {"Access-Control-Allow-Origin": "*"})
