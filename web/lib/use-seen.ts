import { type RefObject, useEffect, useRef, useState } from "react";

/** Turns true, for good, once the element has come within a margin of the screen. */
export function useSeen<Target extends Element>(
  rootMargin: string,
): [RefObject<Target | null>, boolean] {
  const ref = useRef<Target>(null);
  const [seen, setSeen] = useState(false);

  useEffect(() => {
    if (seen || !ref.current) return undefined;
    const observer = new IntersectionObserver(
      (entries) => {
        if (entries.some(({ isIntersecting }) => isIntersecting)) setSeen(true);
      },
      { rootMargin },
    );
    observer.observe(ref.current);
    return () => observer.disconnect();
  }, [seen, rootMargin]);

  return [ref, seen];
}
