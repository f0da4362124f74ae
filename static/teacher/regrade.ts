/** Checks one student's work again, in an interpreter that no one else's code ever runs in. */

import type { HandIn } from "../hand-in/handIn";
import { checkProgram } from "../python/programs";
import type { Challenge, Report } from "../python/reports";
import { StudentPython } from "../python/StudentPython";

export interface Grade {
  code: string;
  report: Report;
  /** The latest code failed or was cleared, and this is the code that the file says once passed. */
  isEarlier: boolean;
}

/** By slug. A challenge that was not attempted is absent. */
export type Grades = Map<string, Grade>;

export const workOn = (handIn: HandIn, slug: string) =>
  Object.hasOwn(handIn.challenges, slug) ? handIn.challenges[slug] : undefined;

/** Rejects if `signal` is aborted, so that a stopped run is never taken for a wrong answer. */
export async function regrade(handIn: HandIn, challenges: Challenge[], signal: AbortSignal): Promise<Grades> {
  const python = new StudentPython();
  const grades: Grades = new Map();
  try {
    for (const challenge of challenges) {
      const work = workOn(handIn, challenge.slug);
      for (const code of new Set([work?.code, work?.solvedCode])) {
        if (!code?.trim()) continue;
        const report = await checkProgram(code, challenge, { python, signal });
        signal.throwIfAborted();
        const passed = report.verdict?.status === "passed";
        if (passed || !grades.has(challenge.slug))
          grades.set(challenge.slug, { code, report, isEarlier: code !== work?.code });
        if (passed) break;
      }
    }
    return grades;
  } finally {
    python.dispose();
  }
}
