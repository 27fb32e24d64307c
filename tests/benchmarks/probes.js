/** Times things inside the page, so that the driver's own delays do not count. */

window.until = (holds) =>
  new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!holds()) return;
      observer.disconnect();
      resolve(performance.now());
    });
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    observer.observe(document, everything);
  });

window.button = (name) =>
  [...document.querySelectorAll("button")].find((button) => button.textContent === name);
window.output = () => document.querySelector('[aria-label="Output"]')?.textContent ?? "";
window.isIdle = () => button("Stop").ariaDisabled === "true";

/** Milliseconds from pressing the buttons until `holds`. */
window.timed = async (names, holds) => {
  const start = performance.now();
  for (const name of names) button(name).click();
  await Promise.resolve();
  return (await until(holds)) - start;
};

if (window.job && window === top) {
  const draft = JSON.stringify({ at: 1, code: job.program });
  localStorage.setItem("drillpad:1:/course/:draft/bm25-score", draft);
  until(() => button("Run")).then(() => button("Run").click());
  window.firstOutput = until(() => output().includes(job.expected));
}
