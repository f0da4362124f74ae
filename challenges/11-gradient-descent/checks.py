from slopelab.checks import OTHER_POINTS, READY_MADE_FITS, never_calls, prints_line, returns

ADVICE = (
    "Print `w` and `b` as the loop goes. If they still creep, take more steps. If they grow, lower the rate."
)

given = {"X": [1, 2, 3, 4, 5], "y": [20, 40, 50, 40, 50]}
hidden = OTHER_POINTS
checks = [
    never_calls(*READY_MADE_FITS),
    returns("`take_step` takes one step downhill", "take_step(X, y, 1, 2, 0.1)"),
    returns("It works from any line, at any rate", "take_step(X - 1, 2 * y, -3, 8, 0.25)"),
    prints_line("w", "b", advice=ADVICE),
]
