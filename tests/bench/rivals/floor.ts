/** `node:http` sending fixed bytes: all that any server must do. Its argument is a file of them. */
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { deserialize } from "node:v8";

const bodies: Map<string, Buffer> = deserialize(readFileSync(process.argv[2]));

const server = createServer((request, response) => response.end(bodies.get(request.url)));
server.listen(0, "127.0.0.1", () => process.send(server.address()));
