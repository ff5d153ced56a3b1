"""Corgis: a card game of hidden hands, for two to five players."""
