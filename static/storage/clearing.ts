/** Removes all that a student left of this course, in every open tab. */

import { basePath } from "../shell/course";
import { courseKeys, openStorage } from "./keys";

const tabs = new BroadcastChannel(`${basePath}clear`);

function clearThisTab(): void {
  for (const area of [openStorage("localStorage"), openStorage("sessionStorage")]) {
    for (const key of courseKeys(area)) area?.removeItem(key);
  }
  // Reloading also drops what is only in memory: the editor's undo history, output and the explorer's data.
  location.reload();
}

tabs.onmessage = clearThisTab;

export function clearThisComputer(): void {
  tabs.postMessage("clear");
  clearThisTab();
}
