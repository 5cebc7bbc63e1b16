"""Outside services, behind one cache and one deadline."""
