/** Run by the build: reads formulas as JSON, and writes each one's HTML or what is wrong with it. */
import { readFileSync } from "node:fs";
import temml from "temml";

interface Formula {
  tex: string;
  display: boolean;
}

function typeset({ tex, display }: Formula): { html: string } | { error: string } {
  try {
    return { html: temml.renderToString(tex, { displayMode: display, throwOnError: true }) };
  } catch (error) {
    return { error: String(error) };
  }
}

const formulas: Formula[] = JSON.parse(readFileSync(0, "utf8"));
process.stdout.write(JSON.stringify(formulas.map(typeset)));
