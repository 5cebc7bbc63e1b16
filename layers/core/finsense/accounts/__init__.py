"""Signing in, and what users and operators do with an account. docs/users.md describes it."""
