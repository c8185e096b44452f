"""A formula as one line of literal text, written as on a calculator: (a+b)/2, x², √2."""

import re
from collections import deque

TOKEN = re.compile(r"\\[a-zA-Z]+|_{3,}|\\?.", re.DOTALL)
UNSEEN = re.compile(r"left|right|[bB]igg?[lr]?|text\w*|math\w+|operatorname|\w+style|limits|!")
SIGNS = {
    name: sign
    for names, signs in [
        ("times div cdot pm mp ast circ degree infty partial nabla prime", "×÷·±∓*∘°∞∂∇′"),
        ("le leq ge geq ne neq lt gt approx equiv sim cong propto", "≤≤≥≥≠≠<>≈≡∼≅∝"),
        ("to rightarrow leftarrow leftrightarrow rightleftharpoons", "→→←↔⇌"),
        ("Rightarrow implies Leftrightarrow iff land lor neg forall exists", "⇒⇒⇔⇔∧∨¬∀∃"),
        ("in notin subset subseteq cup cap emptyset sum prod int", "∈∉⊂⊆∪∩∅∑∏∫"),
        ("angle triangle perp parallel dots ldots cdots mid", "∠△⊥∥………|"),
        ("alpha beta gamma delta epsilon varepsilon zeta eta theta kappa lambda", "αβγδεεζηθκλ"),
        ("mu nu xi pi rho sigma tau phi varphi chi psi omega", "μνξπρστφφχψω"),
        ("Gamma Delta Theta Lambda Pi Sigma Phi Psi Omega", "ΓΔΘΛΠΣΦΨΩ"),
        (", ; : quad qquad", "     "),
    ]
    for name, sign in zip(names.split(), signs, strict=True)
} | {"\\": "; "}
SCRIPTS = {
    "^": dict(zip("0123456789+-−=()n∘", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ°", strict=True)),
    "_": dict(zip("0123456789+-−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎", strict=True)),
}


def plain(formula: str) -> str:
    source = re.sub(r"\\sqrt\[([^\]]*)\]", r" ^{\1}\\sqrt", formula)
    source = re.sub(r"\\(?:begin|end)\{[^{}]*\}|(?<!\\)[&~]", " ", source)
    # Backwards, so that a command finds its arguments read, however deeply they nest.
    groups: list[deque[str]] = [deque()]
    for token in reversed(TOKEN.findall(source)):
        if token == "}":
            groups.append(deque())
        else:
            text = (
                "".join(groups.pop()) if token == "{" and groups[1:] else _read(token, groups[-1])
            )
            groups[-1].appendleft(text)
    return " ".join("".join(text for group in reversed(groups) for text in group).split())


def script(sign: str, text: str) -> str:
    """Text raised by ^ or lowered by _: in Unicode's small characters, if it has them."""
    small = SCRIPTS[sign]
    if all(character in small for character in text):
        return "".join(small[character] for character in text)
    return sign + _bracketed(text)


def _read(token: str, following: deque[str]) -> str:
    if token in SCRIPTS:
        return script(token, _argument(following))
    if not token.startswith("\\"):
        return token
    name = token[1:]
    if name in ("frac", "dfrac", "tfrac", "cfrac"):
        return f" {_bracketed(_argument(following))}/{_bracketed(_argument(following))} "
    if name == "sqrt":
        return f"√{_bracketed(_argument(following))}"
    if name == "binom":
        return f"C({_argument(following)}, {_argument(following)})"
    if name in ("vec", "hat", "bar", "overline", "dot", "tilde"):
        return f" {name}({_argument(following)})"
    if UNSEEN.fullmatch(name):
        return ""
    # Any other command reads well enough by its name, as sin and log do.
    return SIGNS.get(name, f" {name} " if name[1:] else name)


def _argument(following: deque[str]) -> str:
    while following and following[0].isspace():
        following.popleft()
    return following.popleft().strip() if following else ""


def _bracketed(text: str) -> str:
    return text if re.fullmatch(r"[\d.]*|.", text) else f"({text})"
