"""Holdings and cash, valued in one currency. Every analysis starts from one of these."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import Any

from finsense.evidence.facts import Fact, Passage, Source
from finsense.finance.trades import Lot
from finsense.mentions.securities import listings_named
from finsense.providers.cache import Fetched
from finsense.providers.price_data import History
from finsense.providers.resolution import resolve
from finsense.store.portfolios import TaxType
from finsense.tools.freshness import say_how_old
from finsense.tools.portfolio.home import Home
from finsense.tools.result import Result, Subject, plain

WHOLE = "portfolio"
STATEMENTS = "Your statements"
MOST_NAMED = 8
AT_TODAYS_RATE = (
    "Costs in another currency are converted at today's rate, so gains leave out that currency's "
    "own move."
)


@dataclass(frozen=True)
class Position:
    """One holding in one account. Cash in another currency is one too, since it moves."""

    label: str
    name: str
    kind: str | None
    currency: str
    """What it is priced in. Its figures here are in the book's currency."""
    value: float
    quantity: float | None = None
    cost: float | None = None
    cost_is_converted: bool = False
    """Its cost is in another currency, taken at today's rate."""
    day_change: float | None = None
    lots: tuple[Lot, ...] = ()
    tax_type: TaxType | None = None
    at_file_value: bool = False
    counted: date | None = None
    """The date of its statement."""

    @property
    def is_closed(self) -> bool:
        """Statements often keep a row for what was sold."""
        return self.quantity == 0 and self.value == 0


@dataclass(frozen=True)
class Book:
    currency: str
    home: Home
    today: date
    since: date
    """How far back its histories were asked to go."""
    positions: list[Position]
    fetched: dict[str, Fetched[History]]
    cash: float = 0
    owned: bool = True
    """If not, these are securities that the user named, in equal amounts."""
    notes: list[str] = field(default_factory=list)
    """What a reader must know about how it was valued."""
    unvalued: list[str] = field(default_factory=list)
    """Held, but in no figure: not even their share of the whole is known."""
    stand_ins: dict[str, Fetched[History]] = field(default_factory=dict)
    """By holding with no prices, the history that it is taken to follow."""

    @cached_property
    def histories(self) -> dict[str, Fetched[History]]:
        return self.fetched | self.stand_ins

    @cached_property
    def by_label(self) -> dict[str, list[Position]]:
        """Largest first."""
        groups = defaultdict(list)
        for position in self.positions:
            groups[position.label].append(position)
        return dict(sorted(groups.items(), key=lambda g: -abs(sum(p.value for p in g[1]))))

    @cached_property
    def values(self) -> dict[str, float]:
        return {label: sum(p.value for p in group) for label, group in self.by_label.items()}

    @property
    def total(self) -> float:
        return self.cash + sum(self.values.values())

    def label_of(self, name: str) -> str:
        """What someone calls a security, preferring one that is held: their PPL, wherever it is."""
        if name in self.values:
            return name
        held = {one.symbol for one in listings_named(name) if one.symbol in self.values}
        held = held or {p.label for p in self.positions if p.name.casefold() == name.casefold()}
        return held.pop() if len(held) == 1 else resolve(name, self.home.country)

    def stand_in_for(self, label: str) -> str | None:
        return self.stand_ins[label].value.security.symbol if label in self.stand_ins else None

    def share_of(self, positions: list[Position]) -> float:
        """Percent of the whole, counting a short by its size."""
        size = abs(self.cash) + sum(abs(position.value) for position in self.positions)
        return sum(abs(position.value) for position in positions) / (size or 1) * 100

    @cached_property
    def as_of(self) -> date:
        """Of the newest price or, with no prices, of the newest statement."""
        priced = [one.value.as_of for one in self.histories.values()]
        stated = [one.counted for one in self.positions if one.counted]
        return max(priced or stated or [self.today])

    @cached_property
    def source(self) -> str:
        sources = sorted({one.value.source for one in self.histories.values()})
        return f"Calculated from {' and '.join(sources)} prices" if sources else STATEMENTS

    @property
    def credit(self) -> dict[str, Any]:
        return {"source": self.source, "as_of": self.as_of}

    @property
    def subject(self) -> str:
        """What facts about the whole are about."""
        return WHOLE if self.owned or len(self.values) > 1 else self.positions[0].label

    @property
    def title(self) -> str:
        if self.owned:
            return "Your portfolio"
        if len(self.values) > 1:
            return f"An equal mix of {listed([*self.values])}"
        only = self.positions[0]
        return only.name if only.kind == "index" else only.label

    def title_of(self, covered: float) -> str:
        """A figure for some of it must not read as one for all of it."""
        is_whole = covered > 99.5 and not self.unvalued
        return self.title if is_whole else f"{self.title}, as far as it has prices,"

    @property
    def heading(self) -> str:
        """For figures that take in all that has a value."""
        return self.title_of(100).removesuffix(",")

    def about(self, result: Result, label: str | None = None) -> Subject:
        label = label or self.subject
        name = self.by_label[label][0].name if label in self.by_label else None
        return result.about(label, source=self.source, as_of=self.as_of, name=name)

    def money(self, subject: Subject, measure: str, amount: float) -> Fact:
        return subject.fact(measure, amount, self.currency)

    def say_coverage(self, result: Result, share: float, left_out: dict[str, str]) -> None:
        if not (self.owned or left_out):
            return
        fact = self.about(result).fact
        covered = fact("share_covered", share, "%")
        line = f"\nThis covers {covered} of the value."
        if self.unvalued:
            line = f"\nThis covers {covered} of the part that could be valued."
        if stood_for := [one for one in self.positions if one.label in self.stand_ins]:
            by_proxy = fact("share_by_proxy", self.share_of(stood_for), "%")
            line += f" Proxies stand in for {by_proxy} of the value, so it is only a rough guide."
        reasons = listed([f"{label} ({why})" for label, why in left_out.items()])
        result.say(line + (f" Left out: {plain(reasons)}." if left_out else ""))

    def with_caveats(self, result: Result) -> Result:
        """In the text, and on the first card."""
        caveats = Result(cards=result.cards[:1])
        for note in [*self._stand_in_notes(), *self.notes]:
            caveats.say(f"\n{plain(note)}")
            for card in caveats.cards:
                card.note = f"{card.note} {note}" if card.note else note
        if self.histories:
            worst = max(self.histories.values(), key=lambda one: one.stale)
            say_how_old(caveats, "Prices", worst, as_of=self.as_of, today=self.today)
        if caveats.text:
            result.say(caveats.text)
        # The figures in a name, as in "Treasury 4% 2030", have the statement for their source.
        unlisted = [s for s in self.values if s not in self.fetched and plain(s) in result.text]
        if names := [label for label in unlisted if any(map(str.isdigit, label))]:
            result.passages.append(Passage(text="\n".join(names), source=Source(name=STATEMENTS)))
        return result

    def _stand_in_notes(self) -> list[str]:
        followers = defaultdict(list)
        for label in self.stand_ins:
            followers[self.stand_in_for(label)].append(label)
        return [
            f"Having no prices, taken to move like {symbol}: {listed(labels)}."
            for symbol, labels in followers.items()
        ]


def in_whole_percent(percentage: Fact) -> str:
    """For a round number: 80%, where its reference would read 80.00%. The fact verifies it."""
    return f"{percentage.value:.0f}%"


def listed(names: list[str]) -> str:
    """Short, however many there are."""
    return ", ".join(names[:MOST_NAMED]) + (" and others" if names[MOST_NAMED:] else "")
