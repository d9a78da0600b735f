"""Checks each kind of declaration, and fills in its record of the IR."""
