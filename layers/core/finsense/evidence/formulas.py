"""Works out what stands between {{ and }}. Python's parser reads it; nothing is ever executed."""

import ast
import math
import re
from dataclasses import dataclass, replace
from functools import reduce

from finsense.evidence import direction, numerals, terms, units, words
from finsense.evidence.amounts import Amount, label_of
from finsense.evidence.facts import Fact
from finsense.evidence.numerals import Numeral
from finsense.evidence.references import ID
from finsense.evidence.support import Evidence
from finsense.evidence.terms import WHOLE, Term
from finsense.evidence.units import FormulaError, Quantity

_AS_PERCENT = re.compile(
    r"(?:(?:\bas|\bin|\\?\||:) ?(?:a )?(?:%|pct|percent(?:age)?)|(?<=\)) ?%)\Z"
)
_FORMAT_SPEC = re.compile(r"(:)[+,]{0,2}\.[0-9]f?")
_COPIED = re.compile(rf"-?[^\s\[\](+*/-]*(?: ?[0-9][^\s\[\](+*/-]*)?(?: \w+)? \[({ID})\]")
_TOKEN = re.compile(rf"(?P<exponent>[0-9.]+e[0-9]{{1,2}}\b)|(?P<id>(?i:{ID})\b) ?%?|[-+*/(), ]")
_SYMBOLS = str.maketrans("×÷[]–", "*/()-")
_OPERATORS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Pow: "^"}
_DEEPEST = 60
_UNREADABLE = "This calculation could not be read"


@dataclass(frozen=True, slots=True)
class Calculation:
    quantity: Quantity
    basis: tuple[Amount, ...]
    scales: frozenset[float] = WHOLE
    formula: str | None = None
    doubt: str = ""
    trend: int = 0
    """Whether the evidence says that this is a rise or a fall, if it says."""

    @property
    def facts(self) -> list[Fact]:
        return [amount.fact for amount in self.basis if amount.fact]


def calculated(source: str, evidence: Evidence) -> Calculation:
    """Raises FormulaError if there is no answer. An answer with no support carries a doubt."""
    source = " ".join(words.normalised(source).split())
    if fact := evidence.by_id.get(source):
        term = terms.of_fact(fact)
        return Calculation(term.quantity, term.basis, trend=_trend([fact], fact.value))
    source, percent = _AS_PERCENT.subn("", _FORMAT_SPEC.sub(r"\1", source).removesuffix(":"))
    formula = _Formula(_COPIED.sub(r" \1", source).translate(_SYMBOLS), evidence)
    try:
        term = formula.worked()
        doubt = term.doubt or _baseless(term, formula)
    except ZeroDivisionError:
        raise FormulaError("Division by zero") from None
    except OverflowError:
        raise FormulaError("The result is too large") from None
    quantity, scales = units.as_percent(term.quantity) if percent else term.quantity, term.scales
    if len(scales) == 1:
        quantity, scales = replace(quantity, value=quantity.value * min(scales)), WHOLE
    if not abs(quantity.value) < 1e30:
        raise FormulaError("The result is too large")
    result = Calculation(quantity, term.basis, scales, formula.readable, doubt)
    return replace(result, trend=_trend(result.facts, quantity.value))


def _baseless(term: Term, formula: "_Formula") -> str:
    """Catches a1 * 0 and a1 / a1 * 87, which name evidence and do not depend on it."""
    if not term.basis:
        return terms.unsupported(term.quantity)
    nudged = formula.worked(nudged=True).quantity.value
    same = math.isclose(nudged, term.quantity.value, rel_tol=1e-13)
    return "This result does not depend on the sources" if same else ""


def _trend(facts: list[Fact], value: float) -> int:
    distinct = list({fact.id: fact for fact in facts}.values())
    if len(distinct) == 2:
        early, late = sorted(distinct, key=lambda fact: fact.as_of)
        same = (early.subject, early.measure) == (late.subject, late.measure)
        if same and early.as_of < late.as_of and min(early.value, late.value) > 0:
            return (late.value > early.value) - (late.value < early.value)
    if len(distinct) == 1 and (distinct[0].value < 0 or direction.is_change(distinct[0].measure)):
        value = distinct[0].value
        return (value > 0) - (value < 0)
    return -1 if value < 0 else 0


