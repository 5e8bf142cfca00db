/** The network between a browser and a site. Unlike `setOffline`, it binds a service worker too. */
import { once } from "node:events";
import { createServer, request as httpRequest } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

const HASHED = /(-[\w-]{8})\.(js|css)\b/g;

export type Line = Awaited<ReturnType<typeof openLine>>;

export async function openLine(siteUrl: string) {
  let state: "up" | "cut" | "silent" = "up";
  let cutsAfter: RegExp | undefined;
  let release = "";
  const requests: string[] = [];

  const server = createServer((request, response) => {
    if (state === "cut") return request.socket.destroy();
    if (state === "silent") return;
    const { method, url } = request;
    requests.push(`${method} ${url}`);

    // As after a real release, the server has only the new one's scripts.
    const isScript = /^\/assets\/.*\.(js|css)$/.test(url);
    if (isScript && !url.includes(release)) return response.writeHead(404).end();

    let body = "";
    request.on("data", (chunk) => (body += chunk));
    const headers = { ...request.headers, "accept-encoding": "identity" };
    const address = siteUrl + url.replace(release, "");
    const onward = httpRequest(address, { method, headers, agent: false }, async (answer) => {
      if (cutsAfter?.test(body)) return line.cut();
      // Whatever the browser still has without a network, it has from the worker.
      const headers = { ...answer.headers, "cache-control": "no-store" };
      if (!release || !/html|json|javascript/.test(headers["content-type"])) {
        return answer.pipe(response.writeHead(answer.statusCode, headers));
      }
      delete headers["content-length"];
      const renamed = (await text(answer)).replace(HASHED, `$1${release}.$2`);
      response.writeHead(answer.statusCode, headers).end(renamed);
    });
    onward.on("error", () => response.destroy());
    response.on("close", () => onward.destroy());
    request.pipe(onward);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  function become(next: typeof state) {
    state = next;
    cutsAfter = undefined;
    server.closeAllConnections();
  }

  const line = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    /** Those that reached the site. */
    requests,
    cut: () => become("cut"),
    /** Requests are neither answered nor refused, as with a weak signal. */
    fallSilent: () => become("silent"),
    mend(options: { cutsAfter?: RegExp } = {}) {
      become("up");
      cutsAfter = options.cutsAfter;
    },
    /** Gives every script and style sheet a new name. */
    deploy: (name: string) => void (release = `.${name}`),
    close() {
      line.cut();
      server.close();
    },
  };
  return line;
}
