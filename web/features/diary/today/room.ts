import { findPrivateKey, privateKey } from "#web/lib/storage/private-keys.ts";
import { textStore } from "#web/lib/storage/store.ts";

/** How tall Today last was on the home page: the name of its private key, and its CSS property. */
export const TODAY_HEIGHT = "today-height";
export const TODAY_HEIGHT_PROPERTY = "--today-height";

/** The boot script keeps that much room at the top of the next home page, so that nothing jumps. */
export function rememberRoom(memberId: string, pixels: number): void {
  textStore(privateKey(memberId, TODAY_HEIGHT)).write(`${pixels}px`);
  document.documentElement.style.setProperty(TODAY_HEIGHT_PROPERTY, `${pixels}px`);
}

export function forgetRoom(): void {
  const key = findPrivateKey(TODAY_HEIGHT);
  if (key) textStore(key).write(null);
  document.documentElement.style.removeProperty(TODAY_HEIGHT_PROPERTY);
}
