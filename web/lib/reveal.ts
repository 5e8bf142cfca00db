const VISIBLE_SHARE = 0.1;

/**
 * Moves the `data-reveal` of an element that starts below the fold to `waiting`, and to `seen` when
 * it is first scrolled to. It does without React, since a page is scrolled before it is hydrated.
 */
export function revealOnce(element: HTMLElement | null): void {
  if (element?.dataset.reveal !== "" || element.getBoundingClientRect().top < innerHeight) return;
  element.dataset.reveal = "waiting";
  const observer = new IntersectionObserver(
    (entries) => {
      if (entries.every(({ intersectionRatio }) => intersectionRatio < VISIBLE_SHARE)) return;
      element.dataset.reveal = "seen";
      observer.disconnect();
    },
    { threshold: VISIBLE_SHARE },
  );
  observer.observe(element);
}
