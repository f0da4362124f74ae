// Presses a button as soon as the page has it, and notes when the result has been painted.
window.pressAndTime = (name, result) =>
  new Promise((resolve) => {
    const find = (text) => [...document.querySelectorAll("button")].find((each) => each.textContent === text);
    let pressedAt;
    let hasRun = name === "Stop";
    const look = () => {
      if (pressedAt === undefined && find(name)) {
        pressedAt = performance.now();
        find(name).click();
      } else if (find("Stop")?.ariaDisabled === "false") {
        hasRun = true;
      } else if (hasRun) {
        observer.disconnect();
        const succeeded =
          !!document.querySelector(result) && !document.body.textContent.includes("Traceback");
        requestAnimationFrame(() => resolve({ pressedAt, at: performance.now(), succeeded }));
      }
    };
    const observer = new MutationObserver(look);
    observer.observe(document, { subtree: true, childList: true, attributes: true });
    look();
  });
