// Reloads the rank beside the table whenever the game that it describes has changed.

const form = document.getElementById("play");
const aside = document.getElementById("rank");
let described = "";

function refreshIfChanged() {
  const table = document.getElementById("table");
  if (!table || !form?.hasAttribute("data-settled")) return;
  const { id, status, unranked } = table.dataset;
  const game = [id, status, unranked].join();
  if (game === described) return;
  described = game;
  aside?.dispatchEvent(new Event("refresh"));
}

if (form && aside) {
  htmx.process(aside);
  new MutationObserver(refreshIfChanged).observe(form, { attributeFilter: ["data-settled"] });
  refreshIfChanged();
  aside.addEventListener("htmx:after:settle", async () => {
    if (aside.querySelector("[data-own-best]")) (await import("./own-best.js")).showOwnBest();
  });
}
