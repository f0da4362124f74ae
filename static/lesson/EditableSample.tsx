import { useEffect, useRef } from "preact/hooks";
import { warmUp } from "../python/programs";
import type { Job } from "../python/reports";
import { Runnable } from "../workbench/Runnable";

/** Takes the place of a sample, and of the button that asked for it, so it takes the keyboard's focus too. */
export function EditableSample({ code, job, imports }: { code: string; job: Job; imports: string[] }) {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    frame.current?.focus({ preventScroll: true });
    warmUp(imports);
  }, []);
  return (
    <div ref={frame} tabIndex={-1}>
      <Runnable code={code} job={job} />
    </div>
  );
}
