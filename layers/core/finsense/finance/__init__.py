"""Pure maths: no network, no storage."""
