"""Rude words in the site's languages, for the name filter and for answers on the projector."""

import re
import unicodedata

from rooms.core.spelling import fold

LEET = str.maketrans("013457@$!", "oieastasi")
# No innocent word or name has these inside it.
INSIDE_A_WORD = re.compile("asshole|bitch|f+u+c+k|faggot|hitler|nigger|nigga|pornhub|whores?$")
WHOLE_WORD = re.compile(
    r"(anal|anus|arse|ass|bastard|boob|bullshit|cock|cum|cunt|dick|dickhead|fag|nazi|penis|piss"
    r"|porn|porno|pornstar|pussy|rape|retard|sex|shit|shithead|slut|tit|twat|vagina|wank|wanker)s?"
)
# Spanish, German, French, Portuguese and Italian. Whatever is also a name or a harmless word in
# one of our languages is left out: Concha, Verga, Fick, bite, con, Pinto, Troia, Porras.
EUROPEAN_WORD = re.compile(
    r"(cabron(a|es)?|chinga(r|da)|culo|gilipollas|hijo(de)?puta|joder|maricon|mierda|pendej[oa]"
    r"|put[ao]|arsch(loch)?|fick(en|er|dich)|fotze|hure(nsohn)?|missgeburt|neger|nutte|scheisse?"
    r"|schlampe|schwuchtel|titten|wichser|connard|connasse|couille|encule|merde|niquer|putain|pute"
    r"|salope|buceta|caralho|cuzao|foda(se)?|foder|merda|piroca|viado|cazzo|coglion[ei]"
    r"|(vaf)?fanculo|frocio|minchia|puttan[ae]|stronz[oaie])s?|porra"
)
# Rude only with its accent or beside the next word, or in a script that has no spaces.
AS_WRITTEN = re.compile(
    r"\bcoño\b|\bfick dich|\bsieg heil|\bnique ta |\bporco ?dio\b"
    "|[傻煞][逼屄笔]|(?<![生节体])[操草日干]你[妈娘]|肏|他妈的|草泥马|鸡巴|婊子|贱人|王八蛋|狗日的|希特勒"
)
ARABIC_WORD = re.compile(
    "(?!الكس$)"  # Alex
    "(?:يا|ال)?(?:كس|كسا?مك|طيز|طيزك|زب|شرموط[ةه]?|قحب[ةه]|منيوك[ةه]?|متناك[ةه]?|عرص|عاهر[ةه]|خرا|هتلر)"
)
# Harmless where it comes from.
INNOCENT = re.compile(
    r"\bp['’ ]?tits?\b|\b(en|de|du|le) retard\b|\b(mathe|quiz|rate|pik|herz|karo|kreuz)[- ]ass\b"
    r"|\bdick (und|&) doof|\bla porra\b",
    re.IGNORECASE,
)
# The gaps in "f u c k" and "s.h.i.t", where each letter stands alone.
SPELT_OUT = re.compile(r"(?<![a-z]{2})(?<=[a-z])[^a-z]+(?=[a-z](?![a-z]))")
# A number by itself is a number.
WITH_A_LETTER = re.compile(r"(?<!\S)[^\sa-z]*[a-z]\S*")
HUMP = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")


def is_rude(text: str) -> bool:
    """Words are judged one by one, so that two innocent ones never make a rude one."""
    text = INNOCENT.sub(" ", text).replace("ß", "ss")
    if AS_WRITTEN.search(unicodedata.normalize("NFKC", text).lower()):
        return True
    if not text.isascii() and any(map(ARABIC_WORD.fullmatch, _unmarked_words(text))):
        return True
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    forms = {plain.lower(), HUMP.sub(" ", plain).lower()}
    forms |= {WITH_A_LETTER.sub(lambda word: word[0].translate(LEET), form) for form in forms}
    forms |= {SPELT_OUT.sub("", form) for form in forms}
    words = {word for form in forms for word in re.findall("[a-z]+", form)}
    return any(
        INSIDE_A_WORD.search(word) or WHOLE_WORD.fullmatch(word) or EUROPEAN_WORD.fullmatch(word)
        for word in words
    )


def _unmarked_words(text: str) -> list[str]:
    return [word for part in text.split() for word in re.findall(r"[^\W\d_]+", fold(part))]
