"""The Python back end: the IR to `ast` nodes."""
