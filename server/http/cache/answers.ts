import { createHash } from "node:crypto";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import { negotiate } from "@fastify/accept-negotiator";
import type { FastifyReply } from "fastify";

export interface WholeAnswer {
  readonly status: number;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: string;
}

type Send = (reply: FastifyReply) => Promise<FastifyReply>;

/** A response as a value, or else a way to send it. */
export type Answer = WholeAnswer | Send;

export async function sendAnswer(reply: FastifyReply, answer: Answer): Promise<FastifyReply> {
  if (typeof answer === "function") return answer(reply);
  return reply.status(answer.status).headers(answer.headers).send(answer.body);
}

/** An answer that is ready to be sent many times. */
export interface PreparedAnswer {
  /** The most memory that it can come to hold. */
  readonly bytes: number;
  readonly send: Send;
}

const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } };
const COMPRESSORS = {
  br: (body: Buffer) => promisify(brotliCompress)(body, BROTLI),
  gzip: (body: Buffer) => promisify(gzip)(body),
};
type Encoding = keyof typeof COMPRESSORS;
const ENCODINGS = Object.keys(COMPRESSORS) as Encoding[];

/** Hashes the body once, and compresses it once for each encoding that is asked for. */
export function prepareAnswer(answer: WholeAnswer): PreparedAnswer {
  const { status } = answer;
  const body = Buffer.from(answer.body);
  const headers = {
    ...answer.headers,
    etag: `W/"${createHash("sha1").update(body).digest("base64")}"`,
    vary: [answer.headers.vary, "accept-encoding"].filter(Boolean).join(", "),
  };
  const compressed: Partial<Record<Encoding, Promise<Buffer>>> = {};

  return {
    bytes: Math.ceil(body.length * 1.5),
    async send(reply) {
      const encoding = negotiate(reply.request.headers["accept-encoding"] ?? "", ENCODINGS);
      reply.status(status).headers(headers);
      if (!encoding) return reply.send(body);
      const encoded = await (compressed[encoding] ??= COMPRESSORS[encoding](body));
      return reply.header("content-encoding", encoding).send(encoded);
    },
  };
}
