const worker = new Worker("worker.js", { type: "module" });

window.runProgram = (code) =>
  new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve({ ...data, at: performance.now() });
    worker.postMessage(code);
  });
