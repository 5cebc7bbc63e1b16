import pytest

from tests.accounts.hosted import hosted_site


@pytest.fixture(scope="session")
def _site(tmp_path_factory):
    with hosted_site(tmp_path_factory.mktemp("hosted")) as started:
        yield started


@pytest.fixture
def site(_site):
    """By invitation, with the template's quotas. It is shared, so tests make their own users."""
    _site.reset()
    yield _site
    _site.model.assert_finished()
