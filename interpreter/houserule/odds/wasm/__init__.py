"""The sampler's WebAssembly back end.

The module plays the usual fights, and traps at anything unusual. Python then either works out the
one value that was wanted (`memo`), or plays that whole fight. So no message is worded here, and
trapping too soon costs time but never changes a figure.
"""
