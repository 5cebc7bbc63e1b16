"""Getting a file from the user into storage, and reading it once it is there."""
