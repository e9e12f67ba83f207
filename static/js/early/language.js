// A reload keeps what a redirect would lose: a finished game, a step, a half-filled form.

export function reloadOnNewLanguage() {
  addEventListener("submit", async (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    // A page that answered another form has no such words, since a reload would send that again.
    const { offline } = form.dataset;
    if (form.id !== "languages" || !offline) return;
    event.preventDefault();
    const body = new FormData(form, event.submitter);
    const answer = await fetch(form.action, { method: "POST", body, redirect: "manual" }).catch(
      () => null,
    );
    if (answer?.type === "opaqueredirect") location.reload();
    else form.lastElementChild?.replaceChildren(offline);
  });
}
