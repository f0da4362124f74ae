from slopelab.checks import OTHER_POINTS, plot_has, plots_line, plots_points

given = {"X": [1.5, 3, 4.5, 5.5, 6], "y": [40, 60, 75, 82, 90]}
hidden = OTHER_POINTS[:2]
checks = [
    plots_points(advice="Draw a dot for each student, from `X` and `y`."),
    plots_line(advice="Work out the predictions from `slope` and `intercept`, and plot them against `X`."),
    plot_has("x label", "y label", advice="Call `plt.xlabel` and `plt.ylabel`, before `plt.show()`."),
    plot_has("legend", advice="Give the dots and the line a `label=`, then call `plt.legend()`."),
]
