/** The interpreter that runs students' programs. It never holds an expected value or a verdict. */

import { Interpreter, type Outcome } from "./Interpreter";
import { modulesNamedIn, packsFor } from "./manifest";
import { obtainPacks } from "./packStore";
import type { Job } from "./reports";

const LONGEST_OUTPUT = 200_000;
const LONGEST_RECORD = 16_000_000;

export interface RunOptions {
  signal?: AbortSignal;
  onOutput?(allOutputSoFar: string): void;
}

/** `record` is the runner's JSON if the run finished, and otherwise what it had printed. */
export interface Run {
  ending: Outcome["ending"];
  record: string;
}

export class StudentPython {
  readonly interpreter = new Interpreter("student");
  private warmModules: string[] = [];
  private warmUps = 0;
  private runs = 0;
  private disposed = false;

  async run(code: string, job: Job, { signal, onOutput }: RunOptions): Promise<Run> {
    let output = "";
    const show = (text: string) => {
      if (text !== output) onOutput?.(text);
      output = text;
    };
    // The given data are NumPy arrays.
    const packs = packsFor([...(job.variables ? ["numpy"] : []), ...modulesNamedIn(code)]);
    const call = { target: "slopelab.running.runner:run_job", arguments: JSON.stringify({ code, job }) };
    this.runs++;
    this.warmUps++;
    try {
      this.interpreter.start();
      const outcome = await this.interpreter.call(call, {
        packs,
        signal,
        onOutput: (text) => show((output + text.slice(0, LONGEST_OUTPUT)).slice(0, LONGEST_OUTPUT)),
        onRestart: () => show(""),
      });
      if (outcome.ending !== "finished") return { ending: outcome.ending, record: output };
      const record = this.recordIn(outcome.json);
      return record === null ? { ending: "crashed", record: output } : { ending: "finished", record };
    } finally {
      // After Stop or a crash, this has the next interpreter ready for the next run.
      if (--this.runs === 0 && !this.hasFailed()) setTimeout(() => this.warmUp(this.warmModules));
    }
  }

  /** Imports one module a call, so that a run never waits for more than one. */
  async warmUp(libraries: string[]): Promise<void> {
    this.warmModules = libraries;
    const mine = ++this.warmUps;
    const wanted = () => mine === this.warmUps && this.runs === 0 && !this.disposed;
    try {
      if (!wanted()) return;
      this.interpreter.start();
      // The runner comes first, since it chooses how matplotlib draws.
      const modules = ["slopelab.running.runner", ...libraries];
      // Each is asked for only when the last has arrived, so that a run's own needs can go next.
      let previous: Promise<unknown> = Promise.resolve();
      const downloads = modules.map((module) => {
        previous = previous.then(() => obtainPacks(wanted() ? packsFor([module]) : [])).catch(() => {});
        return previous;
      });
      for (const [index, module] of modules.entries()) {
        await downloads[index];
        if (!wanted() || this.hasFailed()) return;
        const call = { target: "slopelab.hosting.bridge:load", arguments: JSON.stringify({ module }) };
        await this.interpreter.call(call, { packs: packsFor([module]) });
      }
    } catch {
      // The interpreter's state shows the failure, and offers Retry.
    }
  }

  retry(): void {
    this.interpreter.discard();
    this.warmUp(this.warmModules);
  }

  dispose(): void {
    this.disposed = true;
    this.interpreter.dispose();
  }

  private hasFailed(): boolean {
    return typeof this.interpreter.state.peek() === "object";
  }

  private recordIn(json: string): string | null {
    try {
      const { value } = json.length <= LONGEST_RECORD && JSON.parse(json);
      if (value.spent) this.interpreter.discard();
      return JSON.stringify(value);
    } catch {
      this.interpreter.discard();
      return null;
    }
  }
}
