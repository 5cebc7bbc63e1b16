"""Tools for prices, companies, funds and currencies."""
