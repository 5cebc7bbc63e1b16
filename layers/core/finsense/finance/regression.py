"""Least squares for many series at once, each over the rows that it has."""

from dataclasses import dataclass

import numpy as np

from finsense.finance.series import Floats


@dataclass(frozen=True)
class Fit:
    slopes: Floats
    """A row for each explained series, a column for each cause."""
    errors: Floats
    """The slopes' standard errors, if the rows are independent."""
    residuals: Floats
    """Shaped like the explained series. See `centred`."""
    r_squared: Floats


def regress(explained: Floats, causes: Floats) -> Fit:
    """With an intercept. Rows are observations; only `explained` may hold NaN."""
    known = np.isfinite(explained)
    design = np.column_stack([np.ones(len(causes)), causes])
    size = design.shape[1]
    products = (design[:, :, None] * design[:, None, :]).reshape(len(design), -1)
    inverses = np.linalg.pinv((known.T @ products).reshape(-1, size, size), hermitian=True)
    weights = np.einsum("sij,sj->si", inverses, np.where(known, explained, 0).T @ design)
    residuals = centred(explained - design @ weights.T)
    rows = known.sum(axis=0)
    variances = residuals.var(axis=0) * rows / (rows - size)
    errors = np.sqrt(np.abs(np.diagonal(inverses, axis1=1, axis2=2)) * variances[:, None])
    return Fit(
        weights[:, 1:], errors[:, 1:], residuals, explained_share(centred(explained), residuals)
    )


def centred(columns: Floats) -> Floats:
    """Mean zero, with gaps as zeros and the rest scaled up so that the variance is kept."""
    known = np.isfinite(columns)
    deviations = np.where(known, columns - np.nanmean(columns, axis=0), 0)
    return np.asarray(deviations / np.sqrt(known.mean(axis=0)))


def explained_share(deviations: Floats, residuals: Floats) -> Floats:
    """R squared. A series that never moves has nothing to explain, and gets zero."""
    total = deviations.var(axis=0)
    return np.asarray(np.clip((total - residuals.var(axis=0)) / np.maximum(total, 1e-18), 0, 1))
