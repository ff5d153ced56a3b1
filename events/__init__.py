"""The log: what happens in a match, the reducers that fold it, and the commands that add to it."""
