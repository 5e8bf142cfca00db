/** Unlike `randomUUID`, this also works on a site without HTTPS. */
export function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
