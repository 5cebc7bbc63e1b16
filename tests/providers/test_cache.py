import time
from datetime import date, timedelta
from threading import Barrier, Event, Thread
from types import SimpleNamespace

import pytest

from finsense.deadline import in_parallel, within
from finsense.errors import NotFoundError, UserFacingError
from finsense.providers import cache, service
from finsense.providers.cache import Service, Throttled, Unavailable, cached
from finsense.store import aws, row, table, writes

pytestmark = pytest.mark.usefixtures("cache_table")

HOUR = 3600


@pytest.fixture
def skip(monkeypatch):
    """Moves the cache's clock forward by some seconds."""
    ahead = []
    clock = SimpleNamespace(**vars(time) | {"time": lambda: time.time() + sum(ahead)})
    for module in (cache, service, row, table, writes):
        monkeypatch.setattr(module, "time", clock)
    return ahead.append


@pytest.fixture
def source():
    source = SimpleNamespace(asked=[], behave=lambda: None)

    @cached(Service("Source"), lifetime=timedelta(hours=1))
    def look_up(name: str, year: int = 2025) -> tuple[date, int]:
        source.asked.append(name)
        source.behave()
        return date(year, 1, 1), len(source.asked)

    source.look_up = look_up
    return source


def raising(error):
    def behave():
        raise error

    return behave


def test_a_value_keeps_its_type_and_lasts_its_lifetime(source, skip):
    first = source.look_up("a")
    assert source.look_up(name="a", year=2025) == first
    assert first.value == (date(2025, 1, 1), 1)
    assert source.look_up("a", 2024).value == (date(2024, 1, 1), 2)
    skip(HOUR + 1)
    assert source.look_up("a").value == (date(2025, 1, 1), 3)


def test_a_hit_is_one_read_and_a_miss_four_calls(source):
    calls = []

    def count(model, **_):
        calls.append(model.name)

    aws.dynamodb().meta.events.register("before-call", count)
    try:
        source.look_up("a")
        source.look_up("a")
    finally:
        aws.dynamodb().meta.events.unregister("before-call", count)
    assert calls == ["GetItem", "PutItem", "GetItem", "PutItem", "GetItem"]


def test_identical_lookups_at_once_make_one_request(source):
    source.behave = lambda: time.sleep(0.05)
    found = in_parallel(source.look_up, ["a"] * 6)
    assert source.asked == ["a"]
    assert {one.value for one in found} == {(date(2025, 1, 1), 1)}


def test_a_lease_whose_holder_died_runs_out(source, skip):
    started, revived = Event(), Event()
    source.behave = lambda: (started.set(), revived.wait())
    holder = Thread(target=source.look_up, args=("a",))
    holder.start()
    started.wait()
    source.behave = lambda: None
    with pytest.raises(Unavailable, match="did not answer in time"):
        within(0.5, lambda: source.look_up("a"))
    skip(60)
    assert source.look_up("a").value[1] == 2
    revived.set()
    holder.join()


def test_an_outage_serves_the_last_good_value_and_backs_off(source, skip):
    good = source.look_up("a")
    skip(HOUR + 1)
    source.behave = raising(Unavailable("Down."))
    requests = []
    for seconds in (0, 2, 4, 6, 5):  # the pauses are 5 seconds, then 10
        skip(seconds)
        old = source.look_up("a")
        assert (old.value, old.fetched_at, old.stale) == (good.value, good.fetched_at, True)
        requests.append(len(source.asked))
    assert requests == [2, 2, 3, 3, 4]
    source.behave = lambda: None
    skip(30)
    assert not source.look_up("a").stale


def test_a_hang_serves_the_last_good_value_within_the_deadline(source, skip):
    source.look_up("a")
    skip(HOUR + 1)
    source.behave = lambda: time.sleep(5)
    assert within(1.5, lambda: source.look_up("a")).stale


def test_an_outage_with_nothing_saved_is_tried_twice_then_remembered(source):
    source.behave = raising(Unavailable("Down."))
    for _ in range(3):
        with pytest.raises(Unavailable, match="Down"):
            source.look_up("a")
    assert source.asked == ["a", "a"]


def test_a_429_pauses_every_lookup_on_the_service(source, skip):
    source.behave = raising(Throttled("Slow down.", pause=60))
    for name in "abc":
        with pytest.raises(Unavailable, match="Slow down"):
            source.look_up(name)
    assert source.asked == ["a"]
    source.behave = lambda: None
    skip(61)
    assert source.look_up("b").value[1] == 2


def test_no_such_thing_is_remembered_briefly(source, skip):
    source.behave = raising(NotFoundError("No such thing."))
    for seconds in (0, 0, 601):
        skip(seconds)
        with pytest.raises(NotFoundError):
            source.look_up("a")
    assert len(source.asked) == 2


@pytest.mark.parametrize("error", [UserFacingError("Wrong key."), ZeroDivisionError()])
def test_other_errors_are_forgotten_and_free_the_lease(source, error):
    source.behave = raising(error)
    with pytest.raises(type(error)):
        source.look_up("a")
    source.behave = lambda: None
    assert within(2, lambda: source.look_up("a")).value[1] == 2


def test_what_a_gateway_served_is_not_served_without_it(source, monkeypatch):
    monkeypatch.setenv("FINSENSE_DATA_PROXY", "http://127.0.0.1:1")
    source.look_up("a")
    monkeypatch.delenv("FINSENSE_DATA_PROXY")
    assert source.look_up("a").value[1] == 2


def test_parallel_callers_share_the_rate_and_the_first_ones_do_not_wait(monkeypatch):
    now, waits, together = time.time(), [], Barrier(6)
    clock = SimpleNamespace(time=lambda: now, sleep=waits.append)
    monkeypatch.setattr(service, "time", clock)
    monkeypatch.setattr(service.random, "uniform", lambda *_: None)  # a lost race waits None

    def call(_):
        together.wait()
        Service("Paced", per_second=2).wait_for_turn()

    in_parallel(call, range(6))
    turns = sorted(wait for wait in waits if wait is not None)
    assert turns == pytest.approx([0, 0, 1.1, 1.1, 2.2, 2.2], abs=1e-3)


def test_a_turn_that_would_come_after_the_deadline_is_refused():
    paced = Service("Paced", per_second=1)
    paced.wait_for_turn()
    with pytest.raises(Unavailable, match="Too many lookups"):
        within(0.5, paced.wait_for_turn)
