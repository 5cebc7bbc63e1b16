"""Logs and metrics. They carry ids and counts, never what was said in a chat."""

import os
import traceback

from aws_lambda_powertools import Logger
from aws_lambda_powertools.metrics import EphemeralMetrics, MetricUnit

NAMESPACE = "POWERTOOLS_METRICS_NAMESPACE"  # the stack's name

logger = Logger(service="finsense")


def log_fault(fault: BaseException, **ids: str) -> None:
    """Log where it happened but not its message, which may quote a key or a user."""
    where = "".join(traceback.format_tb(fault.__traceback__))
    logger.error("fault", extra={"kind": type(fault).__name__, "where": where, **ids})
    record(MetricUnit.Count, Faults=1)


def record(unit: MetricUnit, **values: float) -> None:
    # Ephemeral, because the shared kind is not safe when handlers run as threads of one process.
    metrics = EphemeralMetrics(namespace=os.environ.get(NAMESPACE, "finsense"), service="finsense")
    for name, value in values.items():
        metrics.add_metric(name=name, unit=unit, value=value)
    metrics.flush_metrics()
