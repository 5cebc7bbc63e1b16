"""Tools over what the user has uploaded or typed about their holdings."""
