"""One file per tool. Declaring a tool imports nothing heavy."""
