"""The functions that every module draws on. They are never run as Python, but translated.

`translator` says which part of Python they may use.
"""
