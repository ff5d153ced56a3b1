"""The games, and the kit that they are built from."""
