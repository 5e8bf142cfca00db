/** HTTP on bare sockets, for benchmarks in which a whole client would cost more than the server. */
import { connect, type Socket } from "node:net";

const END_OF_HEAD = "\r\n\r\n";

/** Every socket reads into this, so a listener must not keep the bytes that it is given. */
const buffer = Buffer.alloc(256 * 1024);

/** Sends a GET, and hands over the answer's bytes as they come. `repeat` sends it again. */
export function get(
  address: string,
  headers: object,
  onBytes: (bytes: Buffer) => void,
): { socket: Socket; repeat: () => void } {
  const { host, hostname, port, pathname, search } = new URL(address);
  const fields = Object.entries({ host, ...headers }).map(([name, value]) => `${name}: ${value}`);
  const request = [`GET ${pathname}${search} HTTP/1.1`, ...fields].join("\r\n") + END_OF_HEAD;
  const socket = connect({
    host: hostname,
    port: Number(port),
    noDelay: true,
    onread: {
      buffer,
      callback(length) {
        onBytes(buffer.subarray(0, length));
        return true;
      },
    },
  });
  const repeat = () => void socket.write(request);
  repeat();
  return { socket, repeat };
}

/** Asks again and again on one connection, and counts the answers. Of a body it checks the size. */
export function countAnswers(address: string, headers: object, size: number, seconds: number) {
  const endsAt = performance.now() + seconds * 1000;
  const length = `content-length: ${size}\r\n`;
  let answers = 0;
  let awaitedBytes = 0;

  return new Promise<number>((resolve, reject) => {
    const { socket, repeat } = get(address, headers, (bytes) => {
      if (awaitedBytes === 0) {
        const head = bytes.toString("latin1", 0, bytes.indexOf(END_OF_HEAD) + END_OF_HEAD.length);
        if (!head.startsWith("HTTP/1.1 200") || !head.toLowerCase().includes(length)) {
          socket.destroy(new Error(`${address} gave a wrong answer:\n${head}`));
          return;
        }
        awaitedBytes = head.length + size;
      }
      awaitedBytes -= bytes.length;
      if (awaitedBytes > 0) return;
      answers += 1;
      if (performance.now() < endsAt) return repeat();
      resolve(answers);
      socket.destroy();
    });
    socket.on("error", reject).on("end", () => reject(new Error(`${address} hung up.`)));
  });
}
