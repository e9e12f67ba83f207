// The table fetches its arrows with the first hint, which keeps them out of the first load.

export { createArrows } from "../board/arrows.js";
