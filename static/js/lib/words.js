// Messages in the page's language. The functions are those of game/messages.py, and give text.

/** @typedef {Record<string, string | number>} Places */
/**
 * A page carries the translations that its script uses. An English page carries none.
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
  numbers ??= new Intl.NumberFormat(locale(), { numberingSystem: "latn" });
  return sign + numbers.format(size);
}

/** @type {(source: string, places?: Places) => string} */
export const message = (source, places) => filled(formsOf(source)[0] ?? source, places);

/** @type {(context: string, source: string, places?: Places) => string} */
export const inContext = (context, source, places) =>
  filled(formsOf(`${context}\x04${source}`)[0] ?? source, places);

/**
 * Either form may show the number, as `%(count)s`.
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Places} [places]
 */
export function plural(one, many, count, places) {
  const forms = formsOf(one);
  const form = forms.length ? forms.at(pluralIndex(count)) : undefined;
  return filled(form ?? (count === 1 ? one : many), { count, ...places });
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

/** @param {string} key */
const formsOf = (key) => [catalogue?.messages[key] ?? []].flat();

/**
 * A count that no form is known for, such as a fraction, takes the last.
 * @param {number} count
 */
function pluralIndex(count) {
  const rules = (plurals ??= new Intl.PluralRules(locale()));
  return catalogue?.counts.findIndex((known) => rules.select(known) === rules.select(count)) ?? -1;
}

/** @type {(form: string, places?: Places) => string} */
const filled = (form, places = {}) =>
  form.replace(/%(?:\((\w+)\)s|%)/g, (_, name) => {
    const value = name ? places[name] : "%";
    return typeof value === "number" ? number(value) : value;
  });
