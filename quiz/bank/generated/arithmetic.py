"""Mental arithmetic, which needs no words."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random

from quiz.bank.entries import Entry, Level
from quiz.bank.generated.choices import WRONG_OPTIONS, choice
from quiz.bank.languages import Language
from quiz.rules.questions import Question
from quiz.rules.questions.number import Number

# Sums of each kind that one draw chooses from.
OF_EACH_KIND = 120
WORKING_SECONDS = {"children": 5, "medium": 10, "hard": 15}


@dataclass(frozen=True)
class Sum:
    text: str
    answer: int
    # A step on the way to the answer, or the same sum backwards.
    working: str

    @property
    def explanation(self) -> str:
        return self.working.format(sum=self.text, answer=self.answer)


def _steps(text: str, answer: int, *steps: str) -> Sum:
    return Sum(text, answer, " = ".join(["{sum}", *steps, "{answer}"]))


def add(a: int, b: int) -> Sum:
    tens, ones = divmod(b, 10)
    return _steps(f"{a} + {b}", a + b, *([f"{a + tens * 10} + {ones}"] if tens and ones else []))


def subtract(a: int, b: int) -> Sum:
    return Sum(f"{a + b} − {b}", a, f"{a} + {b} = {a + b}")


def multiply(a: int, b: int) -> Sum:
    tens, ones = divmod(a, 10)
    steps = [f"{tens * 10 * b} + {ones * b}"] if tens and ones else []
    return _steps(f"{a} × {b}", a * b, *steps)


def divide(a: int, b: int) -> Sum:
    return Sum(f"{a * b} ÷ {b}", a, f"{a} × {b} = {a * b}")


def percentage(twentieths: int, twenties: int) -> Sum:
    percent, whole = twentieths * 5, twenties * 20
    return _steps(f"{percent}% × {whole}", twentieths * twenties, f"{twentieths} × {twenties}")


def difference_of_squares(a: int, gap: int) -> Sum:
    b = a - gap
    return _steps(f"{a}² − {b}²", a * a - b * b, f"({a} + {b}) × ({a} − {b})")


# Nobody finds it hard to multiply or divide by ten.
HARD_FACTORS = (6, 7, 8, 9, 11, 12)
# Each kind of sum, with the ranges of its two numbers.
KINDS: dict[Level, list[tuple[Callable[[int, int], Sum], range, Sequence[int]]]] = {
    "children": [
        (add, range(6, 40), range(3, 10)),
        (subtract, range(5, 30), range(3, 10)),
        (multiply, range(3, 11), range(2, 11)),
        (divide, range(4, 11), range(2, 11)),
    ],
    "medium": [
        (add, range(41, 100), range(16, 90)),
        (subtract, range(31, 80), range(16, 70)),
        (multiply, range(11, 26), range(3, 10)),
        (divide, range(11, 20), range(3, 10)),
    ],
    "hard": [
        (add, range(215, 900), range(125, 500)),
        (subtract, range(115, 600), range(125, 400)),
        (multiply, range(26, 50), HARD_FACTORS),
        (divide, range(21, 50), HARD_FACTORS),
        (percentage, range(3, 20), range(6, 20)),
        (difference_of_squares, range(12, 40), range(1, 4)),
    ],
}


def entries(_language: Language, random: Random) -> list[Entry]:
    found = []
    for level, kinds in KINDS.items():
        for make, firsts, seconds in kinds:
            possible = len(firsts) * len(seconds)
            for n in random.sample(range(possible), min(possible, OF_EACH_KIND)):
                a, b = firsts[n // len(seconds)], seconds[n % len(seconds)]
                id_, sum_ = f"arithmetic-{make.__name__}-{a}-{b}", make(a, b)
                forms = [partial(_typed, sum_), partial(_tapped, sum_)]
                found.append(Entry(id_, level, forms, working=WORKING_SECONDS[level]))
    return found


def _typed(sum_: Sum, _random: Random) -> Question:
    return Number(
        text=f"{sum_.text} = ?", answer=sum_.answer, nearest=False, explanation=sum_.explanation
    )


def _tapped(sum_: Sum, random: Random) -> Question:
    """The options are evenly spaced, and the answer is as likely to be the least as any other."""
    # Options ten apart end alike, so working out the last digit is not enough.
    step = 10 if sum_.answer > 10 * WRONG_OPTIONS else 1
    below = random.randint(0, WRONG_OPTIONS)
    wrong = [sum_.answer + step * (n - below) for n in range(WRONG_OPTIONS + 1) if n != below]
    return choice(f"{sum_.text} = ?", map(str, [sum_.answer, *wrong]), sum_.explanation)
