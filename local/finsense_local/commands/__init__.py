"""One file per command, with a function or a group of its name. They import late, for speed."""
