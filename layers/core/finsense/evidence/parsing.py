"""Reads a formula, forgivingly. Python's parser builds the tree; nothing is ever executed."""

import ast
import re
from dataclasses import replace

from finsense.evidence import numerals
from finsense.evidence.amounts import label_of
from finsense.evidence.facts import Fact
from finsense.evidence.numerals import Numeral
from finsense.evidence.references import ID
from finsense.evidence.support import Evidence
from finsense.evidence.units import FormulaError

UNREADABLE = "This calculation could not be read"
_AS_PERCENT = re.compile(
    r"(?:(?:\bas|\bin|\\?\||:) ?(?:a )?(?:%|pct|percent(?:age)?)|(?<=\)) ?%)\Z"
)
_FORMAT_SPEC = re.compile(r"(:)[+,]{0,2}\.[0-9]f?")
_COPIED = re.compile(rf"-?[^\s\[\](+*/-]*(?: ?[0-9][^\s\[\](+*/-]*)?(?: \w+)? \[({ID})\]")
_TOKEN = re.compile(rf"(?P<exponent>[0-9.]+e[0-9]{{1,2}}\b)|(?P<id>(?i:{ID})\b) ?%?|[-+*/(), ]")
_SYMBOLS = str.maketrans("×÷[]–", "*/()-")


class Parsed:
    """A tree whose names _0, _1… stand for the operands."""

    def __init__(self, source: str, evidence: Evidence) -> None:
        self._evidence = evidence
        self.operands: list[Fact | Numeral] = []
        source = _FORMAT_SPEC.sub(r"\1", source).removesuffix(":")
        self.as_percent = _AS_PERCENT.search(source) is not None
        source = _COPIED.sub(r" \1", _AS_PERCENT.sub("", source)).translate(_SYMBOLS)
        code, self.readable = self._tokenised(source.replace("^", "**").replace("$(", "(").strip())
        try:
            self.tree = ast.parse(code, mode="eval").body
        except SyntaxError, MemoryError:
            raise FormulaError(UNREADABLE) from None

    def _tokenised(self, source: str) -> tuple[str, str]:
        """Python in which each operand is a name, and the same for a person to read."""
        code, readable, position = "", "", 0
        while position < len(source):
            operand, text = self._token(source, position)
            position += len(text)
            if operand:
                code += f" _{len(self.operands)} "
                self.operands.append(operand)
            else:
                code += text
            readable += _named(operand) if isinstance(operand, Fact) else text
        return code.strip(), readable.replace("**", "^").replace("*", "×")

    def _token(self, source: str, position: int) -> tuple[Fact | Numeral | None, str]:
        if negative := self._bracketed(source, position):
            return negative, source[position : source.index(")", position) + 1]
        token = _TOKEN.match(source, position)
        if token and token["exponent"] and token[0].count(".") < 2 and token[0][:2] != ".e":
            size = float(token[0])
            return Numeral(0, 0, f"{size:.0f}", size), token[0]
        if token and token["id"] and (fact := self._evidence.by_id.get(token["id"].lower())):
            return fact, token[0].rstrip()
        if token and not token["id"] and not token["exponent"]:
            return None, token[0]
        if number := numerals.pattern().match(source, position):
            return numerals.read(number), number[0]
        if token and token["id"]:
            raise FormulaError(f"There is no fact {token['id']}")
        if function := re.match(r"[A-Za-z]+(?= ?\()", source[position:]):
            return None, function[0].lower()
        raise FormulaError(UNREADABLE)

    def _bracketed(self, source: str, position: int) -> Numeral | None:
        """(98.3) is negative if a table has it so. Other parentheses only group."""
        number = numerals.pattern().match(source, position) if source[position] == "(" else None
        if not number or not number[0].endswith(")") or source[position - 1 : position].isalpha():
            return None
        numeral = numerals.read(number)
        cells = self._evidence.printed(numeral.size)
        return replace(numeral, sign=-1) if any(cell.negative for cell in cells) else None


def _named(fact: Fact) -> str:
    return f"[{label_of(fact)}]" if fact.period else f"[{label_of(fact)}, {fact.as_of}]"
