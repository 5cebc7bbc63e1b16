"""Shariah rules, and the arithmetic of screening. docs/shariah.md gives the methods."""
