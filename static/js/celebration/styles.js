// The celebration brings its own styles, which keeps them out of the table's first load.

const STYLES = `
#celebration { position: absolute; z-index: 150; contain: strict; pointer-events: none; --card-paper: #fffefa; }
#celebration.formation { mask: linear-gradient(#0000, #000 1.5rem); }
#celebration > * { position: absolute; top: 0; left: 0; }
#celebration canvas { width: 100%; height: 100%; }
#celebration .card { margin: calc(var(--w) * -0.7) calc(var(--w) * -0.5); will-change: transform; }
@media (width >= 44rem) and (height >= 32rem) { #celebration { --small: none; --large: inline; } }

/* Three stars: gilt-edged cards in a sunburst, and a shower of stars. */
#celebration.grand .card > svg { box-shadow: 0 0 0 2px #e0a526; }
#celebration.grand::before { content: ""; position: absolute; inset: 0 -25%; background: repeating-conic-gradient(#ffdf80 0 7deg, #ffdf8033 8deg 14deg, #ffdf80 15deg); mask: radial-gradient(closest-side, #000 20%, #0000); }
#celebration.grand .star { z-index: 1; --star: linear-gradient(#fff, #ffe07a); }
`;

/** @type {CSSStyleSheet | undefined} */
let sheet;

export function addStyles() {
  if (sheet) return;
  sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLES);
  document.adoptedStyleSheets.push(sheet);
}
