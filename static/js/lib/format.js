// Figures and dates, spelled as the server spells them.

/**
 * To a tenth at most. `toLocaleString` takes longer than the rest of a move's script.
 * @param {number} amount
 */
export function number(amount) {
  const size = Number(Math.abs(amount).toFixed(1));
  return (amount < 0 && size ? "−" : "") + `${size}`.replace(/\B(?=(\d{3})+(\.|$))/g, ",");
}

/** @type {(amount: number, one: string, many?: string) => string} */
export const counted = (amount, one, many = `${one}s`) =>
  `${number(amount)} ${amount === 1 ? one : many}`;

/** @param {number} amount */
export const dollars = (amount) => `${amount < 0 ? "−" : ""}$${number(Math.abs(amount))}`;

/** @type {(game: {scoring: string}, amount: number) => string} */
export const score = (game, amount) =>
  game.scoring === "vegas" ? dollars(amount) : number(amount);

/**
 * Only all is 100%, and only none is 0%.
 * @param {number} part
 * @param {number} whole
 */
export function percent(part, whole) {
  if (!whole) return "–";
  const rounded = Math.round((100 * part) / whole);
  return `${Math.min(Math.max(rounded, part ? 1 : 0), part < whole ? 99 : 100)}%`;
}

/** @param {number} ms */
export function clockFace(ms) {
  const seconds = Math.floor(ms / 1000);
  const [hours, ...rest] = [
    Math.floor(seconds / 3600),
    Math.floor(seconds / 60) % 60,
    seconds % 60,
  ];
  const face = rest.map((part) => String(part).padStart(2, "0")).join(":");
  return hours ? `${hours}:${face}` : face.replace(/^0/, "");
}

/** @param {number} stars */
export const starRow = (stars) => "★".repeat(stars).padEnd(3, "☆");

/** @param {number} over moves more than par */
export function againstPar(over) {
  const size = number(Math.abs(over));
  return size === "0" ? "exactly par" : `${size} ${over < 0 ? "under" : "over"} par`;
}

/** @param {{draw: number, rules: string, scoring: string}} options */
export function optionsName({ draw, rules, scoring }) {
  const book = rules === "classic" ? "Classic" : "Standard";
  return `Draw ${draw} · ${book}${scoring === "vegas" ? " · Vegas" : ""}`;
}
