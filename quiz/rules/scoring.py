"""What an answer is worth."""

# What reads as one point in a pub: all that an ordinary question is worth.
PUB_POINT = 1000
JOKER_FACTOR = 2

STREAK_STEP = 0.1
# Five steps, so that one long run cannot put a game out of everyone else's reach.
LONGEST_REWARDED_STREAK = 5


def speed_points(points: int, taken: float, limit: float) -> int:
    """All the points at once, falling to half at the limit. Time that the host added pays half."""
    return round((1 - min(max(taken, 0), limit) / (2 * limit)) * points)


def pub_worth(points: int) -> int:
    """Whole points, and at least one for a question that is worth anything."""
    return points and max((points + PUB_POINT // 2) // PUB_POINT, 1) * PUB_POINT


def streak_bonus(points: int, streak: int) -> int:
    """`streak` counts the right answers in a row before this one."""
    return round(points * STREAK_STEP * min(streak, LONGEST_REWARDED_STREAK))
