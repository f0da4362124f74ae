/** Turns FOLDER/archive.zip into FOLDER/pack with stock Pyodide. See building/runtime/bytecode.py. */

import { loadPyodide } from "pyodide";

const [packageFolder, folder, libraryFolder] = process.argv.slice(2);

loadPyodide({ env: { PYTHONHASHSEED: "0" } }).then((pyodide) => {
  pyodide.mountNodeFS("/home/pyodide/slopelab", packageFolder ?? "");
  pyodide.mountNodeFS("/work", folder ?? "");
  const compileArchive = pyodide.pyimport("slopelab.building.runtime.bytecode.compile_archive");
  try {
    compileArchive("/work/archive.zip", libraryFolder, "/work/pack");
  } catch (error) {
    console.error(String(error));
    process.exit(1);
  }
});
