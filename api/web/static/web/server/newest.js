/** Wraps an async function so that calls never overlap. Of those made meanwhile, the last runs. */
export function newestOnly(work) {
  let running = null;
  let next = null;

  async function drain() {
    try {
      while (next) {
        const args = next;
        next = null;
        await work(...args);
      }
    } finally {
      running = null;
    }
  }

  return (...args) => {
    next = args;
    return (running ??= drain());
  };
}
