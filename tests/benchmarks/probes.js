/** Times things inside the page, so that the driver's own delays do not count. */

window.until = (holds) =>
  new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`Never true: ${holds}`)), 120_000);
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

/** Makes the job's program the draft, and presses Run as soon as there is such a button. */
window.runAtOnce = (job) => {
  if (!job || window !== top) return;
  window.job = job;
  const draft = JSON.stringify({ at: Date.now(), code: job.program });
  localStorage.setItem(`drillpad:1:/course/:draft/${location.pathname.split("/")[2]}`, draft);
  if (window.firstOutput) return;
  until(() => button("Run")).then(() => button("Run").click());
  window.firstOutput = until(() => output().includes(job.expected));
};
runAtOnce(window.job);
