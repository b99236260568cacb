// Plays the notes that src/game/board/sound makes.

/** @type {AudioContext | undefined} */
let audio;
let notes = 0;

/** A browser allows sound only from a touch or a key on, and a phone stops it again for a call. */
function start() {
  if (typeof AudioContext === "undefined" || navigator.userActivation?.isActive === false) return;
  audio ??= new AudioContext();
  // With no sound device the game stays silent.
  if (audio.state !== "running") audio.resume().catch(() => {});
}

export function sounding() {
  return audio?.state === "running" ? notes : undefined;
}

/**
 * @param {Float32Array} samples
 * @param {number} sampleRate
 */
export function play(samples, sampleRate) {
  if (!audio) return;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.getChannelData(0).set(samples);
  const note = new AudioBufferSourceNode(audio, { buffer });
  note.addEventListener("ended", () => (notes -= 1));
  note.connect(audio.destination);
  note.start();
  notes += 1;
}

for (const type of ["pointerdown", "pointerup", "touchend", "keydown"]) {
  addEventListener(type, start, { capture: true });
}
