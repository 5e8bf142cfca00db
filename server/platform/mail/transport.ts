import { mkdir, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createTransport, type SendMailOptions } from "nodemailer";
import type { Config } from "#server/platform/config.ts";

export interface Transport {
  /** Gives the file's path, if the mail went to one. */
  send: (id: string, message: SendMailOptions) => Promise<string | undefined>;
  close: () => void;
}

/** A slow server may have accepted a mail that we gave up on, so we wait for most of its lease. */
const TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 90_000 };

export function openTransport({ mail, dataDir }: Config): Transport {
  return mail.smtpUrl ? smtp(mail.smtpUrl) : outbox(join(dataDir, "outbox"));
}

function smtp(url: string): Transport {
  const client = createTransport({ url, pool: true, maxConnections: 1, ...TIMEOUTS });
  return {
    async send(_id, message) {
      await client.sendMail(message);
    },
    close: () => client.close(),
  };
}

function outbox(folder: string): Transport {
  const composer = createTransport({ streamTransport: true, buffer: true, newline: "windows" });
  return {
    async send(id, message) {
      const file = join(folder, `${id}.eml`);
      const composed = await composer.sendMail(message);
      await mkdir(folder, { recursive: true, mode: 0o700 });
      await writeFile(`${file}.part`, composed.message, { mode: 0o600 });
      await rename(`${file}.part`, file);
      return file;
    },
    close: () => composer.close(),
  };
}
