"""May this happen now? Each function adds events to a draft, or refuses. None does any I/O.

A request that has already been granted adds nothing, which is what makes it safe to repeat.
"""
