/** Runs in the page. Points at the header, which starts a guide's app, and says whether that has. */
export function wakeApp() {
  if ("hydrated" in document.documentElement.dataset) return true;
  document.querySelector("header")?.dispatchEvent(new PointerEvent("pointermove"));
  return false;
}
