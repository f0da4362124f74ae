/** One sandboxed Python: starts it when needed, gives it one call at a time, and replaces it when it ends. */

import { signal } from "@preact/signals";
import type { Call } from "../sandbox/interpreter";
import type { Request } from "../sandbox/messages";
import { Sandbox } from "../sandbox/Sandbox";
import { Exchange, type Result } from "./Exchange";
import { manifest } from "./manifest";
import { obtainPacks, workerSource } from "./packStore";

export type Outcome = Exclude<Result, { ending: "missing" }>;
export type State = "idle" | "starting" | "ready" | { failure: string };

export interface CallOptions {
  /** What the call is expected to need. */
  packs: string[];
  signal?: AbortSignal;
  onOutput?(text: string): void;
  /** The call is about to be repeated from the top, so its output so far is void. */
  onRestart?(): void;
}

const STOPPED = { ending: "stopped" } as const;
const NOTHING: Call = { target: "slopelab.hosting.bridge:load", arguments: '{"module": "slopelab"}' };
const TOO_OLD =
  "This browser is too old to run Python, or has WebAssembly switched off. The sliders and the lesson " +
  "still work. For the challenges, use a current Chrome, Edge, Firefox or Safari.";

// A blob is only a handle, so a sandbox is given every stored pack and reads those that it needs.
// WebKit's can read none. There, each pack that is wanted is copied in.
let sandboxReadsBlobs = true;

export class Interpreter {
  readonly state = signal<State>("idle");
  private sandbox: Sandbox | undefined;
  private hasStarted = false;
  private given = new Set<string>();
  private exchange: Exchange | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private lastFailure: Error | undefined;
  private unfinished = 0;
  private isDisposed = false;

  constructor(private readonly name: string) {}

  /** Boots with the smallest packs, so that the libraries download meanwhile. A failure shows in `state`. */
  start(): void {
    if (this.sandbox) return;
    this.state.value = "starting";
    this.call(NOTHING, { packs: ["python", "core"] }).catch(() => {});
  }

  /** Rejects, in plain words, only if Python cannot be downloaded or started. */
  call(call: Call, options: CallOptions): Promise<Outcome> {
    const stopped = new Promise<typeof STOPPED>((resolve) => {
      options.signal?.addEventListener("abort", () => resolve(STOPPED));
    });
    const failureBefore = this.lastFailure;
    const begin = async () => {
      // Calls that waited behind a failed start share its failure, instead of each trying again.
      if (this.lastFailure !== failureBefore && !this.hasStarted) throw this.lastFailure;
      return this.callUntilComplete(call, options, stopped);
    };
    // Begun at once when it can be, so that Python works while the page draws.
    const turn = this.unfinished++ === 0 ? begin() : this.queue.then(begin);
    this.queue = turn
      .catch((error: Error) => {
        this.lastFailure = error;
        if (!this.hasStarted) this.discard();
        this.state.value = { failure: error.message };
      })
      .finally(() => this.unfinished--);
    return Promise.race([turn, stopped]);
  }

  /** The next call gets a new interpreter. */
  discard(): void {
    this.exchange?.end(STOPPED);
    this.sandbox?.destroy();
    this.sandbox = undefined;
    this.hasStarted = false;
    this.given = new Set();
    this.state.value = "idle";
  }

  dispose(): void {
    this.isDisposed = true;
    this.discard();
  }

  private async callUntilComplete(
    call: Call,
    options: CallOptions,
    stopped: Promise<Outcome>,
  ): Promise<Outcome> {
    if (!globalThis.WebAssembly || !("Tag" in WebAssembly)) throw new Error(TOO_OLD);
    const isWanted = () => !options.signal?.aborted && !this.isDisposed;
    for (let wanted = options.packs; isWanted(); options.onRestart?.()) {
      this.open();
      const sentBlobs = sandboxReadsBlobs;
      const hasAll = wanted.every((name) => this.given.has(name));
      const packs = hasAll ? {} : await Promise.race([stopped.then(() => null), this.packsToGive(wanted)]);
      if (!packs || !isWanted()) break;
      const result = await this.attempt({ call, packs }, options, stopped);
      if (result.ending === "finished") return result;

      const { hasStarted, given } = this;
      this.discard();
      if (result.ending === "crashed" && !hasStarted) {
        if (!sentBlobs || !result.cause?.includes("NotReadableError"))
          throw new Error(whyNotStarted(result.cause));
        sandboxReadsBlobs = false;
      } else if (result.ending !== "missing") {
        return result;
      } else if (given.has(result.pack) || !Object.hasOwn(manifest.packs, result.pack)) {
        return { ending: "crashed" };
      } else {
        wanted = [...given, result.pack, ...(manifest.packs[result.pack]?.companions ?? [])];
      }
    }
    return STOPPED;
  }

  private async packsToGive(wanted: string[]): Promise<Request["packs"]> {
    const [stored] = await Promise.all([obtainPacks(wanted), workerSource()]);
    const fresh = Object.entries(stored).filter(([name]) => !this.given.has(name));
    if (sandboxReadsBlobs) return Object.fromEntries(fresh);
    const needed = fresh.filter(([name]) => wanted.includes(name));
    return Object.fromEntries(
      await Promise.all(needed.map(async ([name, blob]) => [name, await blob.arrayBuffer()])),
    );
  }

  private open(): Sandbox {
    this.state.value = this.hasStarted ? "ready" : "starting";
    // Only something that a program left running speaks between calls.
    this.sandbox ??= new Sandbox(workerSource(), (reply) =>
      this.exchange ? this.exchange.hear(reply) : this.discard(),
    );
    return this.sandbox;
  }

  private async attempt(
    request: Request,
    { onOutput }: CallOptions,
    stopped: Promise<Outcome>,
  ): Promise<Result> {
    for (const name of Object.keys(request.packs)) this.given.add(name);
    this.open().send(request);
    this.exchange = new Exchange(() => {
      this.hasStarted = true;
      this.state.value = "ready";
    }, onOutput);
    stopped.then(this.exchange.end);
    const result = await this.exchange.result;
    this.exchange = undefined;
    if (result.ending === "finished") {
      // For the browser's profiler, and for `bench`.
      performance.clearMarks(`heap ${this.name}`);
      performance.mark(`heap ${this.name}`, { detail: result.heapBytes });
    }
    return result;
  }
}

function whyNotStarted(cause = ""): string {
  return cause.includes("CompileError")
    ? TOO_OLD
    : `Python could not start. Try closing other tabs. (${cause})`;
}
