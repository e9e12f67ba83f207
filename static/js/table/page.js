// The fixed parts of the table page.

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [parent]
 * @returns {T}
 */
export function one(selector, parent = document) {
  const found = parent.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (found);
}

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [parent]
 * @returns {T[]}
 */
export function all(selector, parent = document) {
  return /** @type {T[]} */ ([...parent.querySelectorAll(selector)]);
}

/**
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function within(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

/** @type {Map<string, (Element | null | undefined)[]>} */
const marked = new Map();

/**
 * Give exactly these elements a `data-ui-NAME` mark, which a swap leaves alone.
 * @param {string} name
 * @param {(Element | null | undefined)[]} elements
 */
export function mark(name, elements) {
  const attribute = `data-ui-${name}`;
  for (const element of marked.get(name) ?? []) {
    if (!elements.includes(element)) element?.removeAttribute(attribute);
  }
  for (const element of elements) element?.toggleAttribute(attribute, true);
  marked.set(name, elements);
}

export const root = document.documentElement;
export const form = one("#play");
// A swap morphs these in place, so they stay the same elements.
export const table = one("#table");
export const board = one(".board", table);

/** @param {string} pile */
export const pileElement = (pile) => one(`#p${pile}`);
/** @param {string | null | undefined} card */
export const cardElement = (card) => document.getElementById(`c${card}`);
/** @param {string} card */
export const cardName = (card) => cardElement(card)?.getAttribute("aria-label") ?? "card";
