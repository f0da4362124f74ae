/** A table that was brought: which columns are plotted, how it was read, and what was left out. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { counted } from "../common/counted";
import { Problem } from "../common/Problem";
import { DownloadProgress } from "../python/PythonStatus";
import type { OwnPoints } from "./OwnData";
import { type Reading, readTable, type Wishes } from "./reading";
import { TableControls } from "./TableControls";

interface Props {
  file: File;
  onData(points: OwnPoints): void;
  onClose(): void;
}

interface Shown {
  file: File;
  wishes: Wishes;
  reading: Reading;
}

export function TablePanel({ file, onData, onClose }: Props) {
  const [shown, setShown] = useState<Shown>();
  const [pending, setPending] = useState<Omit<Shown, "reading">>();
  const [refusal, setRefusal] = useState<string>();
  const requests = useRef(0);
  const panel = useRef<HTMLDivElement>(null);

  async function read(file: File, wishes: Wishes) {
    const request = ++requests.current;
    setPending({ file, wishes });
    setRefusal(undefined);
    const result = await readTable(file, wishes).catch((error: Error) => error);
    if (request !== requests.current) return;
    setPending(undefined);
    if (result instanceof Error) return setRefusal(`${file.name}: ${result.message}`);
    setShown({ file, wishes, reading: result });
    if (result.points) onData({ ...result.points, source: file.name });
  }

  useLayoutEffect(() => {
    read(file, {});
    return () => void requests.current++;
  }, [file]);

  const problem = refusal ?? (pending ? undefined : shown?.reading.problem);
  // A file may be dropped far from here.
  useLayoutEffect(() => {
    panel.current?.querySelector(".table-top")?.scrollIntoView({ block: "nearest" });
  }, [problem, file]);

  return (
    <div class="table-panel" ref={panel} aria-busy={Boolean(pending)}>
      <div class="table-top">
        <div>
          {problem && <Problem>{problem} The plot has not changed.</Problem>}
          <p class="row" role="status">
            {pending ? <Waiting name={pending.file.name} /> : shown && <Summary {...shown} />}
          </p>
        </div>
        <button type="button" class="quiet" onClick={onClose}>
          Close
        </button>
      </div>
      {shown && (
        <TableControls
          reading={shown.reading}
          wishes={pending?.file === shown.file ? pending.wishes : shown.wishes}
          onWishes={(wishes) => read(shown.file, wishes)}
        />
      )}
    </div>
  );
}

function Waiting({ name }: { name: string }) {
  return (
    <>
      <span>Reading {name}</span>
      <progress aria-label="Reading" />
      <span class="row note" aria-live="off">
        <DownloadProgress />
      </span>
    </>
  );
}

function Summary({ file, reading }: Shown) {
  const leftOut = reading.leftOut.reduce((total, { count }) => total + count, 0);
  return (
    <span>
      <strong>{file.name}</strong>: {counted(reading.rowCount - leftOut, "row")} used,{" "}
      {leftOut ? counted(leftOut, "row") : "none"} left out.
    </span>
  );
}
