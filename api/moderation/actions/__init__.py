"""Everything that a moderator can do. An action and its audit entry are committed together.

An action raises PermissionDenied if it is not this moderator's to take, and a ValidationError
or a Refused if it makes no sense just now.
"""
