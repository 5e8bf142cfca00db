/**
 * How a command reaches the embedded database while a server owns it: one line of JSON each way,
 * over a socket in the data directory that only its owner may open.
 */
import { once } from "node:events";
import { chmodSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { connect, createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { z } from "zod";
import { codeOf, messageOf, OperatorError } from "./operator-error.ts";
import { sha256 } from "./sha256.ts";

const NAME = "control.sock";
/** The systems' limits on a socket's path start at 104 bytes. */
const LONGEST_PATH = 100;
const VERSION = 1;

const requestSchema = z.object({
  version: z.literal(VERSION),
  task: z.string(),
  input: z.unknown(),
});
const replySchema = z.union([z.object({ error: z.string() }), z.object({ result: z.unknown() })]);

export type ControlHandler = (task: string, input: unknown) => Promise<unknown>;

/** The caller must hold the directory's lock. Returns a function that stops listening. */
export async function listenForCommands(
  dataDir: string,
  handle: ControlHandler,
): Promise<() => Promise<void>> {
  const file = join(dataDir, NAME);
  rmSync(file, { force: true }); // A killed server leaves its socket behind.

  const server = createServer((socket) => void answer(socket, handle));
  await withAddress(dataDir, (address) => once(server.listen(address), "listening"));
  if (process.platform !== "win32") chmodSync(file, 0o600);

  return async () => {
    await once(server.close(), "close");
    rmSync(file, { force: true });
  };
}

/** A connection to the directory's server, or undefined if none is listening. */
export function connectToServer(dataDir: string): Promise<Socket | undefined> {
  return withAddress(dataDir, async (address) => {
    try {
      const socket = connect(address);
      await once(socket, "connect");
      return socket;
    } catch (cause) {
      if (codeOf(cause) !== "EACCES") return undefined;
      throw new OperatorError(`Only the user who owns ${dataDir} may use it.`, { cause });
    }
  });
}

export async function askServer(socket: Socket, task: string, input: unknown): Promise<unknown> {
  socket.write(toLine({ version: VERSION, task, input }));
  const line = await firstLine(socket);
  socket.destroy();
  if (line === undefined) throw new OperatorError("The server stopped before it answered.");
  const reply = replySchema.parse(JSON.parse(line));
  if ("error" in reply) throw new OperatorError(reply.error);
  return reply.result;
}

async function answer(socket: Socket, handle: ControlHandler): Promise<void> {
  const line = await firstLine(socket);
  if (line === undefined) return;
  try {
    const { task, input } = requestSchema.parse(JSON.parse(line));
    socket.end(toLine({ result: (await handle(task, input)) ?? null }));
  } catch (error) {
    socket.end(toLine({ error: messageOf(error) }));
  }
}

/** JSON leaves U+2028 and U+2029 as they are, and newer Nodes' `readline` ends a line at them. */
function toLine(value: unknown): string {
  return `${JSON.stringify(value).replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029")}\n`;
}

/** Undefined if the other side goes away first. */
function firstLine(socket: Socket): Promise<string | undefined> {
  return new Promise((resolve) => {
    const gone = (): void => resolve(undefined);
    socket.on("error", gone).once("close", gone);
    createInterface(socket).once("line", resolve).on("error", gone);
  });
}

async function withAddress<Result>(
  dataDir: string,
  use: (address: string) => Promise<Result>,
): Promise<Result> {
  if (process.platform === "win32") {
    return use(`\\\\.\\pipe\\beanbelt-${sha256(dataDir, "hex")}`);
  }
  if (Buffer.byteLength(join(dataDir, NAME)) <= LONGEST_PATH) return use(join(dataDir, NAME));

  const shortcut = mkdtempSync(join(tmpdir(), "beanbelt-"));
  try {
    symlinkSync(dataDir, join(shortcut, "d"));
    return await use(join(shortcut, "d", NAME));
  } finally {
    rmSync(shortcut, { recursive: true });
  }
}
