"""Sugar Gliders, by Néstor Romeral Andrés. The smallest game here: start with `rules.py`."""
