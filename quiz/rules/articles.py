"""The articles that loose matching drops, which are those of the language that a question is in.

That language is told from the question's own words, so a mark depends on no viewer and no host.
"""

from functools import cache, lru_cache
from unicodedata import normalize

import regex

# Small words that questions are full of. One that is also an English word, or that names bring
# into English, as they do der and los, is left out.
TELLING = {
    "en": "the what which who whom whose where when why how of is are were does did and this that"
    " to for from with by it its you your translate",
    "de": "welche welcher welches welchem welchen wer wen wem wie wo wann warum woraus womit wofür"
    " heißt heisst heißen nennt nenne ist sind wird wurde haben und nicht ein eine einen einem"
    " einer eines dem im vom zum zur auf aus für mit durch bei nach sich dieses dieser diese das"
    " ich wir sie hauptstadt liegt lebt gibt viele kann schrieb wodurch wozu woher wohin beim",
    "es": "¿ qué cuál cuáles quién quiénes cómo dónde cuándo cuántos cuántas que es está se llama"
    " una para por con y más tiene este esta sus nombra escribe",
    "fr": "quel quelle quels quelles qui que quoi où quand combien est sont une dans pour avec sur"
    " et au aux ce cette ces qu ont appelle nomme nommez citez capitale",
    "pt": "qual quais quem que onde quando quantos quantas como é são está se chama uma um para por"
    " com em na não tem mais este esta ao das às pelo pela",
    "it": "qual quale quali chi che cosa dove quando quanti quante è sono si chiama una della dello"
    " delle degli dei nel nella sul sulla con più questo questa gli capitale",
}
# Those that stand together fit the same noun: "the" and "a" of one gender, number and case.
ARTICLES = {
    "de": "der ein, das ein, die eine, den einen, dem einem, einer, des",
    "es": "el un, la una, los unos, las unas",
    "fr": "le un, la une, l' un, l' une, les des, du",
    "pt": "o um, a uma, os uns, as umas",
    "it": "il un, lo uno, la una, l' un, l' un', i, gli, le",
}
# In any language these are not themselves without their first word.
WHOLE = regex.compile(
    r"""
      La\ (?:Paz|Plata|Rioja|Palma|Haya|Haye|Spezia|Rochelle|Mancha) | Los\ (?:[AÁ]ngeles|Alamos)
    | Las\ (?:Vegas|Palmas) | El\ (?:Salvador|Paso|Niño|Dorado|Greco)
    | La\ Niña | Le\ (?:Mans|Havre) | L['’]Aquila | Die\ Hard | Den\ Haag | Des\ Moines
    | (?i: la\ (?:m[ei]n[oe]u?re?|ma(?:jeur|[yi]or|ggiore)|b[eé]mol(?:le)?|di[eè]s(?:e|is)
              |sostenido)\b  # The note A
         | [ao]\ (?:positivo|negativo) )
    """,
    regex.VERBOSE,
)


@lru_cache
def languages_of(text: str) -> frozenset[str]:
    """The likeliest of those whose articles we know. There are none if it may be English."""
    words = set(regex.findall(r"¿|\p{L}+", normalize("NFC", text).lower()))
    votes = {code: len(words.intersection(own.split())) for code, own in TELLING.items()}
    most = max(votes.values())
    return frozenset(code for code in votes if votes[code] == most > votes["en"])


def without_article(text: str, languages: frozenset[str]) -> str:
    return _leading(languages).sub("", text) if languages else text


def genders(text: str, languages: frozenset[str]) -> list[str]:
    """The sets in `ARTICLES` that hold the text's first word."""
    if WHOLE.match(text) or not (found := languages and _leading(languages).match(text)):
        return []
    return [
        alike
        for alike in _sets(languages)
        if any(regex.fullmatch(_pattern(word), found[1], regex.I) for word in alike.split())
    ]


def _sets(languages: frozenset[str]) -> list[str]:
    return [alike for code in languages for alike in ARTICLES[code].split(", ")]


def _pattern(article: str) -> str:
    return article.replace("'", r"['’ʼ´`\s]") if "'" in article else rf"{article}\s"


@cache
def _leading(languages: frozenset[str]) -> regex.Pattern[str]:
    ways = {_pattern(word) for alike in _sets(languages) for word in alike.split()}
    return regex.compile(rf"^\W*({'|'.join(ways)})\s*(?=\p{{L}}{{2}})", regex.IGNORECASE)
