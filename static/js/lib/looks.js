// The settings that change how a page looks. The styles read them from <html>.

const LOOKS = ["theme", "felt", "back", "leftHanded", "fourColours", "calm", "largePrint", "thumb"];

/** @param {Record<string, string | boolean>} settings */
export function applyLooks(settings) {
  const { dataset } = document.documentElement;
  for (const name of LOOKS) {
    if (settings[name]) dataset[name] = `${settings[name]}`;
    else delete dataset[name];
  }
}
