"""Hints and reviews, with the shapes of web/src/api/coach.ts. Internal."""

from marcopolo.coach.hints import hint
from marcopolo.coach.reviews import review

__all__ = ["hint", "review"]
