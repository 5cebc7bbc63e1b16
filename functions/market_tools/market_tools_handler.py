"""Tools that need pandas and yfinance."""

import finsense.providers.yahoo.session  # noqa: F401 (loaded at start, outside any deadline)
from finsense.agent.executor import execute
from finsense.lambdas import lambda_handler

handle = lambda_handler(execute)
