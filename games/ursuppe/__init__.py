"""Ursuppe, by Doris Matthäus and Frank Nestel: amoebas feed, mutate and divide in the primordial
soup. Start reading at `rules/__init__.py`."""
