/** Call `tick` at this interval while the page is in view, until `signal` aborts. */
export function every(milliseconds, tick, signal) {
  const timer = setInterval(() => {
    if (signal.aborted) clearInterval(timer);
    else if (!document.hidden) tick();
  }, milliseconds);
}
