// A game's options, spelled as the server spells them in an address and in a slot's name.

/**
 * What the server tells of all options, in play/knowledge.py.
 * @typedef {object} Registry
 * @property {Options} defaults in the order of an address
 * @property {Record<string, string>} ruleBookPasses by `DRAW:RULES`, a limit that nobody need choose
 * @property {Record<string, string>} dailyPasses by `DRAW:PASSES` of each variant, the limit of the
 *   nearest one that has a daily
 *
 * @typedef {Record<string, string>} Options by their names in an address. `passes` is empty unless
 *   the player chose a limit that the rule book would not have set
 */

/** @param {{ dataset: Record<string, string | undefined> }} element */
export const optionsToldBy = ({ dataset }) => createOptions(JSON.parse(dataset.registry ?? ""));

/** @typedef {ReturnType<typeof createOptions>} OptionSpelling */

/** @param {Registry} registry */
export function createOptions({ defaults, ruleBookPasses, dailyPasses }) {
  /** @param {Options} options */
  const rulePasses = ({ draw, rules }) => ruleBookPasses[`${draw}:${rules}`] ?? "";

  /** @type {(options: Options, passes: string) => Options} */
  const withPasses = (options, passes) => ({
    ...options,
    passes: passes === rulePasses(options) ? "" : passes,
  });

  /** @param {URLSearchParams | FormData} fields */
  function read(fields) {
    const options = Object.fromEntries(
      Object.entries(defaults).map(([name, usual]) => [
        name,
        `${fields.getAll(name).at(-1) ?? usual}`,
      ]),
    );
    return withPasses(options, options.passes);
  }

  /**
   * `?draw=3`, say; empty for the defaults.
   * @param {Options} options
   */
  function query(options) {
    const changed = Object.entries(options).filter(([name, value]) => value !== defaults[name]);
    return changed.length ? `?${new URLSearchParams(changed)}` : "";
  }

  return {
    defaults,
    read,
    query,
    /** @param {URLSearchParams} fields */
    areNamedIn: (fields) => Object.keys(defaults).some((name) => fields.has(name)),
    /** @type {(draw: string, passes: string) => boolean} */
    isVariant: (draw, passes) => `${draw}:${passes}` in dailyPasses,
    /**
     * The same options in the nearest variant that has a daily.
     * @param {Options} options
     */
    forDaily(options) {
      const passes = options.passes || rulePasses(options);
      return withPasses(options, dailyPasses[`${options.draw}:${passes}`] ?? "");
    },
    /** @type {(page: string, options: Options) => string} */
    slot: (page, { draw, rules, scoring, challenge, passes }) =>
      [page, draw, rules, scoring, challenge, passes].filter(Boolean).join(":"),
    /**
     * One address for all the ways to spell a page: its path, and the options that are no default.
     * @param {URL} url
     */
    pageKey: ({ pathname, searchParams }) => pathname + query(read(searchParams)),
  };
}
