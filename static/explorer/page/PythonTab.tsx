import { openInPython } from "../../workbench/scratchpad";
import type { PanelProps } from "../tools/Panels";

export function PythonTab({ model }: PanelProps) {
  const { points, labels } = model.dataset.value;
  return (
    <div class="explorer-panel">
      <p>Get these points as X and y in a scratchpad, with a program that fits and plots them.</p>
      <div class="row">
        <button type="button" onClick={() => openInPython({ ...points, xLabel: labels.x, yLabel: labels.y })}>
          Open in Python
        </button>
      </div>
      <p class="note">Under the figure, our own short module and scikit-learn each fit the same points.</p>
    </div>
  );
}
