"""Yahoo Finance, through yfinance. Only `session` imports it, and only on a cache miss."""
