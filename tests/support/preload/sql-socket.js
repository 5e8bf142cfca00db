/**
 * Preloaded into a server, in each of its threads: runs a test's SQL on the embedded database, which
 * no second process can open. Each connection to the socket carries one statement and its answer.
 */
import { rmSync } from "node:fs";
import { createServer } from "node:net";
import { buffer } from "node:stream/consumers";
import { deserialize, serialize } from "node:v8";
import { PGlite } from "@electric-sql/pglite";

const { create } = PGlite;
let database;

const server = createServer({ allowHalfOpen: true }, async (socket) => {
  const { text, values } = deserialize(await buffer(socket.iterator({ destroyOnReturn: false })));
  const answer = await database.query(text, values).then(
    ({ rows }) => ({ rows }),
    ({ message }) => ({ error: message }),
  );
  socket.end(serialize(answer));
});

PGlite.create = async (...args) => {
  database = await create.apply(PGlite, args);
  if (!server.listening) {
    rmSync(process.env.TEST_SQL_SOCKET, { force: true }); // A killed server leaves it behind.
    server.listen(process.env.TEST_SQL_SOCKET).unref();
  }
  return database;
};
