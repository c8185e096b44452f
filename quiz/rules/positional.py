"""Options that speak of the other options, and so cannot stand just anywhere."""

import re

_LETTER = r"\(?[a-f]\)?"
_AND = r"(?:,? (?:and|n?or|&|y|e|et|und|en|и|ni|ou|oder|noch|né) |, ?| ?[&+和与或、و] ?)"
_BEFORE = r"(?:both|only|either|neither|options?|answers?|choices?|ambas|solo|sowohl|weder) "
_AFTER = r"(?: only| both| are (?:both )?(?:correct|right|true)| son correctas|都.{1,3})?\.?"
_BY_LABEL = [
    rf"^(?:{_BEFORE})*{_LETTER}(?:{_AND}{_LETTER})+{_AFTER}$",
    rf"^(?:{_BEFORE})+\(?[1-6]\)?(?:{_AND}\(?[1-6]\)?)+{_AFTER}$",
    r"^\(?[أبجد]\)? ?و ?\(?[أبجد]\)?(?: معاً?| معًا)?$",
]
_SUMMING_UP = [
    r".*\b(all|none|both|neither|any|either)( of)?( the| these)?( \w+)? (above|below)\W*$",
    r".*\b(all|none|both|neither) of the (above|below|previous|preceding|mentioned)",
    r"^(all|none|both|neither) of (these|them|the (options|answers|choices))\b",
    r"^(both|neither|ambas|ambos|beides?|les deux|entramb[ei]|ni l['’]un ni l['’]autre)\W*$",
    r"^(tod[ao]s?|tudo|nada|ningun[ao]|nenhuma?|amb[ao]s)\b.*"
    r"\b(anterior|acima|alternativas|correc?t[ao]s?\b|opciones|opções|resp(ue|o)stas)",
    r"^(tod[ao]s|ningun[ao]|nenhuma?) (de |d)?([eé]s[st]?[aeo]s|ell?[aeo]s|[lo][ao]?s dos)\W*$",
    r"^(toutes|tous|tout|rien|aucune?)\b.*"
    r"\b(ci-dessus|précédente?s|précède|[cdl]es (réponses|propositions)"
    r"|ce(ux|lles)-(ci|là)|des deux)",
    r"^(alle|alles|kein\w*|nichts|geen)\b.*"
    r"(genannte|oben|obige|antworten|bovenstaande|davon|von (diesen|beiden)|sind richtig)",
    r"^(tutt[eio]|nessun[ao])\b.*\b(precedenti|sopra|risposte|opzioni|quest[ei]\W*$|de(i|lle) due)",
    r"^(wszystkie|żadn[ae])\b.*powyższ",
    r"^(вс[её]|ни один|ничего|нет)\b.*(перечисленн|вариант|ответ)",
    r"^(semua (jawaban )?(benar|salah)|hepsi|hiçbiri|tất cả|cả [a-d]\b)",
    r"^((以上|上述).{0,4}(皆|都|均|全|所有|すべて)|上記"
    r"|위의? ?모두|(两者|全)?都(不?[是对]|不?正确)\W*$)",
    r"^(جميع|كل|لا ?شيء|ليس|لا [أا]حد|ولا).*"
    r"(ما ?سبق|ما ?ذ\u064f?كر|[اإ]جابات|الخيارات|[أا]علاه|من ذلك)",
    r"^كلاهما\W*$",
]
SUMS_UP = re.compile("|".join(_SUMMING_UP), re.IGNORECASE | re.DOTALL)
BY_LABEL = re.compile("|".join(_BY_LABEL), re.IGNORECASE)
# Such an option is short, and a long one would be slow to search.
MAX_LENGTH = 120


def sums_up(text: str) -> bool:
    """Such as "All of the above", which holds in any order of the others."""
    return bool(SUMS_UP.match(text[:MAX_LENGTH]))


def is_positional(text: str) -> bool:
    """That, or such as "A and B", which holds only in the author's order."""
    return sums_up(text) or bool(BY_LABEL.match(text[:MAX_LENGTH]))
