import { randomUUID } from "node:crypto";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { AwsClient } from "aws4fetch";
import { daemon, findProgram, reservePort } from "./daemon.ts";
import { temporaryFolder } from "#tests/support/storage.ts";

const BUCKET = "beanbelt";

export type PhotoStore = Awaited<ReturnType<typeof startSeaweedFs>>;

/** A real S3-compatible store on this machine, with one bucket. */
export async function startSeaweedFs() {
  const weed = findProgram("weed", "Install SeaweedFS, or run them through .ci/with-seaweedfs.");
  const folder = temporaryFolder();
  const keys = { accessKeyId: "beanbelt", secretAccessKey: randomUUID() };
  const identity = (name: string, actions: string[]) => ({
    name,
    credentials: [{ accessKey: name, secretKey: keys.secretAccessKey }],
    actions,
  });
  const identities = [identity("beanbelt", ["Admin"]), identity("reader", ["Read", "List"])];
  writeFileSync(join(folder, "s3.json"), JSON.stringify({ identities }));

  const flags: Record<string, unknown> = {
    dir: folder,
    ip: "127.0.0.1",
    "ip.bind": "127.0.0.1",
    "master.telemetry": false,
    "master.electionTimeout": "1s",
    "master.volumeSizeLimitMB": 64,
    "volume.max": 32,
    "volume.minFreeSpace": "1MiB",
    "filer.localSocket": join(folder, "filer.sock"),
    s3: true,
    "s3.config": join(folder, "s3.json"),
    "s3.ip.bind": "127.0.0.1",
    "s3.localSocket": join(folder, "s3.sock"),
    "s3.port.iceberg": 0,
  };
  for (const part of ["master", "volume", "filer", "s3"]) {
    flags[`${part}.port`] = await reservePort();
    flags[`${part}.port.grpc`] = await reservePort();
  }

  const origin = `http://127.0.0.1:${flags["s3.port"]}`;
  const client = new AwsClient({ ...keys, service: "s3", retries: 0 });
  const ask = (path: string, init = {}) => client.fetch(`${origin}/${BUCKET}${path}`, init);

  const server = daemon(
    weed,
    ["server", ...Object.entries(flags).map(([name, value]) => `-${name}=${value}`)],
    { cwd: folder, env: {} },
    async () => {
      await ask("", { method: "PUT" });
      await ask("/ready", { method: "PUT", body: folder });
      if ((await (await ask("/ready")).text()) !== folder) throw new Error("Not yet.");
    },
  );
  await server.start();

  return {
    origin,
    /** The settings for a site that keeps its photos in this folder of the bucket. */
    settings: (prefix: string) => ({
      S3_URL: `${origin}/${BUCKET}/${prefix}`,
      S3_ACCESS_KEY_ID: keys.accessKeyId,
      S3_SECRET_ACCESS_KEY: keys.secretAccessKey,
    }),
    async keys(prefix: string) {
      const response = await ask(`?list-type=2&prefix=${prefix}/`);
      if (!response.ok) throw new Error(`The store answers ${response.status}.`);
      return [...(await response.text()).matchAll(/<Key>(.*?)<\/Key>/g)].map(([, key]) => key);
    },
    start: server.start,
    kill: () => server.stop("SIGKILL"),
    /** Accepts connections and never answers. */
    async frozen(work: () => Promise<void>) {
      server.signal("SIGSTOP");
      await work().finally(() => server.signal("SIGCONT"));
    },
    async close() {
      await server.stop("SIGKILL");
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
