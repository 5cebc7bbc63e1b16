"""A financial copilot whose figures can be trusted."""
