/** What the plain routes that take a file have in common. */
import { buffer } from "node:stream/consumers";
import multipart from "@fastify/multipart";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { signedOut } from "#server/modules/access/caller.ts";
import { isRowGone } from "#server/platform/database/connection.ts";
import { codeOf } from "#server/platform/operator-error.ts";
import { type ErrorCode, UserError } from "#server/platform/user-error.ts";
import { NOT_STORED } from "./cache-control.ts";
import { reportServerFailure } from "./failures.ts";
import { challengeTo } from "./guards/bearer.ts";

const FILE_FIELD = "file";
/** More than a form adds to its file. */
const FORM_BYTES = 64 * 1024;

const STATUSES: Partial<Record<ErrorCode, number>> = {
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  CONFLICT: 409,
  RATE_LIMITED: 429,
};

/** Why a request is refused, as its answer says it. */
export class HttpRefusal extends Error {
  override readonly name = "HttpRefusal";
  readonly status: number;
  readonly code: string;
  /** More fields for the answer. */
  readonly details: object;

  constructor(status: number, code: string, message: string, details: object = {}) {
    super(message);
    this.status = status;
    this.code = code;
    this.details = details;
  }
}

/** In this scope no body is read until a handler asks, nothing is cached, and refusals are JSON. */
export async function acceptUploads(scope: FastifyInstance): Promise<void> {
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser("*", (_, __, done) => done(null));
  await scope.register(multipart);

  scope.addHook("onRequest", (_, reply, done) => {
    reply.headers(NOT_STORED);
    done();
  });
  scope.setErrorHandler((error, request, reply) => {
    // A client hears the answer only once it has sent the rest.
    request.raw.unpipe().resume();
    return refuse(reply, error);
  });
}

function refuse(reply: FastifyReply, error: unknown): FastifyReply {
  if (error instanceof HttpRefusal) {
    const { status, code, message, details } = error;
    return reply.status(status).send({ code, message, ...details });
  }
  if (error instanceof UserError) {
    if (error.retryAfterSeconds) reply.header("retry-after", error.retryAfterSeconds);
    const { code, message } = error;
    if (code === "UNAUTHENTICATED") reply.header("www-authenticate", challengeTo(reply.request));
    return reply.status(STATUSES[code] ?? 400).send({ code, message });
  }
  if (isRowGone(error, "User")) return refuse(reply, signedOut());
  if (codeOf(error) === "FST_ERR_CTP_INVALID_MEDIA_TYPE") return refuse(reply, invalidUpload());
  return reply.send(reportServerFailure(reply, error));
}

/** The form's file, in memory, so that an aborted request leaves nothing behind. */
export function receiveFile(request: FastifyRequest, maxBytes: number): Promise<Buffer> {
  return buffer(fileChunks(request, maxBytes));
}

/** The form's file as it arrives. Nothing is read until the first chunk is asked for. */
export async function* fileChunks(
  request: FastifyRequest,
  maxBytes: number,
): AsyncGenerator<Buffer> {
  const message = `The file is over ${Math.floor(maxBytes / 1024 / 1024)} MB.`;
  const tooLarge = new HttpRefusal(413, "FILE_TOO_LARGE", message, { limitBytes: maxBytes });
  if (Number(request.headers["content-length"]) > maxBytes + FORM_BYTES) throw tooLarge;
  let size = 0;

  try {
    const part = await request.file({
      limits: { fileSize: maxBytes + 1, fields: 8, fieldSize: 1024 },
    });
    if (part?.fieldname !== FILE_FIELD) throw invalidUpload();
    for await (const chunk of part.file as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > maxBytes) throw tooLarge;
      yield chunk;
    }
  } catch (error) {
    throw error === tooLarge ? tooLarge : invalidUpload();
  }
}

function invalidUpload(): HttpRefusal {
  const message = `Send a complete multipart form with a file in its "${FILE_FIELD}" field.`;
  return new HttpRefusal(400, "INVALID_UPLOAD", message);
}
