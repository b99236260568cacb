// Downloads and starts the game, and says what is wrong when it cannot.
"use strict";

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("hanoi"));
const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
const bar = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
const statusLine = /** @type {HTMLElement} */ (document.getElementById("status"));
const retry = /** @type {HTMLButtonElement} */ (document.getElementById("retry"));

/**
 * Covers the game with a message. The first one stays, since later failures follow from it.
 * @param {string} message
 */
function fail(message) {
  if (!retry.hidden) return;
  statusLine.textContent = message;
  bar.hidden = true;
  cover.hidden = false;
  retry.hidden = false;
  // The keys must reach the button, and not a game that nobody can see.
  canvas.inert = true;
  document.querySelector("dialog")?.close();
  retry.focus();
}

/** @returns {string | undefined} Why the game cannot run here. */
function obstacle() {
  if (location.protocol === "file:") {
    return "The game needs a web server. Run “python3 -m http.server” in its folder and open the address that it prints.";
  }
  if (typeof WebAssembly === "undefined") {
    return "The game needs WebAssembly, which this browser lacks or has switched off.";
  }
  // Not on the game's canvas, which would keep this context and its options.
  const context = document.createElement("canvas").getContext("webgl2");
  if (!context) {
    return "The game needs WebGL 2, which this browser lacks or has switched off. Turn on hardware acceleration, or try another browser.";
  }
  context.getExtension("WEBGL_lose_context")?.loseContext();
  return undefined;
}

/**
 * Measures against the size that the build wrote down: from a server that compresses,
 * Content-Length counts other bytes than those that arrive here.
 * @param {string} address
 * @returns {Promise<Uint8Array>}
 */
async function download(address) {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const bytes = new Uint8Array(Number(canvas.dataset.bytes));
  const reader = response.body.getReader();
  let received = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    if (received + part.value.length > bytes.length) throw new Error("the file is too long");
    bytes.set(part.value, received);
    received += part.value.length;
    bar.value = received / bytes.length;
    statusLine.textContent = `Loading… ${Math.floor(bar.value * 100)}%`;
  }
  if (received < bytes.length) throw new Error("the file is cut short");
  return bytes;
}

async function start() {
  bar.hidden = false;
  statusLine.textContent = "Loading…";
  const build = new URL(`${canvas.dataset.build}/`, location.href);
  const [bindings, bytes] = await Promise.all([
    import(`${build}hanoi.js`),
    download(`${build}hanoi_bg.wasm`),
  ]);
  statusLine.textContent = "Starting…";
  await bindings.default({ module_or_path: bytes });
  canvas.focus();
}

function showGame() {
  cover.hidden = retry.hidden;
  // Only now, so that it does not slow the first download. Without it the game needs the server.
  // Registering again does not look for a new build, and the browser's own look may come late.
  navigator.serviceWorker
    ?.register("service-worker.js")
    .then((registration) => registration.update())
    .catch(() => {});
}

/** @param {unknown} cause None for a mere warning, or an error in another site's script. */
function noticeCrash(cause) {
  if (cause) {
    fail("The game has stopped on an error. Reload to go on from the last save.");
  }
}

retry.addEventListener("click", () => location.reload());
const problem = obstacle();
if (problem) {
  fail(problem);
} else {
  addEventListener("gamedrawn", showGame);
  addEventListener("error", (event) => noticeCrash(event.error));
  addEventListener("unhandledrejection", (event) => noticeCrash(event.reason));
  canvas.addEventListener("webglcontextlost", () =>
    fail("The browser took the graphics card away from the game. Reload to go on from the last save."),
  );
  start().catch((error) => fail(`The game could not be loaded (${error.message}).`));
}
