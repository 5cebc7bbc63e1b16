"""Tools that read files and pages."""

from finsense.agent.executor import execute
from finsense.lambdas import lambda_handler

handle = lambda_handler(execute)
