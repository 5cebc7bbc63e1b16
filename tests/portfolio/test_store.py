import pytest

from finsense.errors import UserFacingError
from finsense.store import portfolios
from finsense.store.portfolios import Account, Holding


def account(key, symbol):
    return Account(key=key, name=key, holdings=[Holding(symbol=symbol, quantity=1)])


def save(one):
    portfolios.update("user", lambda portfolio: portfolio.put(one))


def test_an_account_replaces_the_one_with_its_key(storage):
    for one in (account("ira", "SPY"), account("cash", "AGG"), account("ira", "QQQ")):
        save(one)
    assert portfolios.load("user").symbols == ["QQQ", "AGG"]
    assert portfolios.load("someone else").is_empty


def test_two_writers_that_collide_both_keep_their_change(storage):
    others = [account("other", "AGG")]

    def change(portfolio):
        if others:
            save(others.pop())
        portfolio.put(account("mine", "SPY"))

    portfolios.update("user", change)
    assert portfolios.load("user").symbols == ["AGG", "SPY"]


def test_a_change_past_a_limit_is_refused_whole(storage):
    many = [f"S{number}" for number in range(101)]
    with pytest.raises(UserFacingError, match="101 watched symbols; the limit is 100"):
        portfolios.update("user", lambda portfolio: portfolio.watch(many))
    assert portfolios.load("user").watchlist == []
