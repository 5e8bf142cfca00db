import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { AwsClient } from "aws4fetch";
import type { S3Settings } from "#server/platform/config.ts";
import type { Log } from "#server/platform/log.ts";
import { messageOf, OperatorError } from "#server/platform/operator-error.ts";
import { Outage } from "#server/platform/outage.ts";
import { sha256 } from "#server/platform/sha256.ts";
import { checkedKey, type FileStore } from "./store.ts";

/** For one file, with its retries. A member is waiting. */
const PATIENCE_MILLISECONDS = 15_000;
/** S3 expects its clients to repeat a request now and then, and each of ours is safe to repeat. */
const RETRY_MILLISECONDS = [100, 400];

const BAD_KEYS = "Check S3_ACCESS_KEY_ID and S3_SECRET_ACCESS_KEY.";
const BAD_REGION = "Check S3_REGION, and the region in S3_URL.";
const ADVICE: Readonly<Record<string, string>> = {
  InvalidAccessKeyId: BAD_KEYS,
  SignatureDoesNotMatch: BAD_KEYS,
  AccessDenied: "S3_ACCESS_KEY_ID must be allowed to list, read, write and delete in the bucket.",
  NoSuchBucket: "Create the bucket, or correct S3_URL.",
  AuthorizationHeaderMalformed: BAD_REGION,
  PermanentRedirect: BAD_REGION,
  RequestTimeTooSkewed: "Set this machine's clock.",
};

type Method = "GET" | "PUT" | "DELETE";

/** An answer that says no. */
class Refusal extends Error {
  override readonly name = "Refusal";
  /** S3's own, such as `NoSuchKey`. */
  readonly code: string;
  readonly isPassing: boolean;

  constructor(status: number, body: string) {
    const code = /<Code>(\w+)<\/Code>/.exec(body)?.[1] ?? "";
    super(`${status} ${code}`.trim());
    this.code = code;
    this.isPassing = status >= 500 || status === 429 || code === "RequestTimeout";
  }
}

export function createS3Store({ url, ...account }: S3Settings, log: Log): FileStore {
  const client = new AwsClient({ ...account, service: "s3" });

  /** The answer's body, or null if there is no such file. */
  async function ask(method: Method, key: string, body?: Uint8Array): Promise<Buffer | null> {
    const address = `${url}/${checkedKey(key)}`;
    const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
    const init = {
      method,
      body: body as Uint8Array<ArrayBuffer> | undefined,
      // Signed with its hash, a file that is damaged on the way is refused.
      headers: { "x-amz-content-sha256": sha256(body ?? "", "hex") },
      redirect: "manual",
    } as const;

    for (let retries = 0; ; retries++) {
      try {
        return await bodyOf(await fetch(await client.sign(address, init), { signal }));
      } catch (cause) {
        if (method !== "PUT" && cause instanceof Refusal && cause.code === "NoSuchKey") return null;
        const pause = RETRY_MILLISECONDS[retries];
        if (pause === undefined || signal.aborted || isFinal(cause)) {
          throw new Outage(`the photo store at S3_URL ${describe(cause)}`, { cause });
        }
        await sleep(pause);
      }
    }
  }

  return {
    place: url,
    get: (key) => ask("GET", key),

    async put(key, bytes) {
      await ask("PUT", key, bytes);
    },

    async remove(key) {
      await ask("DELETE", key);
    },

    async check() {
      const key = `checks/${randomUUID()}`;
      try {
        // Reading comes first, because some stores create a misspelled bucket on a write.
        await ask("GET", key);
        await ask("PUT", key, Buffer.from(key));
        await ask("DELETE", key);
      } catch (err) {
        if (err instanceof Outage && isFinal(err.cause)) {
          const advice = ADVICE[err.cause.code] ?? "S3_URL must be the address of a bucket.";
          throw new OperatorError(`Cannot start: ${err.message}. ${advice}`, { cause: err });
        }
        log.error({ err }, "starting without the photo store");
      }
    },
  };
}

async function bodyOf(response: Response): Promise<Buffer> {
  if (!response.ok) throw new Refusal(response.status, await response.text());
  return Buffer.from(await response.arrayBuffer());
}

function isFinal(failure: unknown): failure is Refusal {
  return failure instanceof Refusal && !failure.isPassing;
}

function describe(failure: unknown): string {
  if (failure instanceof Refusal) return `answers ${failure.message}`;
  // `fetch` says only that it failed, and keeps the reason in its cause.
  const reason = failure instanceof Error ? (failure.cause ?? failure) : failure;
  return `does not answer (${messageOf(reason)})`;
}
