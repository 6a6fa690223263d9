"""What the text on either side of a word tells about how it is read."""

import re
from typing import NamedTuple

from streamaai.phonetics.english.tables import CUES, TABLES, any_of

CURRENCY = any_of(TABLES["currencies"])
SCALE = any_of(TABLES["scales"].values())
UNIT = f"(?i:{any_of(TABLES['units'])})"
MONTHS = {name: number for number, name in enumerate(CUES["months"], 1)}
MONTHS |= {
    short.lower(): MONTHS[name] for short, name in TABLES["abbreviations"].items() if name in MONTHS
}
# In lower case, may and march are verbs.
MONTH = any_of(
    form
    for name in MONTHS
    for form in (name.title(), name.upper(), name.title() if name in CUES["words"] else name)
)
HALF_DAY = rf" ?(?i:{any_of(CUES['half_days'])})\b"

_REACH = 40  # characters


class Context(NamedTuple):
    before: str = ""
    after: str = ""

    @classmethod
    def around(cls, text: str, start: int, end: int) -> Context:
        return cls(text[max(0, start - _REACH) : start], text[end : end + _REACH])

    def follows(self, pattern: str) -> bool:
        return bool(re.search(rf"(?:{pattern})\Z", self.before))

    def precedes(self, pattern: str) -> bool:
        return bool(re.match(pattern, self.after))

    def follows_cue(self, name: str, between: str = "") -> bool:
        return self.follows(rf"\b(?i:{any_of(CUES[name])})\s{between}")
