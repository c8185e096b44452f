"""Options that make sense only in the order in which they were written."""

import re

_LETTER = r"\(?[a-f]\)?"
_AND = r"(?:,? (?:and|n?or|&|y|e|et|und|en|и) |, ?| ?[&+] ?)"
_BEFORE = r"(?:both|only|either|neither|options?|answers?|choices?|ambas|solo|sowohl) "
_AFTER = r"(?: only| both| are (?:both )?(?:correct|right|true)| son correctas)?\.?"
POSITIONAL = re.compile(
    "|".join(
        [
            r".*\b(all|none|both|neither|any|either)( of)?( the| these)?( \w+)? (above|below)\W*$",
            r".*\b(all|none|both|neither) of the (above|below|previous|preceding|mentioned)",
            r"^(all|none|both|neither) of (these|them|the (options|answers|choices))\b",
            r"^(both|neither|ambas|ambos|beide|les deux)\.?$",
            rf"^(?:{_BEFORE})*{_LETTER}(?:{_AND}{_LETTER})+{_AFTER}$",
            rf"^(?:{_BEFORE})+\(?[1-6]\)?(?:{_AND}\(?[1-6]\)?)+{_AFTER}$",
            r"^(tod[ao]s|ningun[ao]|nenhuma?|ambas)\b.*\b(anteriores|acima|alternativas|correctas?)",
            r"^(toutes|tous|aucune?)\b.*\b(ci-dessus|précédente?s|ces réponses|les réponses)",
            r"^(alle|keine|geen)\b.*(genannten|oben|obige|antworten|bovenstaande)",
            r"^(tutt[ei]|nessun[ao])\b.*\b(precedenti|sopra)",
            r"^(wszystkie|żadn[ae])\b.*powyższ",
            r"^(вс[её]|ни один|ничего|нет)\b.*(перечисленн|вариант|ответ)",
            r"^(semua (jawaban )?(benar|salah)|hepsi|hiçbiri|tất cả|cả [a-d]\b)",
            r"^(以上(皆|都|均|全|すべて)|上記|جميع ما سبق|كل ما سبق|위의? ?모두)",
        ]
    ),
    re.IGNORECASE | re.DOTALL,
)
# Such an option is short, and a long one would be slow to search.
MAX_LENGTH = 120


def is_positional(text: str) -> bool:
    return bool(POSITIONAL.match(text[:MAX_LENGTH]))
