// A board: the thirteen piles. It draws layouts, animates them, and reports what the player does.

import { all, createMarker, one } from "../lib/dom.js";
import { FOUNDATIONS, PILES } from "../model/layout.js";
import { celebrate } from "./celebration.js";
import { createCursor } from "./cursor.js";
import { createDrag } from "./drag.js";
import { giveHeadStart } from "./head-start.js";
import { lastMoved } from "./last-move.js";
import { afterThisFrame, deal, glide, measure } from "./motion.js";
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
 * @property {(card?: string) => boolean} tapSelects a tap picks a card up, and does not move it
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
 * @property {(action: string | null, dragged: Dragged) => void} drop cards glide on from where they are
 *
 * @typedef {{ pile: string, release: () => void }} Dragged
 *
 * @typedef {Play & Shared} Parts
 */

/** @typedef {ReturnType<typeof createBoard>} Board */

const KEPT_IN_SWAP = "hx-morph-skip";
const MARKS_FOR_NO_SCRIPT = ["hinted", "hinted-target", "moved"];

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
  /** @type {Dragged | undefined} */
  let dropped;
  /** What is left to do for a move that has a head start. @type {(() => void)[] | undefined} */
  let behind;
  let moved = current && lastMoved(current);

  const shared = {
    element,
    current: () => /** @type {Layout} */ (current),
    pile: (/** @type {string} */ pile) => one(`[data-pile="${pile}"]`, element),
    /** @type {Shared["card"]} */
    card: (card) => (catchUp(), element.querySelector(`[data-card="${card}"]`)),
    mark: createMarker(),
    /** @type {Shared["drop"]} */
    drop(action, dragged) {
      catchUp();
      dropped = dragged;
      if (action) play?.onAction(action);
      if (dropped && !behind) show(shared.current());
    },
  };
  const input = play && bindInput({ ...play, ...shared });
  // Whatever the next input is for, it finds the last move painted.
  for (const type of play ? ["pointerdown", "keydown", "click"] : [])
    addEventListener(type, catchUp, { capture: true });
  for (const name of MARKS_FOR_NO_SCRIPT) shared.mark(name, all(`[data-ui-${name}]`, element));

  /** @param {Layout} layout */
  function show(layout) {
    const isBurst = catchUp();
    const earlier = shared.current();
    const changed = measured === undefined ? changedPiles(layout) : undefined;
    if (layout.depth !== earlier.depth || measured === null)
      moved = lastMoved(layout, measured === null ? undefined : earlier);
    current = layout;
    input?.noteStock();
    const startTime = performance.now();
    const isPlain = !isBurst && !layout.ending && (dropped || !input?.heldCard());
    const putBack =
      isPlain &&
      changed?.length === 2 &&
      giveHeadStart(changed.map(shared.pile), earlier, layout, startTime);
    if (!putBack) return draw(changed);
    behind = [putBack, () => draw(changed, startTime)];
    void afterThisFrame().then(catchUp);
  }

  function catchUp() {
    const due = behind;
    behind = undefined;
    due?.forEach((work) => work());
    return Boolean(due);
  }

  /**
   * @param {string[] | undefined} changed without it, any pile may differ
   * @param {number} [startTime]
   */
  function draw(changed, startTime) {
    const layout = shared.current();
    const moving = changed?.concat(dropped?.pile ?? []);
    const before = moving?.length ? measure(element, moving) : measured;
    dropped?.release();
    dropped = measured = undefined;
    element.removeAttribute(KEPT_IN_SWAP);
    paint(element, faces, layout, changed);
    shared.mark("moved", [moved && !layout.ending ? element.querySelector(moved) : null]);
    input?.refresh();
    if (moving?.length) shared.mark("pressed", []);
    const delayOf = before && layout.ending === "won" ? finishDelay(before) : undefined;
    if (before) glide(element, before, { delayOf, startTime });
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
     * Do it once the elements show the latest layout, which may be after this frame.
     * @param {() => void} work
     */
    whenPainted: (work) => void (behind ? behind.push(work) : work()),
    /**
     * Call before the server's markup, or another game, is put in. The next `show` starts from here.
     * @param {boolean} glides
     */
    prepareForSwap(glides) {
      catchUp();
      measured = glides ? measure(element) : null;
    },
    /**
     * In place of `prepareForSwap`: if the board shows this layout already, the swap passes it by.
     * @param {Layout} layout
     */
    keepIfShown(layout) {
      catchUp();
      const isShown = measured === undefined && !changedPiles(layout).length;
      return element.toggleAttribute(KEPT_IN_SWAP, isShown);
    },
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
    celebrate: (/** @type {{ stars: number }} */ win) => celebrate(element, win),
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
    noteStock: selection.noteStock,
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
