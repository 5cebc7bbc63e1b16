"""Scores a model's answers in code. See docs/eval.md."""
