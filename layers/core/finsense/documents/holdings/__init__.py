"""Reads what someone owns from a broker's file or a typed sentence. No network, storage or model.

Import from the modules: `reader.read_holdings`, `typed.read_typed`, `accounts.mask_account_numbers`
and the types in `model`. Only `reader` needs the spreadsheet and PDF libraries.
"""
