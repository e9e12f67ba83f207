// Building elements. Text goes in as text, never as markup.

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
  for (const [id, text] of Object.entries(texts)) byId(id).textContent = text;
}

/** @param {string} message for the page's one notice about storage */
export function showTrouble(message) {
  Object.assign(byId("trouble"), { textContent: message, hidden: false });
}

/** @type {<E extends Element>(element: E, attributes: Attributes, children: Child[]) => E} */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children.filter((child) => child !== false));
  return element;
}
