// Shares the keyboard among the browser, winit and the hidden field that opens a phone's keyboard.

/**
 * winit cancels every key that it sees, which would disable paste, reload and zoom.
 * @param {KeyboardEvent} event
 */
function leaveShortcutsToTheBrowser(event) {
  const thirdLevel = event.getModifierState("AltGraph") || (event.ctrlKey && event.altKey);
  const command = (event.ctrlKey || event.metaKey) && !thirdLevel;
  // Undo, redo and select all are the game's.
  if ((command && /^[^zya]$/i.test(latinKey(event))) || ["F5", "F6", "F12"].includes(event.key)) {
    event.stopPropagation();
  }
}

/**
 * Russian and Greek keyboards type no Latin letters, so there a key goes by its place.
 * @param {KeyboardEvent} event
 */
function latinKey(event) {
  return /^[ -~]+$/.test(event.key) ? event.key : event.code.replace(/^Key/, "");
}

/** @param {EventTarget | null} target */
function isHiddenField(target) {
  return target instanceof HTMLElement && target.id === "egui_text_agent";
}

/**
 * egui would stop editing at the very moment that the phone's keyboard opens.
 * @param {FocusEvent} event
 */
function keepFocusWhileTyping(event) {
  if (isHiddenField(event.relatedTarget)) event.stopPropagation();
}

/**
 * The hidden field passes on only text and Backspace.
 * @param {KeyboardEvent} event
 */
function passOnEnter(event) {
  const canvas = document.getElementById("hanoi");
  if (!canvas || event.key !== "Enter" || !isHiddenField(event.target)) return;
  for (const type of ["keydown", "keyup"]) {
    canvas.dispatchEvent(new KeyboardEvent(type, { key: "Enter", code: "Enter" }));
  }
  /** @type {HTMLElement} */ (event.target).hidden = true;
  canvas.focus();
}

addEventListener("keydown", leaveShortcutsToTheBrowser, { capture: true });
addEventListener("blur", keepFocusWhileTyping, { capture: true });
addEventListener("keydown", passOnEnter);
