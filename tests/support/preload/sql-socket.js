/**
 * Preloaded into a server, in each of its threads: runs a test's SQL on the embedded database, which
 * no second process can open. Each connection to the socket carries one statement and its answer.
 */
import { rmSync } from "node:fs";
import { createServer } from "node:net";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { deserialize, serialize } from "node:v8";
import { isMainThread } from "node:worker_threads";

let database;

const server = createServer({ allowHalfOpen: true }, async (socket) => {
  const { text, values } = deserialize(await buffer(socket.iterator({ destroyOnReturn: false })));
  // There is one connection, and the server may be in the middle of a transaction on it.
  while (database.isInTransaction()) await sleep(1);
  const answer = await database.query(text, values).then(
    ({ rows }) => ({ rows }),
    ({ message }) => ({ error: message }),
  );
  socket.end(serialize(answer));
});

if (!isMainThread) {
  const { PGlite } = await import("@electric-sql/pglite");
  const { create } = PGlite;
  PGlite.create = async (...args) => {
    database = await create.apply(PGlite, args);
    if (!server.listening) {
      rmSync(process.env.TEST_SQL_SOCKET, { force: true }); // A killed server leaves it behind.
      server.listen(process.env.TEST_SQL_SOCKET).unref();
    }
    return database;
  };
}
