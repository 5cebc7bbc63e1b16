"""Python over the chat's data."""
