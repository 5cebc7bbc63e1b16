"""The steps of a turn. The state machine strings them together."""
