"""When events can be played, in the order of a turn."""

BEFORE_ACTIONS, AFTER_ACTION, AFTER_BATTLE = "before actions", "after an action", "after a battle"
BEFORE_DRAW, BETWEEN_REVOLTS, AFTER_DRAW = "before the draw", "between revolts", "after the draw"
BEFORE_INVASIONS, BETWEEN_INVASIONS = "before invasions", "between invasions"
AFTER_INVASIONS = "after invasions"
MOMENTS = (
    BEFORE_ACTIONS, AFTER_ACTION, AFTER_BATTLE, BEFORE_DRAW, BETWEEN_REVOLTS, AFTER_DRAW, BEFORE_INVASIONS,
    BETWEEN_INVASIONS, AFTER_INVASIONS,
)  # fmt: skip
ACTION_STEP = MOMENTS[:4]
#: Orders may name these too. Each is the first of the moments above that follows it.
AFTER_REVOLT, AFTER_SACK = "after a revolt", "after a sack"
