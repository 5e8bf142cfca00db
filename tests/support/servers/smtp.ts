/** A mail server on this machine, which a test can stop, start and make refuse. */
import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import { SMTPServer } from "smtp-server";
import { parseMail } from "#tests/support/outbox.ts";

export type MailServer = Awaited<ReturnType<typeof startMailServer>>;

export async function startMailServer() {
  const received = [];
  /** The replies that an address gets on its next attempts. */
  const refusals = new Map<string, string[]>();
  /** The reply that every mail gets at a stage of the dialogue. */
  const blocks: { recipient?: string; data?: string } = {};
  const attempts: string[] = [];
  let server: SMTPServer;
  let port = 0;

  async function start() {
    server = new SMTPServer({
      disabledCommands: ["STARTTLS"],
      allowInsecureAuth: true,
      disableReverseLookup: true,
      closeTimeout: 50,
      onAuth: ({ username, password }, _, done) =>
        password === "p@ss" ? done(null, { user: username }) : done(new Error("Wrong password")),
      onRcptTo({ address }, _, done) {
        attempts.push(address);
        done(errorOf(blocks.recipient ?? refusals.get(address)?.shift()));
      },
      async onData(stream, _, done) {
        const [mail, reply] = [await parseMail(await buffer(stream)), blocks.data];
        if (!reply) received.push(mail);
        done(errorOf(reply));
      },
    });
    server.on("error", () => {}); // A killed client resets its connection.
    const listener = server.listen(port, "127.0.0.1");
    await once(listener, "listening");
    port = (listener.address() as { port: number }).port;
  }
  await start();

  return {
    url: `smtp://beanbelt:p%40ss@127.0.0.1:${port}`,
    received,
    refusals,
    blocks,
    attempts,
    mailTo: (address: string) => received.filter(({ to }) => to === address),
    start,
    stop: () => new Promise<void>((resolve) => server.close(() => resolve())),
  };
}

function errorOf(reply: string | undefined) {
  return reply && Object.assign(new Error(reply.slice(4)), { responseCode: parseInt(reply) });
}
