"""One thin reader for each kind of file. Each gives a `StatBlock`, and reads no sentences."""
