"""Hints and reviews. Each judgement rests on one seat's view, so there is no hindsight in it.

Importing this package loads no numeric library: `hint` and `work_out` load the search on first use.
"""

from tia.coach.grading import GRADE_NAMES, Decision, Grade, scale_of
from tia.coach.hints import Hint, hint
from tia.coach.reasons import reason
from tia.coach.review import Luck, Review, ReviewStep, steps, work_out

__all__ = [
    "GRADE_NAMES",
    "Decision",
    "Grade",
    "Hint",
    "Luck",
    "Review",
    "ReviewStep",
    "hint",
    "reason",
    "scale_of",
    "steps",
    "work_out",
]
