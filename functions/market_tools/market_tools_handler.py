"""Tools that need pandas and yfinance."""

from finsense.agent.executor import execute
from finsense.lambdas import lambda_handler

handle = lambda_handler(execute)
