"""Where a data request goes."""

from finsense.settings import settings


def routed(url: str) -> str:
    """The address itself or, with FINSENSE_DATA_PROXY set, `PROXY/<host>/<path>`."""
    proxy = settings().data_proxy
    return f"{proxy.rstrip('/')}/{url.partition('://')[2]}" if proxy else url
