/** A cue as sound and as vibration, on the devices that have them. */

import { textStore } from "#web/lib/storage/store.ts";
import type { Cue } from "./cues.ts";

const NOTES_HERTZ: Record<Cue, readonly number[]> = {
  countdown: [587],
  step: [784, 1175],
  finish: [784, 988, 1175, 1568],
};
const VIBRATIONS: Partial<Record<Cue, number[]>> = {
  step: [150, 80, 150],
  finish: [300, 100, 300, 100, 500],
};

/** "off" mutes the timer. */
export const soundStore = textStore("beanbelt.sound");

let audio: AudioContext | undefined;

/** Browsers allow sound only shortly after a tap, so call this from one. */
export function unlockSound(): void {
  if (typeof AudioContext === "undefined") return;
  // Starting the device's audio blocks the page, so the tap is painted first.
  requestAnimationFrame(() =>
    setTimeout(() => {
      audio ??= new AudioContext();
      audio.resume().catch(() => undefined);
    }),
  );
}

export function soundNeedsTap(): boolean {
  return typeof AudioContext !== "undefined" && audio?.state !== "running";
}

export function playSound(cue: Cue): void {
  // A suspended context would save the notes up and play them all when it resumes.
  if (audio?.state !== "running") return;
  for (const [index, frequency] of NOTES_HERTZ[cue].entries()) {
    const start = audio.currentTime + index * 0.16;
    const end = start + (cue === "countdown" ? 0.15 : 0.7);
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.35, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, end);
    const note = new OscillatorNode(audio, { frequency });
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(end);
  }
}

export function vibrate(cue: Cue): void {
  const pattern = VIBRATIONS[cue];
  const device: Partial<Navigator> = navigator;
  if (pattern && device.userActivation?.hasBeenActive) device.vibrate?.(pattern);
}
