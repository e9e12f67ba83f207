// A sentence that has elements among its words.

const MARKED = /\uE000(\d+)\uE000/;

/**
 * @param {(place: (element: Node) => string) => string} write gives the sentence, with
 *   `place(element)` for each value that is an element
 * @returns {(Node | string)[]}
 */
export function withElements(write) {
  /** @type {Node[]} */
  const elements = [];
  const text = write((element) => `\uE000${elements.push(element) - 1}\uE000`);
  return text.split(MARKED).map((part, index) => (index % 2 ? elements[Number(part)] : part));
}
