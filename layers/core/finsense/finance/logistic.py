"""The logistic distribution: a bell curve with the heavier tails that markets have."""

import numpy as np
from numpy.typing import ArrayLike

from finsense.finance.series import Floats


def share_below(scores: ArrayLike) -> Floats:
    return np.asarray((1 + np.tanh(np.divide(scores, 2))) / 2)


def score_at(shares: ArrayLike) -> Floats:
    return np.asarray(2 * np.arctanh(2 * np.asarray(shares) - 1))


def log_density(scores: Floats) -> Floats:
    return np.asarray(-scores - 2 * np.logaddexp(0, -scores))
