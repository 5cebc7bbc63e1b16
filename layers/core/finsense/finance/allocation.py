"""Where the money is, looking through funds. Weights, given and returned, are in percent."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations

from finsense.finance.coverage import Values, net_value

type Split = Mapping[str, float]
"""How one holding divides: {"Technology": 100} for a stock, a fund's own weights for a fund."""

CASH = "Cash"
UNKNOWN = "Unknown"
_ROUNDING = 1.0


@dataclass(frozen=True)
class Slice:
    name: str
    value: float
    share: float


@dataclass(frozen=True)
class Allocation:
    slices: list[Slice]
    """Largest first. With UNKNOWN, they add up to the whole."""
    covered: float


@dataclass(frozen=True)
class Concentration:
    largest: str
    largest_share: float
    top_five_share: float
    effective_holdings: float
    """How many equal holdings would be as concentrated."""


@dataclass(frozen=True)
class Exposure:
    """A lower bound, since a fund lists only its largest holdings."""

    symbol: str
    share: float
    through: dict[str, float]
    """The value held by way of each holding, itself included."""


@dataclass(frozen=True)
class Overlap:
    """A lower bound on the share of two funds that is the same."""

    funds: tuple[str, str]
    share: float


@dataclass(frozen=True)
class Yearly:
    amount: float
    rate: float
    """Of the holdings whose rate is known."""


def allocate(values: Values, splits: Mapping[str, Split], *, cash: float = 0) -> Allocation:
    """By whatever the splits name: asset class, sector, country or currency."""
    net = net_value(cash, *values.values())
    totals: defaultdict[str, float] = defaultdict(float, {CASH: cash})
    unknown = 0.0
    for symbol, value in values.items():
        split = splits.get(symbol, {})
        stated = sum(split.values())
        # Published weights miss 100 by rounding. A wider shortfall is simply not known.
        whole = stated if stated >= 100 - _ROUNDING else 100
        for name, weight in split.items():
            totals[name] += value * weight / whole
        totals[UNKNOWN] += value * (1 - stated / whole)
        unknown += abs(value * (1 - stated / whole))
    slices = [Slice(name, value, value / net * 100) for name, value in totals.items() if value]
    size = abs(cash) + sum(map(abs, values.values()))
    return Allocation(sorted(slices, key=lambda part: -part.value), (1 - unknown / size) * 100)


def nested(outer: Split, name: str, inner: Split) -> dict[str, float]:
    """Divide one part further: a fund's sectors are shares of its stocks, not of the fund."""
    whole = sum(inner.values())
    rest = {other: weight for other, weight in outer.items() if other != name}
    if not whole:
        return rest
    return rest | {part: outer.get(name, 0) * weight / whole for part, weight in inner.items()}


def concentration(values: Values, *, cash: float = 0) -> Concentration | None:
    """Shares are of the net value, as weights are. A short counts by its size."""
    sizes = sorted(map(abs, values.values()), reverse=True)
    if not any(sizes):
        return None
    whole = net_value(cash, *values.values())
    return Concentration(
        largest=max(values, key=lambda symbol: abs(values[symbol])),
        largest_share=sizes[0] / whole * 100,
        top_five_share=sum(sizes[:5]) / whole * 100,
        effective_holdings=1 / sum((size / sum(sizes)) ** 2 for size in sizes),
    )


def exposures(
    values: Values, top_holdings: Mapping[str, Split], *, cash: float = 0
) -> list[Exposure]:
    """What is owned of each company, directly and through funds, largest first."""
    net = net_value(cash, *values.values())
    routes: defaultdict[str, dict[str, float]] = defaultdict(dict)
    for symbol, value in values.items():
        for company, weight in top_holdings.get(symbol, {symbol: 100}).items():
            routes[company][symbol] = value * weight / 100
    found = [
        Exposure(company, sum(through.values()) / net * 100, through)
        for company, through in routes.items()
    ]
    return sorted(found, key=lambda exposure: -abs(exposure.share))


def overlaps(top_holdings: Mapping[str, Split]) -> list[Overlap]:
    """Each pair of funds with a company in common, most alike first."""
    found = []
    for (one, ours), (other, theirs) in combinations(top_holdings.items(), 2):
        if common := [min(ours[name], theirs[name]) for name in ours if name in theirs]:
            found.append(Overlap((one, other), sum(common)))
    return sorted(found, key=lambda overlap: -overlap.share)


def yearly(values: Values, rates: Mapping[str, float]) -> Yearly:
    """Fees from expense ratios, or income from yields. A rate that is left out is unknown."""
    known = {symbol: value for symbol, value in values.items() if symbol in rates}
    amount = sum(value * rates[symbol] / 100 for symbol, value in known.items())
    return Yearly(amount, amount / (sum(map(abs, known.values())) or 1) * 100)
