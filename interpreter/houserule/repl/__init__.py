"""`houserule play`: a session in a terminal."""
