"""For commands that start another FinSense process, wherever the `finsense` script is."""

from finsense_local.cli import main

main()
