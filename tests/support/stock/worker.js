// Pyodide as its documentation shows it.
import { loadPyodide } from "./pyodide.mjs";

const starting = loadPyodide({ env: { MPLBACKEND: "agg" } });

self.onmessage = async ({ data: code }) => {
  const pyodide = await starting;
  await pyodide.loadPackagesFromImports(code, { messageCallback() {} });
  let output = "";
  pyodide.setStdout({
    batched(line) {
      output += `${line}\n`;
    },
  });
  try {
    pyodide.runPython(code, { globals: pyodide.toPy({ __name__: "__main__" }) });
  } catch (error) {
    output += String(error);
  }
  self.postMessage({ output, heapBytes: pyodide._module.HEAP8.length });
};
