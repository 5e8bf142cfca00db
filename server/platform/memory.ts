import { Session } from "node:inspector/promises";
import { performance } from "node:perf_hooks";
import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { MEBIBYTE } from "./disk.ts";

const PAUSE_MILLISECONDS = 3000;
const IDLE_UTILIZATION = 0.02;
const WORTH_COLLECTING_BYTES = 8 * MEBIBYTE;

/**
 * Where memory is plentiful, V8 lets the heap grow to four times what is alive before it collects.
 * Collecting sooner keeps a busy server's size close to what it needs.
 */
export function keepHeapSmall(): void {
  setFlagsFromString("--heap-growing-percent=15");
}

/**
 * Optimizing one of PostgreSQL's largest functions takes V8 tens of megabytes, which the allocator
 * then keeps. By default a start alone is enough to set that off. Call it before loading a module.
 */
export function optimizeOnlyHotWebAssembly(): void {
  setFlagsFromString("--wasm-tiering-budget=1000000000");
}

/** Gives back what this thread's heap has grown by, once it is idle. V8 takes minutes to. */
export function shrinkHeapWhenIdle(): void {
  let checked = performance.eventLoopUtilization();
  let shrunkBytes = 0;

  async function check(): Promise<void> {
    const isIdle = performance.eventLoopUtilization(checked).utilization < IDLE_UTILIZATION;
    checked = performance.eventLoopUtilization();
    if (!isIdle || heapBytes() < shrunkBytes + WORTH_COLLECTING_BYTES) return;
    await collect();
    shrunkBytes = heapBytes();
  }

  setInterval(() => void check(), PAUSE_MILLISECONDS).unref();
}

function heapBytes(): number {
  return getHeapStatistics().total_physical_size;
}

/** Unlike `gc()`, this also compacts the heap and shrinks its young generation. It opens no port. */
async function collect(): Promise<void> {
  const session = new Session();
  session.connect();
  await session.post("HeapProfiler.collectGarbage");
  session.disconnect();
}
