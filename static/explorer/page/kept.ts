/**
 * The student's own and edited points, and where they were, kept for as long as the tab is open.
 * Session storage has its own quota, so a big table can never crowd out saved code, and tabs do not mix.
 */

import { signal } from "@preact/signals";
import { basePath } from "../../shell/course";
import { type Dataset, isCloud } from "../model/datasets";
import type { View } from "../model/view";

interface Place {
  name: string;
  view: View;
}

const VERSION = 1;
const MOST_KEPT = 20;
const PLACE = `${basePath}explorer-place`;
const NAMES = `${basePath}explorer-names`;
const keyOf = (name: string) => `${basePath}explorer-data-${encodeURIComponent(name)}`;

/** By name, oldest first. */
export const keptDatasets = new Map(
  (read<string[]>(NAMES, (names) => names.every(isText)) ?? [])
    .flatMap((name) => read(keyOf(name), isDataset) ?? [])
    .map((dataset) => [dataset.name, dataset]),
);
const listed = () => [...keptDatasets.values()].map(({ name, title }) => ({ name, title }));
export const keptList = signal(listed());
/** The name of a set that the browser had no room for. */
export const unsaved = signal("");

export function keep(dataset: Dataset): void {
  const { name } = dataset;
  const earlier = keptDatasets.get(name);
  if (earlier === dataset && unsaved.peek() !== name) return;
  if (!earlier) makeRoomFor(dataset);
  keptDatasets.set(name, dataset);
  if (!earlier) {
    write(NAMES, [...keptDatasets.keys()]);
    keptList.value = listed();
  }
  if (!write(keyOf(name), dataset)) unsaved.value = name;
  else if (unsaved.peek() === name) unsaved.value = "";
}

/** What can be read from its file again goes before what was made by hand. */
function makeRoomFor(dataset: Dataset): void {
  const all = [...keptDatasets.values()];
  const large = isCloud(dataset.points) ? all.find((each) => isCloud(each.points)) : undefined;
  const oldest = all.find((each) => each.source === "brought") ?? all[0];
  const spare = large ?? (all.length >= MOST_KEPT ? oldest : undefined);
  if (!spare) return;
  keptDatasets.delete(spare.name);
  write(keyOf(spare.name), null);
}

export function savedPlace(): Place | null {
  return read<Place>(PLACE, ({ name, view }) => {
    const numbers = [view.line.slope, view.line.intercept, view.predictAt];
    return [name, view.notation, ...view.tools].every(isText) && numbers.every(Number.isFinite);
  });
}

export function savePlace(place: Place): void {
  write(PLACE, place);
}

function isText(value: unknown): boolean {
  return typeof value === "string";
}

function isDataset({ name, title, labels, units, points, frame, summary, start }: Dataset): boolean {
  const spans = [frame.x, frame.y, frame.slope, frame.height];
  return (
    [name, title, labels.x, labels.y, units.x, units.y].every(isText) &&
    [points.x, points.y, [summary.best_mse, start.slope, frame.pivot]].every((list) =>
      list.every(Number.isFinite),
    ) &&
    points.x.length === points.y.length &&
    spans.every((span) => span.low < span.high)
  );
}

/** Null when storage is denied, or the record is missing or damaged. */
function read<T>(key: string, isWhole: (value: T) => boolean): T | null {
  try {
    const { version, value } = JSON.parse(sessionStorage.getItem(key) ?? "");
    return version === VERSION && isWhole(value) ? value : null;
  } catch {
    return null;
  }
}

function write(key: string, value: unknown): boolean {
  try {
    if (value === null) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, JSON.stringify({ version: VERSION, value }));
    return true;
  } catch {
    return false;
  }
}
