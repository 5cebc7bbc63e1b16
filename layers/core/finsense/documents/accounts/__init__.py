"""The statements in a PSX company's report. docs/psx.md says what is read, and what is not."""
