import { type BinaryToTextEncoding, createHash } from "node:crypto";

export function sha256(content: string | Uint8Array, encoding: BinaryToTextEncoding): string {
  return createHash("sha256").update(content).digest(encoding);
}
