"""Scores are stored as whole numbers. A game may say that so many of them read as one point."""

from django.utils.formats import number_format

from rooms.core.ranks import in_points


def format_score(score: int, point: int = 1) -> str:
    """Such as 1,250 or 7½. `formatScore` in ui/i18n.js does the same."""
    whole, rest = divmod(abs(score), point)
    if 2 * rest != point:
        return number_format(in_points(score, point), force_grouping=True)
    sign = "-" if score < 0 else ""
    return f"{sign}{number_format(whole, force_grouping=True) if whole else ''}½"
