// One document shows table after table (table/dealer.js). This ends whatever a table's scripts have
// started, as leaving the page would, so that no script has to clean up after itself.

const TIMERS = /** @type {const} */ ([
  ["setTimeout", "clearTimeout"],
  ["setInterval", "clearInterval"],
  ["requestAnimationFrame", "cancelAnimationFrame"],
]);

/** @type {unknown[][]} */
const lists = [];

/**
 * For a module that keeps its subscribers in a list of its own. It is emptied when the page ends.
 * @returns {any[]}
 */
export const listenersOfThisPage = () => lists[lists.push([]) - 1];

/**
 * From now on every timer, listener and request belongs to the page on show. Call it once.
 * @returns {() => void} ends that page. What is started afterwards belongs to the next
 */
export function trackPageLife() {
  let life = new AbortController();
  /** @type {(() => void)[]} */
  let undoing = [];

  for (const [start, cancel] of TIMERS) {
    /** @type {Function} */
    const begin = window[start];
    window[start] = (/** @type {unknown[]} */ ...values) => {
      const id = begin(...values);
      undoing.push(() => window[cancel](id));
      return id;
    };
  }

  const { addEventListener } = EventTarget.prototype;
  /** @type {typeof addEventListener} */
  EventTarget.prototype.addEventListener = function (type, listener, options) {
    const target = this ?? window;
    addEventListener.call(target, type, listener, options);
    // The body goes, and takes its elements' listeners along.
    if (!(target instanceof Element) || target === document.documentElement)
      undoing.push(() => target.removeEventListener(type, listener, options));
  };

  const { fetch } = window;
  window.fetch = async (url, options) => {
    const { signal } = life;
    /** @type {<T>(answer: Promise<T>) => Promise<T>} A page that has ended hears of no failure either. */
    const heard = (answer) => answer.finally(() => signal.aborted && new Promise(() => {}));
    const either =
      options?.signal && (AbortSignal.any?.([signal, options.signal]) ?? options.signal);
    const response = await heard(fetch(url, { ...options, signal: either ?? signal }));
    for (const read of /** @type {const} */ (["text", "json"]))
      response[read] = () => heard(Response.prototype[read].call(response));
    return response;
  };

  return () => {
    life.abort();
    for (const undo of undoing) undo();
    for (const list of lists) list.length = 0;
    [life, undoing] = [new AbortController(), []];
  };
}
