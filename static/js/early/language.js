// A reload keeps what a redirect would lose, such as a finished game or a secret address.

export function reloadOnNewLanguage() {
  addEventListener("submit", async (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (form.id !== "languages") return;
    event.preventDefault();
    const body = new FormData(form, event.submitter);
    const answer = await fetch(form.action, { method: "POST", body, redirect: "manual" }).catch(
      () => null,
    );
    const { offline = "", posted } = form.dataset;
    if (answer?.type !== "opaqueredirect") form.lastElementChild?.replaceChildren(offline);
    // A reload would send the form that this page answered again.
    else if (posted) location.replace(location.pathname + location.search);
    else location.reload();
  });
}
