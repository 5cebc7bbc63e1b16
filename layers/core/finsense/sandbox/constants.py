"""Finds the numbers that are typed into code with no source, and changes them."""

import ast
import operator
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from finsense.evidence.amounts import in_passage
from finsense.evidence.constants import POWERS_OF_TEN
from finsense.evidence.facts import Fact, Passage
from finsense.evidence.numerals import numerals

_PLAIN_TERMS = {0, 1, 2, 100}
_PLAIN_FACTORS = {
    *range(13),
    *(20, 21, 25, 26, 30, 50, 52, 60, 63, 75, 80, 90, 95, 99, 126, 200, 250, 252, 360, 365, 365.25),
    *(0.025, 0.05, 0.25, 0.5, 0.75, 0.8, 0.9, 0.95, 0.975, 0.99, 1.645, 1.96, 2.326, 2.576),
    *POWERS_OF_TEN,
    *(1 / power for power in POWERS_OF_TEN),
}
_OPERATORS: dict[type[ast.AST], Callable[..., float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Pow: operator.pow,
    ast.UAdd: operator.pos,
    ast.USub: operator.neg,
}
_CHOOSING_CALLS = {"columns", "date", "print", "range", "seed", "series", "timedelta"}
_NEXT_DIGIT = str.maketrans("0123456789", "1234567891")


@dataclass(frozen=True)
class Altered:
    code: str
    constants: list[str]
    """As they were typed, or worked out if they were typed as arithmetic."""


def sourced_numbers(facts: Iterable[Fact], passages: Iterable[Passage]) -> set[float]:
    """As code would spell them: 15% may be 15, 0.15, 1.15 or 0.85."""
    amounts = [(size, f.unit) for f in facts for size in (abs(f.value), round(abs(f.value), 2))]
    for amount in (amount for passage in passages for amount in in_passage(passage)):
        amounts += [(amount.size * scale, amount.unit) for scale in {1, *amount.scales}]
    rates = [size / 100 for size, unit in amounts if unit == "%"]
    spellings = [size for size, _ in amounts] + [one + way for way in rates for one in (0, 1, -1)]
    return set(map(_size, spellings))


def with_constants_altered(code: str, sourced: set[float]) -> Altered:
    tree = ast.parse(code)
    alterer = _Alterer(tree, sourced)
    return Altered(ast.unparse(alterer.visit(tree)), list(dict.fromkeys(alterer.found)))


def _size(number: float) -> float:
    return float(f"{abs(number):.10g}")


class _Alterer(ast.NodeTransformer):
    """A constant is judged where it meets the data: `a = 7` and `a * 200` are one, 1400."""

    def __init__(self, tree: ast.AST, sourced: set[float]) -> None:
        self.found: list[str] = []
        self._sourced = sourced
        self._named: dict[str, float] = {}
        names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
        self._bindings = Counter(name.id for name in names if isinstance(name.ctx, ast.Store))
        self._bindings.update(node.arg for node in ast.walk(tree) if isinstance(node, ast.arg))
        self._exempt = {part for node in ast.walk(tree) for part in _choosing_parts(node)}
        self._terms = {part for node in ast.walk(tree) for part in _added_parts(node)}

    def visit(self, node: ast.AST) -> ast.AST:
        if node in self._exempt:
            return node
        match node:
            case ast.Assign(targets=[ast.Name(id=name)], value=value) if self._bindings[name] == 1:
                if (named := self._value(value)) is not None:
                    self._named[name] = named
                    return node
            case ast.Constant(value=str(text)):
                return self._text(text)
        if (number := self._value(node)) is None:
            return self.generic_visit(node)
        plain = _PLAIN_TERMS if node in self._terms else _PLAIN_FACTORS
        if self._is_allowed(number, plain) or self._is_plain_fraction(node):
            return node
        self.found.append(f"{number:.10g}")
        return ast.Constant(int(number * 1.25) + 1 if number.is_integer() else number * 0.8)

    def _text(self, text: str) -> ast.Constant:
        """float("1400") is a constant too, and a figure in a result's name would be evidence."""
        typed = [
            text[one.start : one.end]
            for one in numerals(text)
            if not self._is_allowed(one.size, _PLAIN_TERMS if one.currencies else _PLAIN_FACTORS)
        ]
        self.found += typed
        return ast.Constant(text.translate(_NEXT_DIGIT) if typed else text)

    def _is_allowed(self, number: float, plain: Iterable[float]) -> bool:
        return _size(number) in self._sourced or _size(number) in plain

    def _is_plain_fraction(self, node: ast.AST) -> bool:
        """1 / 12, 252 ** 0.5, and the like."""
        match node:
            case ast.BinOp(left=ast.Constant(value=1), op=ast.Div(), right=whole):
                pass
            case ast.BinOp(left=whole, op=ast.Pow(), right=ast.Constant(value=0.5)):
                pass
            case _:
                return False
        return node not in self._terms and self._is_allowed(self._value(whole) or 0, _PLAIN_FACTORS)

    def _value(self, node: ast.AST) -> float | None:
        """What an expression comes to, if it is made of typed numbers alone."""
        operands: list[Any]
        match node:
            case ast.Constant(value=int(number) | float(number)):
                operation, operands = _OPERATORS[ast.UAdd], [number]
            case ast.Name(id=name):
                return self._named.get(name)
            case ast.UnaryOp(op=op) | ast.BinOp(op=op) if type(op) in _OPERATORS:
                parts = [part for part in ast.iter_child_nodes(node) if part is not op]
                operation, operands = _OPERATORS[type(op)], list(map(self._value, parts))
            case _:
                return None
        with suppress(ArithmeticError, TypeError):
            return float(operation(*map(float, operands)))
        return None


def _choosing_parts(node: ast.AST) -> list[ast.AST]:
    """Where a number picks out data, as an index or a threshold does, and is not itself a value."""
    match node:
        case ast.Subscript(slice=index):
            return [index]
        case ast.Compare():
            return [node]
        case ast.FormattedValue(format_spec=ast.AST() as spec):
            return [spec]
        case ast.Call(func=ast.Name(id="percentile"), args=[_, *percent]):
            return [*percent]
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)) if name in _CHOOSING_CALLS:
            return [node]
    return []


def _added_parts(node: ast.AST) -> list[ast.AST]:
    match node:
        case ast.BinOp(op=ast.Add() | ast.Sub(), left=left, right=right):
            return [left, right]
        case ast.AugAssign(op=ast.Add() | ast.Sub(), value=value):
            return [value]
    return []
