import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import { PythonStatus } from "../../python/PythonStatus";
import type { ExplorerModel } from "../model/ExplorerModel";

const NOTICEABLE_MS = 300;

/** Says why the figure is not up to date: Python is on its way, or something was refused. */
export function Waiting({ model }: { model: ExplorerModel }) {
  const isBehind = useComputed(() => model.isWaitingForData.value || model.dataset.value.isStale === true);
  const isSlow = useSignal(false);
  useSignalEffect(() => {
    isSlow.value = false;
    if (!isBehind.value) return;
    const timer = setTimeout(() => {
      isSlow.value = true;
    }, NOTICEABLE_MS);
    return () => clearTimeout(timer);
  });

  if (model.problem.value) {
    return (
      <div class="explorer-notice problem">
        <p role="alert">{model.problem.value}</p>
        {model.dataset.value.isStale ? (
          <button type="button" onClick={() => model.refit()}>
            Retry
          </button>
        ) : (
          <button
            type="button"
            onClick={() => {
              model.problem.value = "";
            }}
          >
            Dismiss
          </button>
        )}
      </div>
    );
  }
  return isSlow.value ? (
    <div class="explorer-notice">
      <p>Getting the numbers for these points…</p>
      <PythonStatus />
    </div>
  ) : null;
}