class _Formula:
    def __init__(self, source: str, evidence: Evidence) -> None:
        self._evidence = evidence
        self._operands: list[Fact | Numeral] = []
        self._nudged = False
        code, self.readable = self._tokenised(source.replace("^", "**").strip())
        try:
            self._tree = ast.parse(code, mode="eval").body
        except (SyntaxError, MemoryError):
            raise FormulaError(_UNREADABLE) from None

    def worked(self, *, nudged: bool = False) -> Term:
        """`nudged` moves every piece of evidence a little, to see whether the result follows."""
        self._nudged = nudged
        return self._term(self._tree, 0)

    def _tokenised(self, source: str) -> tuple[str, str]:
        """Python in which each operand is a name, and the same for a person to read."""
        code, readable, position = "", "", 0
        while position < len(source):
            operand, text = self._token(source, position)
            position += len(text)
            if operand:
                code += f" _{len(self._operands)} "
                self._operands.append(operand)
            else:
                code += text
            readable += _named(operand) if isinstance(operand, Fact) else text
        return code.strip(), readable.replace("**", "^").replace("*", "×")

    def _token(self, source: str, position: int) -> tuple[Fact | Numeral | None, str]:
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
        raise FormulaError(_UNREADABLE)

    def _term(self, node: ast.expr, depth: int) -> Term:
        if depth > _DEEPEST:
            raise FormulaError("This calculation is nested too deeply")
        match node:
            case ast.Name(id=name) if name.startswith("_"):
                return self._operand(name, negated=False)
            case ast.UnaryOp(op=ast.USub(), operand=ast.Name(id=name)) if name.startswith("_"):
                return _valued(term := self._operand(name, negated=True), -term.quantity.value)
            case ast.UnaryOp(op=op, operand=operand):
                term = self._term(operand, depth + 1)
                return _valued(term, -term.quantity.value) if isinstance(op, ast.USub) else term
            case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATORS:
                first, second = self._term(left, depth + 1), self._term(right, depth + 1)
                return terms.combined(first, _OPERATORS[type(op)], second)
            case ast.Call(func=ast.Name(id=name), args=[_, *_] as arguments, keywords=[]):
                return self._call(name, [self._term(each, depth + 1) for each in arguments])
        raise FormulaError(_UNREADABLE)

    def _operand(self, name: str, *, negated: bool) -> Term:
        operand = self._operands[int(name[1:])]
        if isinstance(operand, Fact):
            term, place = terms.of_fact(operand), self._operands.index(operand)
        else:
            term, place = (
                terms.of_numeral(operand, self._evidence, negated=negated or operand.sign < 0),
                int(name[1:]),
            )
            term = _valued(term, term.quantity.value * (operand.sign or 1))
        if not (self._nudged and term.basis) or (term.is_count and self._has_other_evidence):
            return term
        return _valued(term, (term.quantity.value or 1) * (1 + math.sqrt(place + 2) / 1000))

    @property
    def _has_other_evidence(self) -> bool:
        return any(isinstance(operand, Fact) for operand in self._operands)

    def _call(self, name: str, arguments: list[Term]) -> Term:
        first = arguments[0]
        match name, len(arguments):
            case "abs", 1:
                return _valued(first, abs(first.quantity.value))
            case "round", 1 | 2:  # Formatting rounds anyway.
                return first
            case "pct" | "percent", 1:
                return replace(first, quantity=units.as_percent(first.quantity))
            case "sqrt", 1:
                return terms.combined(first, "^", Term(Quantity(0.5)))
            case "sum" | "avg" | "mean" | "average" | "min" | "max", count:
                # Adding them up checks that they are all supported, and in one unit.
                total = reduce(lambda a, b: terms.combined(a, "+", b), arguments)
                values = [argument.quantity.value for argument in arguments]
                picked = {"min": min(values), "max": max(values), "sum": total.quantity.value}
                return _valued(total, picked.get(name, total.quantity.value / count))
        raise FormulaError(f"There is no function {name} that takes {len(arguments)} arguments")


def _named(fact: Fact) -> str:
    return f"[{label_of(fact)}]" if fact.period else f"[{label_of(fact)}, {fact.as_of}]"


def _valued(term: Term, value: float) -> Term:
    return replace(term, quantity=replace(term.quantity, value=value))
