/** One sandboxed Python: starts it when needed, gives it one call at a time, and replaces it when it ends. */

import { signal } from "@preact/signals";
import type { Call } from "../sandbox/interpreter";
import type { Reply } from "../sandbox/messages";
import { Sandbox } from "../sandbox/Sandbox";
import { fetchAsset } from "../shell/files";
import { manifest } from "./manifest";
import { obtainPacks } from "./packStore";

const ALARM_GRACE_MS = 2_000;
/** Holds even if a program keeps putting its alarm off. */
const LONGEST_CALL_MS = 180_000;
const LONGEST_ANSWER = 64_000_000;
const MOST_MESSAGES = 50_000;

export type Outcome = { ending: "finished"; json: string } | { ending: "stopped" | "timeout" | "crashed" };

export interface CallOptions {
  /** What the call is expected to need. */
  packs: string[];
  signal?: AbortSignal;
  onOutput?(text: string): void;
  /** The call is about to be repeated from the top, so its output so far is void. */
  onRestart?(): void;
}

export type State = "idle" | "starting" | "ready" | { failure: string };

const PING: Call = { target: "slopelab.hosting.bridge:load", arguments: '{"module": "slopelab"}' };
let workerSource: Promise<string> | undefined;

function loadWorkerSource(): Promise<string> {
  workerSource ??= fetchAsset(manifest.worker).then((response) => response.text());
  workerSource.catch(() => {
    workerSource = undefined;
  });
  return workerSource;
}

function whenAborted(signal?: AbortSignal): Promise<"stopped"> {
  return new Promise((resolve) => {
    if (signal?.aborted) resolve("stopped");
    signal?.addEventListener("abort", () => resolve("stopped"), { once: true });
  });
}

export class Interpreter {
  readonly state = signal<State>("idle");
  private sandbox: Sandbox | undefined;
  private given = new Set<string>();
  private onReply: ((reply: Partial<Reply> | null) => void) | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly disposal = new AbortController();

  constructor(private readonly name: string) {}

  /** Boots with the smallest packs, so that the libraries download meanwhile. */
  start(): Promise<Outcome> {
    return this.call(PING, { packs: ["python", "core"] });
  }

  /** Rejects, in plain words, only if Python cannot be downloaded or started. */
  async call(call: Call, options: CallOptions): Promise<Outcome> {
    const stopped = Promise.race([whenAborted(options.signal), whenAborted(this.disposal.signal)]);
    const turn = this.queue.then(() => this.callUntilComplete(call, options, stopped));
    this.queue = turn.catch(() => {});
    const outcome = await Promise.race([turn, stopped]);
    return outcome === "stopped" ? { ending: "stopped" } : outcome;
  }

  /** The next call gets a new interpreter. */
  discard(): void {
    this.sandbox?.destroy();
    this.sandbox = undefined;
    this.given = new Set();
    this.state.value = "idle";
  }

  dispose(): void {
    this.disposal.abort();
    this.discard();
  }

  private async callUntilComplete(
    call: Call,
    options: CallOptions,
    stopped: Promise<"stopped">,
  ): Promise<Outcome> {
    try {
      for (let wanted = options.packs; !options.signal?.aborted && !this.disposal.signal.aborted; ) {
        this.open();
        const packs = await Promise.race([stopped, obtainPacks(wanted), loadWorkerSource().then(never)]);
        if (packs === "stopped") break;
        const result = await this.exchange(call, packs, options, stopped);
        if (!Array.isArray(result)) return result;
        wanted = result;
        options.onRestart?.();
      }
      return { ending: "stopped" };
    } catch (error) {
      if (this.state.peek() !== "ready") this.discard();
      this.state.value = { failure: (error as Error).message };
      throw error;
    }
  }

  private open(): void {
    if (this.given.size === 0) this.state.value = "starting";
    else this.state.value = "ready";
    this.sandbox ??= new Sandbox(loadWorkerSource(), (reply) => {
      if (this.onReply) this.onReply(reply);
      // Only something that a program left running speaks between calls.
      else this.discard();
    });
  }

  /** The call's outcome, or the packs without which it cannot go on. */
  private exchange(
    call: Call,
    packs: Record<string, Blob>,
    { onOutput }: CallOptions,
    stopped: Promise<"stopped">,
  ): Promise<Outcome | string[]> {
    this.open();
    const fresh = Object.entries(packs).filter(([name]) => !this.given.has(name));
    for (const [name] of fresh) this.given.add(name);
    this.sandbox?.send({ call, packs: Object.fromEntries(fresh) });

    return new Promise((resolve, reject) => {
      let messages = 0;
      let alarm: ReturnType<typeof setTimeout> | undefined;
      const timeOut = () => end({ ending: "timeout" });
      const limit = setTimeout(timeOut, LONGEST_CALL_MS);
      const end = (result: Outcome | string[] | Error) => {
        if (this.onReply !== onReply) return;
        this.onReply = undefined;
        clearTimeout(alarm);
        clearTimeout(limit);
        if (!("json" in result)) this.discard();
        if (result instanceof Error) reject(result);
        else resolve(result);
      };
      const onReply = (reply: Partial<Reply> | null) => {
        if (++messages > MOST_MESSAGES) return end({ ending: "crashed" });
        if (reply?.kind === "started") {
          this.state.value = "ready";
        } else if (reply?.kind === "output" && typeof reply.text === "string") {
          onOutput?.(reply.text);
        } else if (reply?.kind === "alarm") {
          clearTimeout(alarm);
          if (typeof reply.seconds === "number")
            alarm = setTimeout(timeOut, reply.seconds * 1000 + ALARM_GRACE_MS);
        } else if (
          reply?.kind === "answer" &&
          typeof reply.json === "string" &&
          reply.json.length < LONGEST_ANSWER
        ) {
          // For the browser's profiler, and for `bench`.
          performance.clearMarks(`heap ${this.name}`);
          performance.mark(`heap ${this.name}`, { detail: Number(reply.heapBytes) });
          end({ ending: "finished", json: reply.json });
        } else if (reply?.kind === "missing" && this.lacks(reply.pack)) {
          end([reply.pack, ...(manifest.packs[reply.pack]?.companions ?? [])]);
        } else if (reply?.kind === "died" && this.state.peek() === "starting") {
          end(new Error(`Python could not start in this browser (${String(reply.cause).slice(0, 200)}).`));
        } else {
          end({ ending: "crashed" });
        }
      };
      this.onReply = onReply;
      stopped.then(() => end({ ending: "stopped" }));
    });
  }

  private lacks(pack: unknown): pack is string {
    return typeof pack === "string" && Object.hasOwn(manifest.packs, pack) && !this.given.has(pack);
  }
}

const never = () => new Promise<never>(() => {});
