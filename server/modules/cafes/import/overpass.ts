import { setTimeout as wait } from "node:timers/promises";
import type { City } from "#server/domain/cafes/cities/cities.ts";
import { LARGEST_FILE_MB } from "#server/domain/cafes/import.ts";
import { isObject } from "#server/domain/json.ts";
import { messageOf, OperatorError } from "#server/platform/operator-error.ts";
import type { Reading } from "./listing.ts";
import { cafesQuery } from "./overpass-query.ts";
import { jsonDataset } from "./read/datasets/json-dataset.ts";
import { readDataset } from "./read/reading.ts";
import { ShopFileError } from "./read/shop-file-error.ts";

export interface OverpassOptions {
  /** The server's `interpreter` endpoint. */
  readonly url: string;
  readonly onProgress: (message: string, stage: "ASKING" | "WAITING" | "SAVING") => void;
  readonly sleep?: (ms: number) => Promise<void>;
  /** For one attempt, from the request to the last byte. */
  readonly timeoutMs?: number;
}

const USER_AGENT = "Beanbelt (cafe map; occasional import of one city's cafes)";
const QUERY_SECONDS = 180;
/** Longer than the query's own limit, so that the server gets to explain itself. */
const TIMEOUT_MS = (QUERY_SECONDS + 30) * 1000;
const ATTEMPTS = 4;
const PAUSE_SECONDS = 30;
const LONGEST_PAUSE_SECONDS = 300;

const RETRIED_STATUSES: ReadonlyMap<number, string> = new Map([
  [429, "is limiting requests"],
  [502, "is busy"],
  [503, "is busy"],
  [504, "is busy"],
]);

interface Refusal {
  readonly status: number;
  readonly retryAfterSeconds: number;
}

/** All of a city's cafés from OpenStreetMap, or an error: never a part of them. */
export async function fetchCityCafes(city: City, options: OverpassOptions): Promise<Reading> {
  const { onProgress, sleep = wait, timeoutMs = TIMEOUT_MS } = options;
  const url = endpointOf(options.url);

  for (let attempt = 1; ; attempt += 1) {
    onProgress(
      `Asking ${url.host} for the cafés of ${city.name.en}. This can take minutes.`,
      "ASKING",
    );
    const answer = await ask(url, cafesQuery(city.box, QUERY_SECONDS), timeoutMs);
    if (typeof answer === "string") {
      const dataset = jsonDataset(completeAnswer(answer, city));
      onProgress(`Received ${dataset.entries.length} places.`, "SAVING");
      return readDataset(dataset, { city });
    }
    const { trouble, seconds } = pauseAfter(answer, attempt);
    onProgress(
      `${trouble}. Trying again in ${seconds} s (attempt ${attempt + 1} of ${ATTEMPTS}).`,
      "WAITING",
    );
    await sleep(seconds * 1000);
  }
}

function endpointOf(address: string): URL {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url && /^https?:$/u.test(url.protocol) && !url.username && !url.password) return url;
  throw new ShopFileError(
    "OVERPASS_REFUSED",
    "The Overpass address must be an http or https URL, without a password.",
  );
}

async function ask(url: URL, query: string, timeoutMs: number): Promise<string | Refusal> {
  const signal = AbortSignal.timeout(timeoutMs);
  try {
    const response = await fetch(url, {
      method: "POST",
      headers: { "user-agent": USER_AGENT },
      body: new URLSearchParams({ data: query }),
      // Following a 301 or 302 would drop the query.
      redirect: "manual",
      signal,
    });
    if (response.status === 200) return await cappedText(response);
    await response.body?.cancel();
    const retryAfterSeconds = Number(response.headers.get("retry-after")) || 0;
    return { status: response.status, retryAfterSeconds };
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    if (signal.aborted) {
      throw new ShopFileError(
        "OVERPASS_UNREACHABLE",
        `Overpass did not answer in ${timeoutMs / 1000} s. Try again later.`,
      );
    }
    const cause = messageOf(error instanceof Error ? (error.cause ?? error) : error).trim();
    throw new ShopFileError(
      "OVERPASS_UNREACHABLE",
      `The connection to Overpass at ${url.host} failed (${cause}).`,
    );
  }
}

async function cappedText({ body }: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const sink = new WritableStream<Uint8Array>({
    write(chunk): void {
      size += chunk.length;
      if (size > LARGEST_FILE_MB * 1_000_000) {
        throw new ShopFileError(
          "INCOMPLETE_ANSWER",
          `The Overpass answer is larger than ${LARGEST_FILE_MB} MB.`,
        );
      }
      chunks.push(chunk);
    },
  });
  await body?.pipeTo(sink);
  return Buffer.concat(chunks).toString();
}

/** How long to wait before the next attempt. Throws when there should be none. */
function pauseAfter(
  { status, retryAfterSeconds }: Refusal,
  attempt: number,
): { trouble: string; seconds: number } {
  const state = RETRIED_STATUSES.get(status);
  if (state === undefined) {
    const advice =
      status === 406
        ? "It does not accept this client; use another server."
        : "Check the server’s address.";
    throw new ShopFileError(
      "OVERPASS_REFUSED",
      `Overpass refused the request (HTTP ${status}). ${advice}`,
    );
  }
  const trouble = `Overpass ${state} (HTTP ${status})`;
  const seconds = Math.max(PAUSE_SECONDS, retryAfterSeconds);
  if (attempt === ATTEMPTS || seconds > LONGEST_PAUSE_SECONDS) {
    throw new ShopFileError("OVERPASS_BUSY", `${trouble}. Try again later.`);
  }
  return { trouble, seconds };
}

/** Overpass answers 200 even when the query fails halfway. */
function completeAnswer(text: string, city: City): unknown {
  if (text.trimStart().startsWith("<")) {
    throw new ShopFileError(
      "INCOMPLETE_ANSWER",
      "Overpass sent a web page instead of data: the query timed out, or the address is wrong.",
    );
  }
  let answer: unknown;
  try {
    answer = JSON.parse(text);
  } catch {
    throw new ShopFileError(
      "INCOMPLETE_ANSWER",
      "The Overpass answer is cut short or is not JSON. Try again later.",
    );
  }
  if (!isObject(answer) || !Array.isArray(answer.elements)) {
    throw new ShopFileError(
      "OVERPASS_REFUSED",
      "The answer is not from Overpass. Check the server’s address.",
    );
  }
  if (answer.elements.length === 0 && answer.remark === undefined) {
    throw new ShopFileError(
      "NO_PLACES",
      `Overpass knows no café in ${city.name.en}. Does it cover the city?`,
    );
  }
  return answer;
}
