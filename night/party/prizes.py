"""The awards, from the rounds' stored results."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, zip_longest

from django.utils import translation
from django.utils.functional import lazy
from django.utils.translation import gettext, gettext_lazy, ngettext
from django_stubs_ext import StrOrPromise

from night.party.programme import offered
from night.party.state import Party, Won
from night.rules.awards import hand_out
from night.state import Night, Outcome
from rooms.core.match import Standing
from rooms.core.wording import in_english
from rooms.models import Result
from rooms.party_rounds import Award

# Each guest's results, by their seat in the party.
Results = Mapping[int, Sequence[Standing]]


def _places(results: Sequence[Standing]) -> list[int]:
    return [place for place in results[0].details["places"] if place]


# These read a guest's line in the party's own standings.
OWN = [
    Award(
        gettext_lazy("Comeback"),
        "up",
        lambda results: max(results[0].details["halfway"] - results[0].rank, 0),
        lambda places: (
            ngettext(
                "Up %(count)d place since halfway", "Up %(count)d places since halfway", places
            )
            % {"count": places}
        ),
    ),
    Award(
        gettext_lazy("Hot shot"),
        "trophy",
        lambda results: _places(results).count(1),
        lambda wins: (
            ngettext("First in %(count)d round", "First in %(count)d rounds", wins)
            % {"count": wins}
        ),
    ),
]
# Everyone who played is in this race, so it comes last.
GOOD_SPORT = Award(
    gettext_lazy("Good sport"),
    "people",
    lambda results: len(_places(results)),
    lambda count: gettext("Rounds played: %(count)d") % {"count": count},
)


def decide(party: Party, seats: Sequence[int]) -> list[Won]:
    """Runs in a database thread, on a copy of the party."""
    table = party.standings(seats)
    races = [
        (award, {seat: n for seat, own in results.items() if (n := award.figure(own))})
        for award, results in _contests(party, table)
    ]
    merits = [
        {seat: -figure if award.lowest_wins else figure for seat, figure in figures.items()}
        for award, figures in races
    ]
    won = []
    with translation.override("en"):
        for race, seat, best in hand_out(merits, {line.seat: line.rank for line in table}):
            award, figure = races[race][0], races[race][1][seat]
            won.append(
                Won(seat, str(award.title), award.icon, award.sentence(figure), best, figure)
            )
    return won


def words(title: str, sentence: str, figure: int) -> tuple[StrOrPromise, StrOrPromise]:
    """A stored award's title and sentence, for any reader."""
    offers = (award for _game, kind in offered().values() for award in kind.awards)
    for award in *OWN, GOOD_SPORT, *offers:
        if figure and in_english(award.title) == title:
            return award.title, lazy(award.sentence, str)(figure)
    return title, sentence


def _contests(party: Party, table: Sequence[Standing]) -> Iterator[tuple[Award, Results]]:
    """Every kind of round has its first award before any has its second."""
    seats = {line.seat for line in table}
    halfway = Night(games=party.games[: len(party.games) // 2]).standings(seats)
    before = {line.seat: line.rank for line in halfway}
    overall = {
        line.seat: [
            Standing(line.seat, line.rank, 0, line.details | {"halfway": before[line.seat]})
        ]
        for line in table
    }
    kinds = [[(award, overall) for award in OWN]]
    for name, (_game, kind) in offered().items():
        results = _results(party, name, seats)
        kinds.insert(-1, [(award, results) for award in kind.awards])
    yield from filter(None, chain.from_iterable(zip_longest(*kinds)))
    yield GOOD_SPORT, overall


def _results(party: Party, kind: str, seats: set[int]) -> dict[int, list[Standing]]:
    codes = [
        game.code
        for game, each in zip(party.games, party.rounds, strict=True)
        if each.slot.format == kind and game.outcome is Outcome.COUNTED
    ]
    rows = Result.objects.filter(game__code__in=codes).order_by("game_id")
    results = defaultdict(list)
    for seat, rank, score, details in rows.values_list(
        "participant__origin", "rank", "score", "details"
    ):
        if seat in seats:
            results[seat].append(Standing(seat, rank, score, details))
    return results
