/** A cue as sound and as vibration, on the devices that have them. */

import { sharedState } from "#web/lib/shared-state.ts";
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

export const soundNeedsTap = sharedState(typeof AudioContext !== "undefined");

/** Browsers allow sound only shortly after a tap, so call this from one. */
export function unlockSound(): void {
  if (typeof AudioContext === "undefined") return;
  soundNeedsTap.set(false);
  // Starting the device's audio blocks the page, so it waits until the timer has opened.
  setTimeout(startAudio, 400);
}

function startAudio(): void {
  const noteState = (): void => soundNeedsTap.set(audio?.state !== "running");
  audio ??= new AudioContext();
  audio.onstatechange = noteState;
  audio.resume().catch(noteState);
  // A browser that refuses says nothing.
  setTimeout(noteState, 1000);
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
