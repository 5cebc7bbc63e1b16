"""What the reader has to tell the user beside the positions."""

from collections import defaultdict

from finsense.documents.holdings.accounts import mask_account_numbers
from finsense.documents.holdings.model import LeftOut

_EXAMPLES = 5


class Report:
    def __init__(self) -> None:
        self.left_out: list[LeftOut] = []
        self._warnings: defaultdict[str, dict[str, None]] = defaultdict(dict)

    def leave_out(self, where: str, text: str, reason: str, *, doubtful: bool = False) -> None:
        """A `doubtful` row may have been a holding, so it earns a warning too."""
        text = mask_account_numbers(text[:120])
        self.left_out.append(LeftOut(where=where, text=text, reason=reason))
        if doubtful:
            self.warn(f"Left out, because {reason}", f"{text} ({where})" if text else where)

    def warn(self, message: str, example: str = "") -> None:
        """Repeats of a message become one warning that lists its examples."""
        self._warnings[message][example] = None

    def warnings(self) -> list[str]:
        lines = []
        for message, found in self._warnings.items():
            examples = [example for example in found if example]
            shown = mask_account_numbers(", ".join(examples[:_EXAMPLES]))
            more = f" and {len(examples) - _EXAMPLES:,} more" if examples[_EXAMPLES:] else ""
            lines.append(f"{message}: {shown}{more}." if examples else f"{message}.")
        return lines
