import { useState } from "preact/hooks";
import { PythonStatus } from "../python/PythonStatus";
import { runProgram } from "../python/programs";
import type { Job } from "../python/reports";
import { CodePanel } from "./CodePanel";
import { ProgramOutput } from "./ProgramOutput";
import { useRun } from "./useRun";

interface Props {
  code: string;
  job?: Job;
  label?: string;
}

/** A lesson's sample, to edit and run in place. Edits last until the page is left. */
export function Runnable({ code: sample, job = {}, label = "Code sample" }: Props) {
  const [code, setCode] = useState(sample);
  const run = useRun();
  const onRun = () => run.start(code, (options) => runProgram(code, job, options));
  return (
    <fieldset class="runnable" aria-label={label}>
      <CodePanel code={code} onEdit={setCode} run={run} onRun={onRun}>
        {code !== sample && (
          <button type="button" class="quiet" onClick={() => setCode(sample)}>
            Reset
          </button>
        )}
      </CodePanel>
      {(run.running || run.failure) && <PythonStatus />}
      <ProgramOutput
        report={run.report}
        streamed={run.streamed}
        onFix={run.code === code ? setCode : undefined}
      />
    </fieldset>
  );
}
