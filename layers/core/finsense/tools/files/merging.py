"""Puts a file's accounts into the portfolio, so that nothing is lost or counted twice unsaid."""

from dataclasses import dataclass, field

from finsense.store.portfolios import Account, Portfolio

TYPED = "typed"
"""The key of the account that holds what the user typed in a chat."""


@dataclass
class Merge:
    """One attempt at saving a file's accounts."""

    portfolio: Portfolio
    unnumbered: set[str]
    """The keys of accounts that the file does not identify. They stand only for its layout."""
    fuller_files: set[str]
    """The ids of files that this one must not replace, whatever their dates."""
    accounts: list[Account] = field(default_factory=list)
    passed_over: set[str] = field(default_factory=set)
    notes: list[str] = field(default_factory=list)

    def add(self, account: Account) -> None:
        if account.key in self.unnumbered:
            account = account.model_copy(update={"key": self._key_among_lookalikes(account)})
        stored = self.portfolio.account(account.key)
        if stored and stored.file_id == account.file_id:
            account = stored  # A retry must not undo the user's corrections.
        elif stored and (reason := self._reason_to_keep(stored, account)):
            self.passed_over.add(account.key)
            self.notes.append(
                f"{account.name} was not saved: {reason}. To use this file anyway, remove that "
                "account on the Portfolio page and attach the file again."
            )
        else:
            if stored:
                self.notes.append(f"{account.name} replaced what was read from {stored.file}.")
            self._supersede_typed(account)
            self.portfolio.put(account)
        self.accounts.append(account)

    def _key_among_lookalikes(self, account: Account) -> str:
        """Files with one layout are of the same account if they mostly hold the same things."""
        labels = _labels(account)
        lookalikes = [one for one in self.portfolio.accounts if one.key.startswith(account.key)]

        def likeness(other: Account) -> float:
            if other.file_id == account.file_id:
                return 1
            return len(labels & _labels(other)) / (min(len(labels), len(_labels(other))) or 1)

        if not (closest := max(lookalikes, key=likeness, default=None)):
            return account.key
        if likeness(closest) >= 0.5:
            return closest.key
        self.notes.append(
            f"This file names no account and its holdings differ from those of {closest.file}, so "
            "both are kept. If it replaces that one, remove the other on the Portfolio page."
        )
        return f"{account.key}-{account.file_id}"

    def _reason_to_keep(self, stored: Account, account: Account) -> str | None:
        if stored.as_of and account.as_of and account.as_of < stored.as_of:
            return f"it is dated {account.as_of}, and {stored.file} is newer ({stored.as_of})"
        if stored.file_id in self.fuller_files:
            return f"it lists transactions, and {stored.file} gave that account's actual positions"
        return None

    def _supersede_typed(self, account: Account) -> None:
        if not (typed := self.portfolio.account(TYPED)):
            return
        if repeated := sorted(_labels(typed) & _labels(account)):
            self.notes.append(f"The file replaces what you typed for {', '.join(repeated)}.")
            typed.holdings = [held for held in typed.holdings if held.label not in repeated]
            if typed.holdings or typed.cash:
                self.portfolio.put(typed)
            else:
                self.portfolio.remove(TYPED)


def _labels(account: Account) -> set[str]:
    return {holding.label for holding in account.holdings}
