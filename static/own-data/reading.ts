/** Asks `slopelab.regression.tables.reading` what a file holds. */

import { bytesOf } from "../common/bytesOf";
import type { LabelledPoints } from "../common/points";
import { askPython } from "../python/ours";

export interface Choice {
  key: string;
  label: string;
  options: [value: string, label: string][];
  chosen: string;
  doubtful: boolean;
}

export interface Reading {
  columns: { name: string; usable: boolean }[];
  preview: string[][];
  rowCount: number;
  x: number;
  y: number;
  points: LabelledPoints | null;
  problem: string | null;
  leftOut: { reason: string; count: number; rows: number[]; examples: string[] }[];
  choices: Choice[];
  notes: string[];
}

/** What the user has settled. Python guesses the rest. */
export interface Wishes {
  x?: number;
  y?: number;
  choices?: Record<string, string>;
}

/** Python has the same limit. Here it is met without reading the file or waiting for Python to start. */
const MOST_MEGABYTES = 20;

export async function readTable(file: File, wishes: Wishes): Promise<Reading> {
  if (file.size > MOST_MEGABYTES * 1e6)
    throw new Error(`This file is larger than the limit of ${MOST_MEGABYTES} MB. Save a part of it.`);
  return askPython("slopelab.regression.tables.reading:read_table", wishes, await bytesOf(file));
}
