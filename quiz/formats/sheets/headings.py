"""What a column holds, as far as its heading says."""

import re
from enum import StrEnum
from itertools import count, pairwise, takewhile
from typing import NamedTuple

from rooms.core.spelling import fold

from .words import in_english


class Role(StrEnum):
    """The values are those of the answer to the doubt `columns`."""

    QUESTION = "question"
    OPTION = "option"
    KEY = "correct"
    WRONG = "wrong"
    OPTION_LIST = "option-list"
    WRONG_LIST = "wrong-list"
    EXPLANATION = "explanation"
    ROUND = "round"
    TYPE = "type"
    TIME = "seconds"
    POINTS = "points"
    TOLERANCE = "tolerance"
    MARKUP = "formatting"
    PARTIAL = "partial"
    SHUFFLE = "shuffle"
    MATCH = "spelling"
    LINK = "link"
    COUNTER = "number"
    SKIP = "skip"


class Column(NamedTuple):
    role: Role = Role.SKIP
    # An option's number or letter.
    label: str = ""


_QUESTION = (
    "question|pregunta|pergunta|questão|enunciado|frage|domanda|vraag|câu hỏi|pytanie|soru|soal"
    "|pertanyaan|fråga|otázka|kérdés|întrebare|вопрос|питання|ερώτηση|السؤال|سؤال|שאלה"
    "|问题|問題|题目|題目|문제|질문"
)
_ANSWER = (
    "answer|ans|respuesta|resposta|antwort|réponse|risposta|antwoord|đáp án|odpowiedź|cevap"
    "|jawaban|svar|odpověď|válasz|răspuns|ответ|відповідь|απάντηση|الإجابة|الجواب|תשובה|答案"
)
_OPTION = (
    f"{_ANSWER}|option|opt|choice|alternative|alternativa|opción|opção|opzione|choix|optie"
    "|proposition|lựa chọn|opcja|seçenek|pilihan|opsi|вариант|варіант|选项|選項|選択肢|보기"
    "|الخيار|خيار"
)
_RIGHT = (
    "correct[aeo]?|right|correta|certa|corretta|esatta|richtige?|bonne|juiste?|đúng|poprawna"
    "|doğru|benar|rätt|správná|helyes|corect|правильный|верный|правильна|الصحيحة|正确|正確"
)
_WRONG = (
    "incorrect[aeo]?|wrong|distractor|incorreta|errada|falsche?|mauvaise|sbagliata|errata|foute?"
    "|błędna|yanlış|salah|неправильный|неверный|错误|錯誤"
)
_PATTERNS = {
    Role.COUNTER: rf"((q|{_QUESTION}|s|sr|sl) ?)?(#|no?|nr|num|number|id)|unnamed \d+",
    Role.TYPE: rf"(({_QUESTION}) ?)?(type|kind|tipo|typ)( of question| de ({_QUESTION}))?",
    Role.LINK: r"(question ?)?(image|picture|img|media|video|audio)( ?(link|url))?",
    Role.EXPLANATION: (
        r"((correct )?answer ?)?(explanation|feedback|rationale)|explicación|explicação"
        r"|explication|erklärung|spiegazione|uitleg|pembahasan|пояснение|объяснение|解析|解説|해설"
    ),
    Role.TIME: r"(time|seconds|secs|duration|tiempo|tempo|temps|zeit|tijd|limite de).*",
    Role.POINTS: r"points?|score|marks?|puntos|pontos|punkte|punti|punten",
    Role.TOLERANCE: r"tolerance|margin",
    Role.ROUND: r"(round|section)( ?(name|title))?|ronda|runde",
    Role.MARKUP: r"formatting|markup",
    Role.PARTIAL: r"partial( credit)?",
    Role.SHUFFLE: r"shuffle( options| answers)?",
    Role.MATCH: r"spelling",
    Role.WRONG_LIST: r"(incorrect|wrong) ?(answers|options)|distractors",
    Role.WRONG: (
        rf"(({_WRONG}|false (?=\w)) ?({_OPTION})?s?|({_OPTION}) ?({_WRONG}|falsa|fausse))"
        r" ?#?[\da-h]?"
    ),
    Role.OPTION: (
        rf"(?:(?:possible |answer )?(?:{_OPTION})(?: ?#? ?(\d\d?|[a-h])| ([i-z]))|([1-9a-h]))"
        r"(?: text)?"
    ),
    Role.OPTION_LIST: r"(answer )?(options|choices)|opciones|opções|alternativas|optionen|选项",
    Role.KEY: (
        rf"({_RIGHT})s?( ?({_OPTION}).*| ?(index|idx|letter|number))?|({_OPTION})s? ({_RIGHT}).*"
        rf"|(accepted )?({_ANSWER})s?( ?(key|index|idx|letter|number|text))?"
        r"|key|solution|definition|back|solución|lösung|gabarito|kunci( jawaban)?|正解|정답"
    ),
    Role.QUESTION: (
        rf"(quiz |your |the )?({_QUESTION})s?( ?(text|title|stem|prompt))?|q|prompt|text|term|front"
    ),
}
# The first pattern that matches a whole heading wins. An option's group is its number or letter.
HEADINGS = {
    role: re.compile(re.sub(r"[^\x00-\x7f]+", lambda letters: fold(letters[0]), pattern))
    for role, pattern in _PATTERNS.items()
}
# Templates put advice after the name: "Answer 3 (Optional)", "Question - max 120 characters".
ADVICE = re.compile(r"\([^()]*\)|\s[-–—]\s.*|\b(max|optional|required)\b.*", re.DOTALL)
NUMBER_WORDS = {
    word: str(number)
    for words in (
        ["one", "two", "three", "four", "five", "six"],
        ["first", "second", "third", "fourth", "fifth", "sixth"],
        ["1st", "2nd", "3rd", "4th", "5th", "6th"],
    )
    for number, word in enumerate(words, 1)
}
# A longer cell is a sentence, not a heading.
MAX_HEADING = 200


