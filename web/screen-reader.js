// The live region. src/game/platform/browser/screen_reader.rs fills it.

const region = /** @type {HTMLElement} */ (document.getElementById("spoken"));
/** @type {Map<string, HTMLElement>} */
const lines = new Map();

/**
 * @param {string} source
 * @param {string} text
 */
export function announce(source, text) {
  const line = lines.get(source) ?? region.appendChild(document.createElement("p"));
  lines.set(source, line);
  if (line.textContent !== text) line.textContent = text;
}
