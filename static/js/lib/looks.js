// The settings that change how a page looks. The styles read them from <html>.

const LOOKS = [
  ...["theme", "felt", "face", "back", "celebration", "speed"],
  ...["leftHanded", "fourColours", "calm", "largePrint", "thumb", "ownLetters"],
];

/** @param {Record<string, string | boolean>} settings */
export function applyLooks(settings) {
  const { dataset, style } = document.documentElement;
  for (const name of LOOKS) {
    if (settings[name]) dataset[name] = `${settings[name]}`;
    else delete dataset[name];
  }
  const colour = `${settings.feltColour}`;
  style.setProperty("--own-felt", colour);
  if (settings.felt === "own") dataset.tone = toneOf(colour);
  else delete dataset.tone;
}

/**
 * Which of the inks in colours.css reach a contrast of 4.5 on a colour, by its WCAG luminance.
 * @param {string} colour `#rrggbb`
 */
function toneOf(colour) {
  const luminance = [0.2126, 0.7152, 0.0722].reduce((sum, weight, i) => {
    const value = parseInt(colour.slice(1 + 2 * i, 3 + 2 * i), 16) / 255;
    return sum + weight * ((value + 0.055) / 1.055) ** 2.4;
  }, 0);
  if (luminance > 0.18) return luminance > 0.45 ? "pale" : "bright";
  return luminance > 0.125 ? "dim" : "dark";
}
