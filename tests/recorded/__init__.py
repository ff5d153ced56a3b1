"""Archives that must verify for ever. `python -m tests.recorded` adds those that are missing.

Never edit or delete one. If it stops verifying, the change has broken every match like it that
a server holds: make the change a new `rules_version` instead.
"""
