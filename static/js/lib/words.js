// Messages in the page's language. The functions are those of game/messages.py, and give text.

/** @typedef {Record<string, string | number>} Places */
/**
 * An English page has none. Its messages are for unbundled scripts: a bundle comes translated.
 * @typedef {object} Catalogue
 * @property {Record<string, string | string[]>} messages
 * @property {number[]} counts for each plural form, a count that takes it
 */

/** @type {Catalogue | null} */
const catalogue = JSON.parse(globalThis.document?.getElementById("words")?.textContent ?? "null");
/** @type {Intl.NumberFormat | undefined} */
let numbers;
/** @type {Intl.PluralRules | undefined} */
let plurals;
/**
 * What each text with a gender or a case was made from, so that another message can ask for them.
 * @type {Map<string | number, [string, Places]>}
 */
const inflected = new Map();
const MARKS = /%\((\w+)\)s(?:\{(\w+)\})?|%%|\{(\w+):(.*?)\}/g;

/** The site's English puts the day first. */
export const ENGLISH = "en-GB";

/** The page's language, for `Intl`. */
export const locale = () => (catalogue ? document.documentElement.lang : ENGLISH);

/**
 * To a tenth at most. The first use of `Intl` is slow, and a move's figures seldom need it.
 * @param {number} amount
 */
export function number(amount) {
  const size = Number(Math.abs(amount).toFixed(1));
  const sign = amount < 0 && size ? "−" : "";
  if (size < 1000 && Number.isInteger(size)) return sign + size;
  numbers ??= new Intl.NumberFormat(locale(), { numberingSystem: "latn", useGrouping: true });
  return sign + numbers.format(size);
}

/** @type {(key: string, places?: Places) => string} the key may begin with a context */
export const message = (key, places) =>
  filled(`${catalogue?.messages[key] ?? key.split("\x04").pop()}`, places);

/** @type {(context: string, source: string, places?: Places) => string} */
export function inContext(context, source, places) {
  const key = `${context}\x04${source}`;
  return message(key, places);
}

/**
 * Either form may show the number, as `%(count)s`.
 * @param {string | string[]} one in a bundle, all the forms
 * @param {string} many
 * @param {number} count
 * @param {Places} [places]
 */
export function plural(one, many, count, places) {
  const forms = Array.isArray(one) ? one : (catalogue?.messages[one] ?? [one, many]);
  return filled(forms[pluralIndex(count)] ?? forms.at(-1), { count, ...places });
}

/**
 * Whole sentences, one after another. Empty ones are left out.
 * @param {...(string | false | undefined)} parts
 */
export const sentences = (...parts) =>
  joined(parts, (first, second) =>
    inContext("two sentences", "%(first)s %(second)s", { first, second }),
  );

/**
 * `a, b, c`.
 * @param {string[]} names
 */
export const series = (names) =>
  joined(names, (first, second) =>
    inContext("two items of a list", "%(first)s, %(second)s", { first, second }),
  );

/** @type {(parts: (string | false | undefined)[], join: (a: string, b: string) => string) => string} */
export const joined = (parts, join) =>
  parts.map((part) => part || "").reduce((a, b) => (a && b ? join(a, b) : a || b), "");

/**
 * A count that no form is known for, such as a fraction, gives -1.
 * @param {number} count
 */
function pluralIndex(count) {
  if (!catalogue) return Number(count !== 1);
  const rules = (plurals ??= new Intl.PluralRules(locale()));
  return catalogue.counts.findIndex((known) => rules.select(known) === rules.select(count));
}

/**
 * Reads a translation's marks as common/grammar.py does.
 * @param {string} translation
 * @param {Places} places
 * @returns {string}
 */
function filled(translation, places = {}, form = "") {
  const text = translation.replace(MARKS, (_, place, asked = form, subject, options) => {
    if (subject === "is") return "";
    if (subject) return chosen(options, subject === "form" ? [form] : traitsOf(places[subject]));
    const value = place ? places[place] : "%";
    if (typeof value === "number") return number(value);
    const source = asked && inflected.get(value);
    const words = source ? filled(source[0], source[1], asked.toLowerCase()) : value;
    return /^[A-Z]/.test(asked) ? words.replace(/./, (first) => first.toUpperCase()) : words;
  });
  const isInflected =
    /\{(is|form):/.test(translation) || Object.values(places).some((v) => inflected.has(v));
  if (isInflected && !form && !inflected.has(text)) inflected.set(text, [translation, places]);
  return text;
}

/** @type {(options: string, keys: string[]) => string} */
const chosen = (options, keys) =>
  options
    .split("|")
    .map((option) => option.split("="))
    .find(([key, words]) => words === undefined || keys.includes(key))
    ?.pop() ?? "";

/** @type {(value: string | number) => string[]} */
function traitsOf(value) {
  const [translation = "", places = {}] = inflected.get(value) ?? [];
  const own = translation.match(/\{is:(.*?)\}/)?.[1].split(" ");
  const inner = Object.values(places).map(traitsOf);
  return own ?? inner.find((traits) => traits.length) ?? [];
}
