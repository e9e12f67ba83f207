// Finding and building elements. Text goes in as text, never as markup.

/** @typedef {Node | string | false} Child false is left out */
/** @typedef {Record<string, string | number>} Attributes */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(tag: string, attributes?: Attributes, ...children: Child[]) => HTMLElement} */
export const html = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes?: Attributes, ...children: Child[]) => SVGElement} */
export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * Put each text in the element that has its key for an id.
 * @param {Record<string, string>} texts
 */
export function setTexts(texts) {
  for (const [id, text] of Object.entries(texts)) setText(byId(id), text);
}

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

/**
 * Set an attribute only if that changes it, since each change has styles worked out again.
 * @param {Element | null} element
 * @param {string} name
 * @param {string} value
 */
export function setAttribute(element, name, value) {
  if (element && element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/**
 * Set a text only if that changes it, so that a live region does not speak again.
 * @param {Element | null} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element && element.textContent !== text) element.textContent = text;
}

/**
 * A marker gives exactly the listed elements a `data-ui-NAME`, which a swap leaves alone.
 * @returns {(name: string, elements: (Element | null | undefined)[]) => void}
 */
export function createMarker() {
  /** @type {Map<string, (Element | null | undefined)[]>} */
  const marked = new Map();
  return (name, elements) => {
    const attribute = `data-ui-${name}`;
    for (const element of marked.get(name) ?? []) {
      if (!elements.includes(element)) element?.removeAttribute(attribute);
    }
    for (const element of elements) element?.toggleAttribute(attribute, true);
    marked.set(name, elements);
  };
}

/** @type {<E extends Element>(element: E, attributes: Attributes, children: Child[]) => E} */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children.filter((child) => child !== false));
  return element;
}
