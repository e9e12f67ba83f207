// A board: the thirteen piles. It draws layouts, animates them, and reports what the player does.

import { createMarker, one } from "../lib/dom.js";
import { FOUNDATIONS, PILES } from "../model/layout.js";
import { celebrate } from "./celebration.js";
import { createCursor } from "./cursor.js";
import { createDrag } from "./drag.js";
import { deal, glide, measure } from "./motion.js";
import { cardsOnShow, paint } from "./paint.js";
import { bindPointer } from "./pointer.js";
import { createSelection } from "./selection.js";

/** @import { Layout } from "../model/layout.js" */
/** @import { Measured, Spot } from "./motion.js" */

/**
 * @typedef {object} Play
 * @property {Layout} layout what the element shows to begin with
 * @property {(action: string) => void} onAction the player has made a move
 * @property {() => boolean} takesMoves
 * @property {() => boolean} tapSelects a tap picks a card up, and does not move it
 * @property {(text: string) => void} announce for screen readers
 * @property {(text: string) => void} explain for everybody
 */

/**
 * What the parts of a playable board share.
 * @typedef {object} Shared
 * @property {HTMLElement} element
 * @property {() => Layout} current
 * @property {(pile: string) => HTMLElement} pile
 * @property {(card: string | null | undefined) => HTMLElement | null} card
 * @property {ReturnType<typeof createMarker>} mark
 * @property {(action: string | null, from: Measured) => void} drop cards glide on from where they are
 *
 * @typedef {Play & Shared} Parts
 */

/** @typedef {ReturnType<typeof createBoard>} Board */

const KEPT_IN_SWAP = "hx-morph-skip";

/**
 * @param {HTMLElement} element a `.board`
 * @param {Play} [play] without it, the board is only looked at
 */
export function createBoard(element, play) {
  /** @type {Map<string, HTMLElement>} */
  const faces = new Map();
  let current = play?.layout;
  /** Where the cards were before something else moved them. @type {Measured | null | undefined} */
  let measured = null;

  const shared = {
    element,
    current: () => /** @type {Layout} */ (current),
    pile: (/** @type {string} */ pile) => one(`[data-pile="${pile}"]`, element),
    /** @type {Shared["card"]} */
    card: (card) => element.querySelector(`[data-card="${card}"]`),
    mark: createMarker(),
    /** @type {Shared["drop"]} */
    drop(action, from) {
      measured = from;
      if (action) play?.onAction(action);
      if (measured) show(shared.current());
    },
  };
  const input = play && bindInput({ ...play, ...shared });

  /** @param {Layout} layout */
  function show(layout) {
    const changed = measured === undefined ? changedPiles(layout) : measured?.only;
    const before = changed?.length ? (measured ?? measure(element, changed)) : measured;
    [current, measured] = [layout, undefined];
    element.removeAttribute(KEPT_IN_SWAP);
    paint(element, faces, layout, changed);
    input?.refresh();
    if (before) glide(element, before, layout.ending === "won" ? finishDelay(before) : undefined);
  }

  /** @param {Layout} layout */
  function changedPiles(layout) {
    /** @type {(of: Layout, pile: string) => string} */
    const look = (of, pile) => `${of.piles[pile].length} ${cardsOnShow(of, pile)}`;
    return PILES.filter((pile) => look(layout, pile) !== look(shared.current(), pile));
  }

  return {
    element,
    pile: shared.pile,
    card: shared.card,
    mark: shared.mark,
    input,
    show,
    /**
     * Call before the server's markup, or another game, is put in. The next `show` starts from here.
     * @param {boolean} glides
     */
    prepareForSwap(glides) {
      measured = glides ? measure(element) : null;
    },
    /**
     * In place of `prepareForSwap`: if the board shows this layout already, the swap passes it by.
     * @param {Layout} layout
     */
    keepIfShown: (layout) =>
      element.toggleAttribute(KEPT_IN_SWAP, measured === undefined && !changedPiles(layout).length),
    /**
     * @param {string} piles as the server renders them
     * @param {boolean} glides
     */
    showMarkup(piles, glides) {
      const before = glides && measure(element);
      element.innerHTML = piles;
      if (before) glide(element, before);
    },
    deal: () => deal(element),
    celebrate: (/** @type {string[]} */ words) => celebrate(element, words),
  };
}

/** @param {Parts} parts */
function bindInput(parts) {
  const selection = createSelection(parts);
  const drag = createDrag(parts, selection);
  const cursor = createCursor(parts, selection);
  const { msSinceTap } = bindPointer(parts, selection, drag, cursor);
  return {
    keys: cursor.keys,
    focus: cursor.focus,
    heldCard: selection.held,
    msSinceTap,
    putBack() {
      selection.putBack();
      drag.end(false);
    },
    refresh() {
      selection.refresh();
      drag.refresh();
      cursor.refresh();
    },
  };
}

/**
 * The cards of a finish fly home one after another, lowest first.
 * @param {Measured} before
 */
function finishDelay({ places }) {
  const lowest = Math.min(...FOUNDATIONS.map((pile) => places.get(pile)?.count ?? 0));
  return (/** @type {Spot} */ { pile, index }) =>
    FOUNDATIONS.includes(pile)
      ? Math.max(0, (index - lowest) * 4 + FOUNDATIONS.indexOf(pile)) * 22
      : 0;
}
