// Reports every text that a page ever holds, seen or only heard, to `window.heard`.

const ATTRIBUTES = ["title", "alt", "placeholder", "aria-label", "aria-valuetext", "label"];
const told = new Set();

function tell(text) {
  if (text && !told.has(text)) window.heard(location.pathname, text);
  told.add(text);
}

function read(node) {
  if (node instanceof Text) {
    if (!node.parentElement?.closest("script, noscript, style, textarea, code, kbd")) tell(node.data);
  } else if (node instanceof Element) {
    ATTRIBUTES.forEach((name) => tell(node.getAttribute(name)));
    if (node.matches("meta:is([name$=description], [property$=description], [property$=title])")) {
      tell(node.content);
    }
    (node instanceof HTMLTemplateElement ? node.content : node).childNodes.forEach(read);
  }
}

new MutationObserver((changes) => {
  for (const { type, target, addedNodes } of changes) {
    (type === "childList" ? addedNodes : [target]).forEach(read);
  }
}).observe(document, {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ATTRIBUTES,
});

navigator.share = async ({ title, text }) => [title, text].forEach(tell);
navigator.canShare = () => true;
