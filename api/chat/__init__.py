"""Talk between the players of a match."""
