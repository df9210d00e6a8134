import math

WORDS_PER_MINUTE = 200


def excerpt(body, words=20):
    """The first words of a post, with an ellipsis if there are more."""
    parts = body.split()
    return " ".join(parts[:words]) + ("…" if len(parts) > words else "")


def reading_minutes(body):
    return max(1, math.ceil(len(body.split()) / WORDS_PER_MINUTE))
