// Shares the keyboard and the wheel with the browser. winit cancels every event that it sees, so
// those that are the browser's are stopped before they reach it.

let panelHasKeys = false;

/** @param {boolean} hasKeys */
export function setPanelHasKeys(hasKeys) {
  panelHasKeys = hasKeys;
}

/** @param {KeyboardEvent} event */
function isForTheBrowser(event) {
  // The game must know which of these are down.
  if (["Alt", "AltGraph", "Control", "Meta", "Shift"].includes(event.key)) return false;
  if (typesThirdSymbol(event)) return false;
  if (event.altKey) return true;
  if (/^F\d+$/.test(event.key)) return !["F1", "F11"].includes(event.key);
  // Tab goes into the panel and round it, so the way out of the canvas is backwards from the board.
  if (event.key === "Tab") return event.ctrlKey || (event.shiftKey && !panelHasKeys);
  if (!event.ctrlKey && !event.metaKey) return false;
  // Undo, redo and select all are the game's, and so are the keys that move through a field's text.
  const key = latinKey(event);
  return key.length === 1 ? !/[zya]/i.test(key) : !panelHasKeys;
}

/**
 * By AltGr, by Ctrl+Alt on Windows, or by Option on a Mac.
 * @param {KeyboardEvent} event
 */
function typesThirdSymbol(event) {
  const isMac = navigator.userAgent.includes("Mac");
  const byAlt = event.altKey && (isMac ? !event.metaKey : event.ctrlKey);
  return event.key.length === 1 && (byAlt || event.getModifierState("AltGraph"));
}

/**
 * Russian and Greek keyboards type no Latin letters, so there a key goes by its place.
 * @param {KeyboardEvent} event
 */
function latinKey(event) {
  return /^[ -~]+$/.test(event.key) ? event.key : event.code.replace(/^(Key|Digit)/, "");
}

/** @param {KeyboardEvent} event */
function leaveShortcutsToTheBrowser(event) {
  if (event.target instanceof HTMLCanvasElement && isForTheBrowser(event)) event.stopPropagation();
}

/** @param {WheelEvent} event */
function leaveZoomToTheBrowser(event) {
  if (event.ctrlKey) event.stopPropagation();
}

addEventListener("keydown", leaveShortcutsToTheBrowser, { capture: true });
addEventListener("wheel", leaveZoomToTheBrowser, { capture: true });
