/**
 * A brew is a few timestamps, and everything on the screen follows from them and the time of day.
 * Nothing counts ticks, so a locked screen or a reload loses nothing.
 */

import {
  type BrewMethod,
  type Recipe,
  RECIPES,
  totalSeconds,
} from "#server/domain/school/recipes.ts";
import type { DiaryDraft } from "#web/lib/paths.ts";
import { amountOf } from "./amounts.ts";
import { type ScheduledStep, scheduleOf } from "./schedule.ts";

export interface Brew {
  readonly method: BrewMethod;
  readonly dose: number;
  /** Moved forward by the length of each pause. */
  readonly startedAt: number;
  readonly pausedAt: number | null;
  /** How far the recipe is ahead of the clock. Negative when the last step ran long. */
  readonly skippedMs: number;
  /** The last step goes on until the reader ends it. */
  readonly isOpenEnded: boolean;
  /** The reader has ended the last step. */
  readonly isEnded: boolean;
  /** The reader has been shown that it is finished. */
  readonly isSeen: boolean;
}

export interface Progress {
  /** Undefined once the brew is finished. */
  readonly step: ScheduledStep | undefined;
  /** The number of steps that are over. */
  readonly index: number;
  /** Seconds into the recipe. It keeps growing after the finish. */
  readonly position: number;
  /** Seconds that the timer really ran, without pauses and skipped time. */
  readonly taken: number;
}

export function start(method: BrewMethod, dose: number, now: number): Brew {
  return {
    method,
    dose,
    startedAt: now,
    pausedAt: null,
    skippedMs: 0,
    isOpenEnded: false,
    isEnded: false,
    isSeen: false,
  };
}

export function restart({ method, dose }: Brew, now: number): Brew {
  return start(method, dose, now);
}

export function pause(brew: Brew, now: number): Brew {
  return { ...brew, pausedAt: brew.pausedAt ?? now };
}

export function resume(brew: Brew, now: number): Brew {
  return { ...brew, startedAt: now - runningMs(brew, now), pausedAt: null };
}

/** Ends the current step, and runs on from there even if the brew was paused. */
export function skip(brew: Brew, now: number): Brew {
  const { step, index } = progressOf(brew, now);
  if (!step) return brew;
  const isEnded = index === RECIPES[brew.method].steps.length - 1;
  const skippedMs = step.end * 1000 - runningMs(brew, now);
  return { ...resume(brew, now), skippedMs, isOpenEnded: false, isEnded };
}

/** Reopens the last step, for coffee that is still dripping when the recipe says it is done. */
export function keepTiming(brew: Brew): Brew {
  return { ...brew, isOpenEnded: true, isSeen: false };
}

export function progressOf(brew: Brew, now: number): Progress {
  const steps = scheduleOf(brew.method, brew.dose);
  const running = runningMs(brew, now);
  const position = (running + brew.skippedMs) / 1000;
  const over = steps.filter(({ end }) => end <= position).length;
  const waits = brew.isOpenEnded || (steps.at(-1)?.waitsForTap && !brew.isEnded);
  const index = waits ? Math.min(over, steps.length - 1) : over;
  const step = steps[index];
  const taken = step ? running / 1000 : totalSeconds(RECIPES[brew.method]) - brew.skippedMs / 1000;
  return { step, index, position, taken: Math.floor(taken) };
}

export function diaryDraftOf({ method, dose }: Brew, seconds: number): DiaryDraft {
  const { celsius, grind }: Recipe = RECIPES[method];
  return {
    method,
    dose: amountOf(method, "coffee", dose),
    [method === "espresso" ? "yield" : "water"]: amountOf(method, "water", dose),
    celsius: celsius ? Math.round((celsius[0] + celsius[1]) / 2) : undefined,
    grind,
    seconds: seconds > 0 ? seconds : undefined,
  };
}

function runningMs({ startedAt, pausedAt }: Brew, now: number): number {
  return Math.max(0, (pausedAt ?? now) - startedAt);
}
