// Draws a card's face on a canvas. A canvas takes SVG only as an image, and the content policy
// allows none made by a script, so this follows the little of SVG that play/deck.py writes.

import { html, one, svg } from "../lib/dom.js";
import { cardPicture } from "../board/paint.js";

/** What cards.css decides of the parts that have a class. */
const STYLED = ["display", "color", "fill", "stroke", "stroke-width", "translate"];

/**
 * @param {CanvasRenderingContext2D} pen scaled so that a card is 100 by 140
 * @param {string} card
 * @param {HTMLElement} show whose cards it is to look like
 */
export function drawFace(pen, card, show) {
  const face = /** @type {Element} */ (linked(one("use", cardPicture(card))).cloneNode(true));
  const probe = show.appendChild(html("i", { class: "card" }, svg("svg", {}, face)));
  pen.strokeStyle = "transparent";
  pen.fillStyle = "black";
  draw(pen, face, "black");
  probe.remove();
}

/** @param {Element} use */
const linked = (use) => one(use.getAttribute("href") ?? "");

/**
 * Whatever a part does not set it inherits, through the pen.
 * @param {CanvasRenderingContext2D} pen
 * @param {any} part an SVG element
 * @param {string} ink the current colour
 */
function draw(pen, part, ink) {
  const style = part.hasAttribute("class") && getComputedStyle(part);
  /** @type {(name: string) => any} */
  const get = (name) =>
    style && STYLED.includes(name) ? style.getPropertyValue(name) : part.getAttribute(name);
  if (get("display") === "none") return;
  ink = get("color") ?? ink;
  const paint = (/** @type {string} */ value) =>
    value === "none" ? "transparent" : /^currentcolor$/i.test(value) ? ink : value;
  pen.save();
  if (get("fill")) pen.fillStyle = paint(get("fill"));
  if (get("stroke")) pen.strokeStyle = paint(get("stroke"));
  if (get("stroke-width")) pen.lineWidth = parseFloat(get("stroke-width"));
  if (get("stroke-dasharray")) pen.setLineDash(numbersIn(get("stroke-dasharray")));
  pen.lineCap = get("stroke-linecap") ?? pen.lineCap;
  pen.lineJoin = get("stroke-linejoin") ?? pen.lineJoin;
  const [x = 0, y = 0] = numbersIn(get("translate") ?? "");
  pen.translate(x, y);
  for (const { matrix: m } of part.transform?.baseVal ?? [])
    pen.transform(m.a, m.b, m.c, m.d, m.e, m.f);

  if (part.matches("path, circle")) {
    const outline = new Path2D(get("d") ?? "");
    if (get("r")) outline.arc(+get("cx"), +get("cy"), +get("r"), 0, 2 * Math.PI);
    pen.fill(outline);
    pen.stroke(outline);
  } else if (part.matches("use")) {
    // Only a suit's sign is given a size, and its own is 100.
    const scale = (get("width") ?? 100) / 100;
    pen.transform(scale, 0, 0, scale, +get("x"), +get("y"));
    draw(pen, linked(part), ink);
  } else if (part.matches("text")) {
    pen.font = `${get("font-weight")} ${get("font-size")}px ${get("font-family")}`;
    pen.fillText(part.textContent, 0, +get("y"), +get("textLength"));
  } else if (part.matches("polyline")) drawMarkers(pen, part, ink);
  else for (const child of part.children) draw(pen, child, ink);
  pen.restore();
}

/**
 * Pips and courts stand on the points of a line, and are as big as it is wide.
 * @param {CanvasRenderingContext2D} pen
 * @param {SVGPolylineElement} line
 * @param {string} ink
 */
function drawMarkers(pen, line, ink) {
  const id = line.getAttribute("marker-start")?.slice("url(".length, -1) ?? "";
  const marker = /** @type {SVGMarkerElement} */ (/** @type {Element} */ (one(id)));
  const box = marker.viewBox.baseVal;
  const scale = pen.lineWidth / box.width;
  [...line.points].forEach(({ x, y }, i) => {
    const turned = i === 0 && marker.hasAttribute("orient") ? -scale : scale;
    pen.save();
    pen.transform(turned, 0, 0, turned, x, y);
    pen.translate(-marker.refX.baseVal.value, -marker.refY.baseVal.value);
    pen.beginPath();
    pen.rect(box.x, box.y, box.width, box.height);
    pen.clip();
    draw(pen, marker, ink);
    pen.restore();
  });
}

/** @param {string} text */
const numbersIn = (text) => text.match(/[\d.]+/g)?.map(Number) ?? [];
