from slopelab.checks import prints

given = {"w": 6, "b": 22, "hours": [1.5, 4, 6]}
# Every prediction is whole, so any rounding is right.
hidden = [
    {"w": 8, "b": 15, "hours": [7, 2.5, 3]},
    {"w": 4, "b": 41, "hours": [5, 0.5, 9, 2, 6.5]},
    {"w": -2, "b": 70, "hours": [8, 3.5, 0, 11]},
]
checks = [
    prints(
        {"mark for each student": "predictions"},
        advice="Work out `w` times the hours, plus `b`, for each student.",
    )
]