def name_of(heading: str) -> str:
    if len(heading) > MAX_HEADING:
        return ""
    bare = " ".join(map(fold, heading.split()))
    words = re.findall(r"[^\W_]+|#", ADVICE.sub("", bare))
    # "Option one" and "1st option" are "option 1".
    numbers = [NUMBER_WORDS[word] for word in words if word in NUMBER_WORDS]
    return " ".join([word for word in words if word not in NUMBER_WORDS] + numbers)


def columns_of(headings: list[str]) -> list[Column]:
    names = [name_of(heading) for heading in headings]
    columns = [_column(name) for name in names]
    questions = [at for at, column in enumerate(columns) if column.role is Role.QUESTION]
    # Of "Text" and "Question", the second is the question.
    best = max((names[at] for at in questions), key=lambda name: len(name) > 4, default="")
    for at in questions:
        if names[at] != best:
            columns[at] = Column()
    return [
        column
        for span in blocks(columns)
        for column in _in_company(columns[span.start : span.stop], names[span.start : span.stop])
    ]


def blocks(columns: list[Column]) -> list[range]:
    """Tables may stand side by side. Each begins as the first does, at or before its question."""
    roles = [column.role for column in columns]
    lead, *others = [at for at, role in enumerate(roles) if role is Role.QUESTION] or [0]
    starts = [at - lead if roles[at - lead : at] == roles[:lead] else at for at in others]
    return [range(start, stop) for start, stop in pairwise([0, *starts, len(columns)])]


def _column(name: str) -> Column:
    name = in_english(name).lower()
    for role, pattern in HEADINGS.items():
        if found := pattern.fullmatch(name):
            return Column(role, "".join(found.groups("")) if role is Role.OPTION else "")
    return Column()


def _in_company(columns: list[Column], names: list[str]) -> list[Column]:
    """Some headings mean what they do because of the others."""
    # "Answer, Answer, Answer" are options, not keys.
    bare = [at for at, name in enumerate(names) if _column(f"{name} 1").role is Role.OPTION]
    repeated = [at for at in bare if names[at] and names.count(names[at]) > 1]
    # So are the columns under one "Options" heading that is merged across them.
    for at, column in enumerate(columns):
        if column.role is Role.OPTION_LIST and any(names[at + 1 :]) and not names[at + 1]:
            repeated = [at, *takewhile(lambda other: not names[other], count(at + 1))]
    for place, at in enumerate(repeated, 1):
        columns[at] = Column(Role.OPTION, str(place))
    # Beside "Q" and nothing else, "A" is the answer.
    if list(filter(None, names)) == ["q", "a"]:
        columns[names.index("a")] = Column(Role.KEY)
    roles = [column.role for column in columns]
    # Beside "Correct", "Answers" lists the options.
    if roles.count(Role.KEY) > 1 and Role.OPTION not in roles and "answers" in names:
        columns[names.index("answers")] = Column(Role.OPTION_LIST)
    # In "Correct answer, Answer 2, Answer 3", the right one is the first option.
    if (first := _find(roles, Role.OPTION)) > 0 and roles[first - 1] is Role.KEY:
        labels = {column.label for column in columns}
        if labels & {"2", "b"} and not labels & {"1", "a"}:
            return [Column(Role.WRONG) if each.role is Role.OPTION else each for each in columns]
    # People type over the headings of Kahoot's template, and the columns still mean the same.
    start = _find(roles, Role.QUESTION) + 1
    options = [Column(Role.OPTION, str(place)) for place in range(1, 5)]
    if roles[start + 4 : start + 6] == [Role.TIME, Role.KEY] and all(
        column in (Column(), option)
        for column, option in zip(columns[start:], options, strict=False)
    ):
        columns[start : start + 4] = options
    return columns


def _find(roles: list[Role], role: Role) -> int:
    return roles.index(role) if role in roles else -1
