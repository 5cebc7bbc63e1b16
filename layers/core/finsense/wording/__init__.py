"""FinSense's own English, put into Urdu and Roman Urdu with no model. See docs/urdu.md."""
