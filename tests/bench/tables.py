"""A dropped CSV, from the drop to the painted plot, with Python warm."""

import random
from statistics import median

DROP = """async ([text, rows]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], `${rows}.csv`));
  const frame = () => new Promise(requestAnimationFrame);
  const start = performance.now();
  document.body.dispatchEvent(new DragEvent("drop", { bubbles: true, cancelable: true, dataTransfer }));
  while (document.querySelector("[data-readout=points]").dataset.value !== String(rows)) {
    if (performance.now() - start > 60_000) throw new Error("The table was not plotted.");
    await frame();
  }
  await frame();
  return (performance.now() - start) / 1000;
}"""


def table(rows: int, seed: int, messy: bool = False) -> str:
    draw = random.Random(seed)
    pairs = [(x := draw.uniform(0, 100), 3 * x + draw.gauss(0, 20)) for _ in range(rows)]
    if messy:
        return "area;price\n" + "".join(f"{x:.2f};{y:.2f} €\n".replace(".", ",") for x, y in pairs)
    return "x,y\n" + "".join(f"{x:.6f},{y:.6f}\n" for x, y in pairs)


def measure(new_page, url, sizes=(10_000, 100_000), repeats=3) -> dict[str, float]:
    page = new_page()
    page.goto(url)
    page.get_by_label("Data file").wait_for()

    def seconds(rows: int, messy: bool = False) -> float:
        times = []
        for seed in range(repeats):
            # The first of these warms Python, and each resets the count of points.
            page.evaluate(DROP, [table(5, seed), 5])
            times.append(page.evaluate(DROP, [table(rows, seed, messy), rows]))
        return median(times)

    figures = {f"Drop to plot, {rows:,} rows (s)": seconds(rows) for rows in sizes}
    figures[f"Drop to plot, {sizes[-1]:,} rows with decimal commas and units (s)"] = seconds(sizes[-1], True)
    page.context.close()
    return figures
