"""Works out what stands between {{ and }}, and whether the evidence supports it."""

import ast
import math
from dataclasses import dataclass, replace
from functools import reduce

from finsense.evidence import direction, terms, words
from finsense.evidence.amounts import WHOLE, Amount
from finsense.evidence.facts import Fact
from finsense.evidence.parsing import UNREADABLE, Parsed
from finsense.evidence.support import Evidence
from finsense.evidence.terms import Term
from finsense.evidence.units import FormulaError, Quantity

_OPERATORS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Pow: "^"}
_DEEPEST = 60


@dataclass(frozen=True, slots=True)
class Calculation:
    quantity: Quantity
    basis: tuple[Amount, ...]
    scales: frozenset[float] = WHOLE
    formula: str | None = None
    doubt: str = ""
    trend: int = 0
    """Whether the evidence says that this is a rise or a fall, if it says."""
    written: str = ""
    """The formula as the model wrote it."""

    @property
    def facts(self) -> list[Fact]:
        return [amount.fact for amount in self.basis if amount.fact]


def calculated(source: str, evidence: Evidence) -> Calculation:
    """Raises FormulaError if there is no answer. An answer with no support carries a doubt."""
    source = " ".join(words.normalised(source).split())
    if fact := evidence.by_id.get(source):
        term = terms.of_fact(fact)
        return Calculation(term.quantity, term.basis, trend=_trend([fact], fact.value))
    parsed = Parsed(source, evidence)
    formula = _Formula(parsed, evidence)
    try:
        term = formula.worked()
        doubt = term.doubt or _baseless(term, formula)
    except ZeroDivisionError:
        raise FormulaError("Division by zero") from None
    except OverflowError:
        raise FormulaError("The result is too large") from None
    term = terms.as_percent(term) if parsed.as_percent else term
    quantity, scales = term.quantity, term.scales
    if len(scales) == 1:
        quantity, scales = replace(quantity, value=quantity.value * min(scales)), WHOLE
    if not abs(quantity.value) < 1e30:
        raise FormulaError("The result is too large")
    result = Calculation(quantity, term.basis, scales, parsed.readable, doubt, written=source)
    trend = _trend(result.facts, quantity.value)
    # The gain that makes up for a fall, 1 / (1 + a1) - 1, is no fall.
    is_recovery = trend < 0 < quantity.value and "/(1+" in source.replace(" ", "")
    return replace(result, trend=0 if is_recovery else trend)


def _baseless(term: Term, formula: _Formula) -> str:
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
    def __init__(self, parsed: Parsed, evidence: Evidence) -> None:
        self._tree = parsed.tree
        self._operands = parsed.operands
        self._has_ids = any(isinstance(operand, Fact) for operand in parsed.operands)
        self._evidence = evidence
        self._nudged = False

    def worked(self, *, nudged: bool = False) -> Term:
        """`nudged` moves every piece of evidence a little, to see whether the result follows."""
        self._nudged = nudged
        return self._term(self._tree, 0)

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
        raise FormulaError(UNREADABLE)

    def _operand(self, name: str, *, negated: bool) -> Term:
        place = int(name[1:])
        operand = self._operands[place]
        if isinstance(operand, Fact):
            term, place = terms.of_fact(operand), self._operands.index(operand)
        else:
            negated = negated or operand.sign < 0
            term = terms.of_numeral(
                operand, self._evidence, negated=negated, beside_ids=self._has_ids
            )
            term = _valued(term, term.quantity.value * (operand.sign or 1))
        if not (self._nudged and term.basis) or (term.is_count and self._has_ids):
            return term
        return _valued(term, (term.quantity.value or 1) * (1 + math.sqrt(place + 2) / 1000))

    def _call(self, name: str, arguments: list[Term]) -> Term:
        first = arguments[0]
        match name, len(arguments):
            case "abs", 1:
                return _valued(first, abs(first.quantity.value))
            case "round", 1 | 2:  # Formatting rounds anyway.
                return first
            case "pct" | "percent", 1:
                return terms.as_percent(first)
            case "sqrt", 1:
                return terms.combined(first, "^", Term(Quantity(0.5)))
            case "sum" | "avg" | "mean" | "average" | "min" | "max", count:
                # Adding them up checks that they are all supported, and in one unit.
                total = reduce(lambda a, b: terms.combined(a, "+", b), arguments)
                values = [argument.quantity.value for argument in arguments]
                picked = {"min": min(values), "max": max(values), "sum": total.quantity.value}
                return _valued(total, picked.get(name, total.quantity.value / count))
        raise FormulaError(f"There is no function {name} that takes {len(arguments)} arguments")


def _valued(term: Term, value: float) -> Term:
    return replace(term, quantity=replace(term.quantity, value=value))
