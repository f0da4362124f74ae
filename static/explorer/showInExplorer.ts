import type { LabelledPoints } from "../common/points";
import { fittedDataset } from "./model/datasets";
import type { Line } from "./model/figure";
import { frontModel } from "./page/frontModel";

/** Goes to the front page, and plots these points there. What it showed before stays in its list of data sets. */
export function showInExplorer({ line, ...points }: LabelledPoints & { line?: Line }): void {
  const view = line ? { line } : {};
  frontModel().load(() => fittedDataset("From your program", points).then((dataset) => ({ dataset, view })));
  location.hash = "";
}
