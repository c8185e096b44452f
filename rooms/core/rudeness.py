"""A short list of rude English words, for the name filter and for answers on the projector."""

import re
import unicodedata

LEET = str.maketrans("013457@$!", "oieastasi")
# No innocent word or name has these inside it.
INSIDE_A_WORD = re.compile("asshole|bitch|f+u+c+k|faggot|hitler|nigger|nigga|pornhub|whores?$")
WHOLE_WORD = re.compile(
    r"(anal|anus|arse|ass|bastard|boob|bullshit|cock|cum|cunt|dick|dickhead|fag|nazi|penis|piss"
    r"|porn|porno|pornstar|pussy|rape|retard|sex|shit|shithead|slut|tit|twat|vagina|wank|wanker)s?"
)
# The gaps in "f u c k" and "s.h.i.t", where each letter stands alone.
SPELT_OUT = re.compile(r"(?<![a-z]{2})(?<=[a-z])[^a-z]+(?=[a-z](?![a-z]))")
# A number by itself is a number.
WITH_A_LETTER = re.compile(r"(?<!\S)[^\sa-z]*[a-z]\S*")
HUMP = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")


def is_rude(text: str) -> bool:
    """Words are judged one by one, so that two innocent ones never make a rude one."""
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    forms = {plain.lower(), HUMP.sub(" ", plain).lower()}
    forms |= {WITH_A_LETTER.sub(lambda word: word[0].translate(LEET), form) for form in forms}
    forms |= {SPELT_OUT.sub("", form) for form in forms}
    words = {word for form in forms for word in re.findall("[a-z]+", form)}
    return any(INSIDE_A_WORD.search(word) or WHOLE_WORD.fullmatch(word) for word in words)
