"""Which company, fund or series a sentence attaches each of its figures to."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from finsense.evidence import measures
from finsense.evidence.facts import Fact
from finsense.evidence.formatting import is_currency
from finsense.evidence.words import normalised

Owners = frozenset[str]
type Directory = Callable[[str], list[str]]
"""The full names of the listed companies that go by a name or ticker, with or without facts."""

_WORD = re.compile(r"\^?[^\W_]+(?:[&.=-][^\W_]+)*")
_LEGAL = re.compile(
    r"^The |(?:\.com)?(?:,? (?:&|and|Inc|Corp|Corporation|Co|Company|Ltd|Limited|plc|Group"
    r"|Holdings?|N\.?V|S\.?A|AG|SE|Incorporated)\b\.?)+$",
    re.IGNORECASE,
)
_COMMON = re.compile(
    r"(?i)american?|bank|british|capital|consumer|crude|dow|federal|first|general|global|gross"
    r"|growth|international|market|national|new|oil|pak|pakistan|real|standard|total|united|us"
    r"|china|japan|the|value|cash|target|best|price|net|core|high|long|short|average"
)
_LONGEST_NAME = 8
_OPENING = re.compile(
    r"[\s*_-]*(?:[A-Z][a-z]+(?: [a-z]+)?, |In \d{4},? )?[*_]*"
    r"(?P<name>[A-Z][\w&.]*(?: [A-Z][\w&.]*){0,2})[*_]*"
    r"(?:'s(?: +[\w/-]+){0,2}|(?: (?:also|has))?(?: [a-z]+)?)"
    r"(?: +(?:is|was|an?|at|by|of|up|down|about|around|(?:rose|fell|grew)(?: to)?))*[ *_:]*"
)
"""A name, any one verb and the figure, once the measure is taken out: "Tesla reported … of"."""
# A bank or broker may speak of another's figure, and a few names are everyday words in finance.
_NOT_ITS_OWN = re.compile(
    r" (?:expect|estimat|forecast|predict|project|see|say|said|put|rate|value|target|list|show"
    r"|quote|cite|note|model|peg|set|bought|buy|sold|sell|paid|pay|offer|bid)(?:s|e[sd]?|d)?\b"
    r"|\b(?:Gap|Delta|Block|Reliance|Progressive|Systems|KMI|PSX|AI|IT|LNG|CME|ICE)\b"
)
_YOURS = re.compile(r"(?i)\b(?:your?|aap|آپ)\b")
_FOLLOWS = re.compile(r"[*_]* (?:for|at|in|of|from|on|by) (?:the )?[*_]*|[*_]* (?:is|was) ")
_LISTED = re.compile(r"[*_]*(?:,|,? and|,? aur|,? اور| &) [*_]*")
_MOVES_ON = re.compile(
    r"(?i:\b(?:while|whereas|than|versus|vs|against|compared?|beat\w*|lag\w*|trail\w*|behind|ahead"
    r"|\w+perform\w*|index|market(?! cap| value)|benchmark|peers?|rivals?|others?|the latter"
    r"|the former|jabke|jabkay|muqabl\w+|se|جبکہ|مقابلے|بمقابلہ|نسبت|برعکس|سامنے|سے|اور)\b)"
    r"|;|(?:,|\band) (?:the |[A-Z][a-z])"
)
_CONTRAST = re.compile(r"(?i)\b(?:unlike|like|compared (?:with|to)|against|versus) \Z")
_ASIDE = re.compile(
    r"(?i)\b(?:than|of|versus|vs\.?|against|with|to|unlike|like|behind|beat\w*|\w+ing) (?:the )?\Z"
)


@dataclass(frozen=True, slots=True)
class Mention:
    start: int
    end: int
    subjects: Owners


class Subjects:
    """The subjects of the facts, by their symbols and the names that people call them."""

    def __init__(self, facts: Sequence[Fact], directory: Directory | None) -> None:
        self._directory = directory
        self._traits: dict[str, set[str]] = defaultdict(set)
        self._holders: dict[tuple[str, float], set[str]] = defaultdict(set)
        for fact in facts:
            self._holders[fact.measure, fact.value].add(fact.subject)
            money = fact.unit if is_currency(fact.unit) else fact.source
            self._traits[fact.subject].update((fact.measure, fact.source, money))
        self._called: dict[tuple[str, ...], set[str]] = defaultdict(set)
        for subject, name, in_urdu in {(fact.subject, fact.name, fact.urdu_name) for fact in facts}:
            # The SEC's "MCDONALDS CORP" is not how anyone writes it.
            listed = directory(subject) if directory and subject.isupper() else []
            for spelling in (name, *listed):
                for alias in _aliases(subject, spelling, in_urdu):
                    self._called[alias].add(subject)
        self._named = set().union(*self._called.values())
        self._first_words = {alias[0] for alias in self._called}

    def mentions(self, text: str) -> list[Mention]:
        found: list[Mention] = []
        words = list(_WORD.finditer(text))
        for index, word in enumerate(words):
            if word[0] not in self._first_words or (found and word.start() < found[-1].end):
                continue
            ahead = words[index : index + _LONGEST_NAME]
            for length in range(len(ahead), 0, -1):
                if subjects := self._called.get(tuple(w[0] for w in ahead[:length])):
                    found.append(Mention(word.start(), ahead[length - 1].end(), Owners(subjects)))
                    break
        return found

    def named_in(self, text: str) -> Owners:
        return _all(self.mentions(text))

    def called(self, name: str) -> Owners:
        """The company of this name, which may have no facts, or have them under another name."""
        name = name.strip(" *_")
        if not self._directory or _COMMON.fullmatch(name) or measures.named_in(name):
            return Owners()
        companies = self._directory(name)
        return self.named_in(", ".join([name, *companies])) or Owners(companies)

    def opening(self, lead: str) -> Owners:
        """Whom "Nvidia's P/E is" speaks of, if no name that the facts know is in it."""
        if len(lead) >= 100 or self.mentions(lead) or _NOT_ITS_OWN.search(lead):
            return Owners()
        found = _OPENING.fullmatch(measures.removed_from(lead))
        if not found or _MOVES_ON.search(found.string, found.end("name")):
            return Owners()
        return self.called(found["name"])

    def is_named(self, subject: str, text: str) -> bool:
        """By any name that the directory has for it. "Your money" names the portfolio."""
        if subject == "portfolio":
            return _YOURS.search(text) is not None
        return any(subject in self.called(word) for word in set(_WORD.findall(text)))

    def misplaced(self, fact: Fact | None, owners: Owners) -> bool:
        """Whether a fact is about one security while its figure is attached to another."""
        if not fact or not owners or fact.subject not in self._named:
            return False
        # Several may have the same value, as they have a screen's limit.
        if owners & self._holders[fact.measure, fact.value]:
            return False
        if "/" in fact.unit or owners & self.named_in(f"{fact.measure}, {fact.subject}"):
            return False
        if owners.isdisjoint(self._named):
            return bool(measures.of(fact.measure))
        # A bond yield beside a company's name is no mix-up: the two have nothing in common.
        return any(self._traits[owner] & self._traits[fact.subject] for owner in owners)


def _aliases(subject: str, name: str | None, in_urdu: str | None) -> set[tuple[str, ...]]:
    """None for a subject such as "portfolio", which is a word and not a name."""
    aliases = {normalised(in_urdu)} if in_urdu else set()
    if subject.isupper() or name:
        aliases |= {subject, subject.partition(".")[0]}
    if name and not name.islower():
        short = _LEGAL.sub("", name[:200])
        aliases |= {
            short,
            short.title(),
            short.upper(),
            " ".join(short.split()[:2]),
            short.partition(" ")[0],
        }
    return {
        tuple(words[:_LONGEST_NAME])
        for alias in aliases
        if (len(alias) > 1 or (alias == subject and alias not in "AI"))
        if not (_COMMON.fullmatch(alias) or alias.isdigit() or alias.islower())
        if (words := _WORD.findall(alias))
    }


def owners_of(
    text: str, spans: Sequence[tuple[int, int]], mentions: Sequence[Mention], topic: Owners
) -> list[Owners]:
    """For each figure of a sentence, whom it may be about. Empty if that is unclear."""
    if paired := _respectively(text, spans, mentions):
        return paired
    result: list[Owners] = []
    first = last = topic
    position = 0
    for start, end in spans:
        before = [m for m in mentions if position <= m.start < start]
        before = [m for m in before if not _is_contrast(text, m)] or before
        link = _FOLLOWS.match(text, end)
        after = [m for m in mentions if link and m.start == link.end()]
        gap = text[before[-1].end if before else position : start]
        in_passing = False
        if before:
            aside = _ASIDE.search(text, max(0, before[0].start - 20), before[0].start)
            possessive = gap.startswith("'") and "," not in gap
            owners = _all(before) | (first if aside and not possessive else Owners())
            # "Against Apple's 37x, 27x looks modest" says nothing of whose the next figure is.
            in_passing = bool(aside and possessive)
        else:
            owners = last and last | first
        if _MOVES_ON.search(gap):
            owners = Owners()
        if after:
            # In "SPY holds 7% in Apple" the figure may belong to either.
            is_sure = link and link[0].strip(" *_") in ("for", "is", "was")
            owners = _all(after) | (Owners() if is_sure else owners)
        position = after[0].end if after else end
        first = first if result else owners
        last = Owners() if in_passing else owners
        result.append(owners)
    return result


def _is_contrast(text: str, mention: Mention) -> bool:
    """ "Microsoft, unlike Apple, returned 9%" says nothing of Apple's return."""
    contrast = _CONTRAST.search(text, max(0, mention.start - 15), mention.start)
    return contrast is not None and text.startswith(",", mention.end)


def _respectively(
    text: str, spans: Sequence[tuple[int, int]], mentions: Sequence[Mention]
) -> list[Owners]:
    """ "AAPL and MSFT rose 9% and 5%" pairs a list of names with a list of figures."""
    names = [(mention.start, mention.end) for mention in mentions]
    if len(names) != len(spans) or len(names) < 2:
        return []
    gaps = [(a[1], b[0]) for run in (names, spans) for a, b in pairwise(run)]
    listed = all(_LISTED.fullmatch(text, start, end) for start, end in gaps)
    return [mention.subjects for mention in mentions] if listed else []


def _all(mentions: Sequence[Mention]) -> Owners:
    return Owners().union(*(mention.subjects for mention in mentions))
