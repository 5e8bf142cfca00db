/** How long a request may go without a sign of life. A slow one that keeps moving is left alone. */
const SILENCE_MILLISECONDS = 20_000;

export interface Watchdog {
  /** Aborts after a silence, or with the caller's own signal. */
  readonly signal: AbortSignal;
  /** Starts the wait anew. */
  readonly feed: (milliseconds?: number) => void;
  readonly stop: () => void;
}

export function startWatchdog(callers?: AbortSignal | null): Watchdog {
  const controller = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stop = (): void => clearTimeout(timer);
  const abort = (): void => controller.abort(callers?.reason);

  function feed(milliseconds = SILENCE_MILLISECONDS): void {
    stop();
    const timedOut = new DOMException("The server did not answer.", "TimeoutError");
    timer = setTimeout(() => controller.abort(timedOut), milliseconds);
  }

  if (callers?.aborted) abort();
  callers?.addEventListener("abort", abort);
  feed();
  return { signal: controller.signal, feed, stop };
}

/** `fetch`, which fails once the answer, or the rest of its body, has been silent for too long. */
export const fetchWatched: typeof fetch = async (address, options) => {
  const { signal, feed, stop } = startWatchdog(options?.signal);
  const response = await fetch(address, { ...options, signal });
  const watcher = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      feed();
      output.enqueue(chunk);
    },
    flush: stop,
  });
  return new Response(response.body?.pipeThrough(watcher), response);
};
