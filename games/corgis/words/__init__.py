"""Corgis in words: prompts, labels and narration."""

from pathlib import Path

from games.corgis.words.decisions import label, option, prompt
from games.corgis.words.narration import narrate
from games.kit import Words

WORDS = Words(
    locale=Path(__file__).parent.parent / "locale",
    prompt=prompt,
    label=label,
    narrate=narrate,
    option=option,
)
