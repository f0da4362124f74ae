/** Runs before the page's own script has arrived, so that Python boots while a challenge is being drawn. */

import { warmUp } from "./python/programs";
import { course } from "./shell/course";

const slug = location.hash.slice(1);
if (slug === "scratchpad" || course.challenges.some((challenge) => challenge.slug === slug)) warmUp([]);
