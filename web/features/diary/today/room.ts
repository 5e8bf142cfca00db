import { findPrivateKey, privateKey, TODAY_HEIGHT } from "#web/lib/storage/private-keys.ts";
import { textStore } from "#web/lib/storage/store.ts";

/** The boot script keeps that much room at the top of the next home page, so that nothing jumps. */
export function rememberRoom(memberId: string, pixels: number): void {
  textStore(privateKey(memberId, TODAY_HEIGHT)).write(`${pixels}px`);
  document.documentElement.style.setProperty("--today-height", `${pixels}px`);
}

export function forgetRoom(): void {
  const key = findPrivateKey(TODAY_HEIGHT);
  if (key) textStore(key).write(null);
  document.documentElement.style.removeProperty("--today-height");
}
