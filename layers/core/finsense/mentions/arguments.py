"""Splits what follows a slash command into tickers, names and series."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from finsense.mentions.candidates import LONGEST_TICKER, longest_name
from finsense.mentions.language import language_of_words
from finsense.mentions.markets import market_meant, symbol_for
from finsense.mentions.securities import directory, listings_named, listings_with_ticker
from finsense.mentions.series import catalogue, mentions_in, series_named_in
from finsense.mentions.vocabulary import ENGLISH, JARGON, ROMAN_URDU, TICKER_WORDS, word_set
from finsense.mentions.words import Word, is_glued, text_of

_SEPARATORS = word_set(", ; + | and or vs versus against with aur ya اور یا بمقابلہ")
_FILLERS = word_set("""
    the of for over in on to from during me show please price prices stock stocks share shares chart
    today now 's ka ki ke rate qeemat کا کی کے کو میں شیئر قیمت ریٹ چارٹ
""")


@dataclass(frozen=True)
class _Piece:
    words: list[Word]
    known: bool
    """It is a name or a ticker in the directory."""
    filler: bool = False


def subjects_listed(
    words: list[Word], periods: list[range], market: str | None
) -> tuple[list[str], list[str]]:
    """The securities, as symbols where the directory has them and else as typed; and the series."""
    ids = [word.text.upper() for word in words if word.text.upper() in catalogue()]
    taken = {at for period in periods for at in period}
    taken |= {at for at, word in enumerate(words) if word.text.upper() in catalogue()}
    names = [
        name
        for divides, pieces in groupby(_pieces(words, taken), lambda piece: piece is None)
        if not divides
        for name in _names([piece for piece in pieces if piece], market)
    ]
    listings = [listings_named(name) for name in names]
    meant = market_meant(words, listings, market)
    symbols = [symbol_for(name, named, meant) for name, named in zip(names, listings, strict=True)]
    series = series_named_in(text_of(words), market)
    return list(dict.fromkeys(symbols)), list(dict.fromkeys(series + ids))


def _pieces(words: list[Word], taken: set[int]) -> Iterator[_Piece | None]:
    """None stands between two subjects."""
    fillers = _FILLERS if language_of_words(words) == "en" else _FILLERS | ROMAN_URDU | {"ko"}
    at = 0
    while at < len(words):
        word, (key, end) = words[at], longest_name(words, at)
        if at in taken or (word.lower in _SEPARATORS and end == at):
            end = at + 1
            yield None
        elif key in directory().by_name and not (end == at + 1 and _is_ticker(words, at)):
            yield _Piece(words[at:end], known=True)
        elif _is_ticker(words, at) and (word.text.isupper() or word.lower not in fillers):
            end = at + 1
            yield from (None, _Piece([word], known=True), None)
        else:
            end = at + 1
            is_filler = word.lower in fillers and not is_glued(words, at) and len(words) > 1
            known = bool(listings_with_ticker(word.text.upper())) and not is_filler
            yield _Piece([word], known, filler=is_filler or not any(map(str.isalnum, word.text)))
        at = end


def _is_ticker(words: list[Word], at: int) -> bool:
    word = words[at]
    if word.is_symbol:
        return True
    if is_glued(words, at):
        return False
    if listings_with_ticker(word.text.upper()):
        is_word = word.lower in ENGLISH or word.lower in TICKER_WORDS
        return word.text.isupper() or not (is_word or word.text.istitle())
    beside = [other.text for other in words[max(at - 1, 0) : at + 2]]
    shouted = any(text.isupper() and text.isalpha() and len(text) > 6 for text in beside)
    short = word.text.isupper() and len(word.text) <= LONGEST_TICKER
    is_word = word.lower in JARGON or word.lower in _FILLERS or word.lower == "us"
    return short and not shouted and not is_word


def _names(pieces: list[_Piece], market: str | None) -> list[str]:
    """Known pieces are each a subject, unless an unknown word makes them all one longer name."""
    meant = [at for at, piece in enumerate(pieces) if not piece.filler]
    if not meant:
        return []
    words = [word for piece in pieces[meant[0] : meant[-1] + 1] for word in piece.words]
    if all(pieces[at].known for at in meant) or mentions_in(text_of(words), market):
        return [_as_typed(piece.words) for piece in pieces if piece.known]
    owner = [word for piece in pieces[meant[-1] + 1 :][:1] for word in piece.words]
    return [_as_typed(words + [word for word in owner if word.lower == "'s"])]


def _as_typed(words: list[Word]) -> str:
    text = text_of(words).removeprefix("$")
    is_ticker = words[0].is_symbol or (text.islower() and len(text) < LONGEST_TICKER)
    return text.upper() if is_ticker and len(words) == 1 else text
