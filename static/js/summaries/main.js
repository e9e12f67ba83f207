// Only a finished game needs a summary, so this is a script of its own. See widgets/summarising.js.

export { summarise } from "../widgets/quick-review.js";
