"""Facts, references to them, and the checking of typed figures."""
