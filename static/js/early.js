// Runs before the first paint of every page, so that nothing wrong is shown even for a frame.
(() => {
  const root = document.documentElement;
  root.classList.add("scripted");

  /** @param {string} key */
  function stored(key) {
    try {
      return JSON.parse(localStorage.getItem(`solitaire:1:${key}`) ?? "null");
    } catch {
      return null;
    }
  }

  function applySettings() {
    const settings = stored("settings") ?? {};
    for (const name of [
      "theme",
      "felt",
      "back",
      "leftHanded",
      "fourColours",
      "calm",
      "largePrint",
      "thumb",
    ]) {
      if (settings[name]) root.dataset[name] = settings[name];
    }
  }

  /** Only the next visit needs it, and the first use of `Intl` is slow. */
  function keepTimeZone() {
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    document.cookie = `zone=${zone}; path=/; max-age=31536000; samesite=lax`;
  }

  /** The server guessed today's date from a cookie. The browser's calendar knows better. */
  function correctTheDay() {
    const { today, latestDay } = root.dataset;
    if (!today || !latestDay) return;
    const now = new Date();
    const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
    const day = local.slice(0, 10);
    if (day === today || day > latestDay || day < "2026-01-01") return;
    keepTimeZone();
    root.classList.add("restoring");
    root.dataset.leaving = "";
    location.replace(`${root.dataset.todayUrl}${day}${root.dataset.todayQuery}`);
  }

  /** A daily that was won comes back. Another finished game does so only on a reload. */
  function hideTableIfSaved() {
    const { slot, player } = root.dataset;
    // The kept copy of a page that deals afresh has no cards of its own.
    if ("copy" in root.dataset && /^(random|winnable|practice)/.test(slot ?? ""))
      root.classList.add("restoring");
    const saved = slot && (stored(`game:${slot}@${player}`) ?? stored(`game:${slot}`));
    if (!saved || "handedOver" in root.dataset) return;
    if (new URLSearchParams(location.search).has("new")) return;
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    const isWonDaily = saved.record?.kind === "daily" && saved.record.result === "won";
    if (saved.over && !isWonDaily && visit?.type === "navigate") return;
    root.classList.add("restoring");
    root.dataset.resumes = "";
  }

  function holdTableWhileRestoring() {
    if (!root.classList.contains("restoring")) return;
    const watcher = new MutationObserver(() => {
      const table = document.getElementById("table");
      if (!table) return;
      table.inert = true;
      // They describe the opening deal, not the game that is coming.
      const { status, moves, actions, score } = table.dataset;
      const withheld = { status, moves, actions, score };
      table.dataset.withheld = JSON.stringify(withheld);
      for (const name of Object.keys(withheld)) delete table.dataset[name];
      watcher.disconnect();
    });
    watcher.observe(root, { childList: true, subtree: true });
  }

  /** Keys and taps that come before the table's script are played once it is there. */
  function holdInput() {
    if (!root.dataset.slot) return;
    /** @type {(() => void)[]} */
    const held = [];
    const holding = new AbortController();
    const options = { capture: true, signal: holding.signal };
    addEventListener(
      "keydown",
      (event) => {
        const { key, target, ctrlKey, metaKey, altKey } = event;
        if (
          ctrlKey ||
          metaKey ||
          altKey ||
          document.querySelector("dialog[open]") ||
          !/^(\S|Arrow(Left|Right))$/.test(key)
        )
          return;
        event.stopPropagation();
        const keydown = () =>
          new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true });
        held.push(() => target?.dispatchEvent(keydown()));
      },
      options,
    );
    addEventListener(
      "click",
      (event) => {
        const button = event.target instanceof Element && event.target.closest("#play button");
        if (!(button instanceof HTMLElement)) return;
        event.preventDefault();
        event.stopPropagation();
        held.push(() => button.click());
      },
      options,
    );
    document.addEventListener("table-ready", () => {
      holding.abort();
      for (const play of held) play();
    });
  }

  applySettings();
  holdInput();
  addEventListener("load", () => setTimeout(keepTimeZone, 200));
  correctTheDay();
  hideTableIfSaved();
  holdTableWhileRestoring();
})();
