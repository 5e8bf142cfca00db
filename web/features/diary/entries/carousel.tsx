import { ChevronLeft, ChevronRight } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { Caption } from "#web/features/diary/layout.ts";
import { PrivatePhoto } from "#web/features/diary/photos/private-photo.tsx";
import { Button } from "#web/ui/button.ts";
import { Cluster } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";

/** The browser's own scrolling gives it swiping and the arrow keys. */
const Track = styled("div", {
  base: {
    display: "flex",
    overflowX: "auto",
    scrollSnapType: "x mandatory",
    scrollbarWidth: "none",
    bg: "sunken",
    borderRadius: "md",
    _motionSafe: { scrollBehavior: "smooth" },
  },
});

const SLIDE = {
  flex: "none",
  width: "full",
  aspectRatio: "4 / 3",
  maxHeight: "55dvh",
  objectFit: "contain",
  scrollSnapAlign: "center",
} as const;

export function Carousel({ photoIds }: { photoIds: readonly string[] }): ReactNode {
  const { t } = useTranslation("diary");
  const track = useRef<HTMLDivElement>(null);
  const [shown, setShown] = useState(0);
  const total = photoIds.length;

  function step(by: number): void {
    const next = (shown + by + total) % total;
    track.current?.scrollTo({ left: next * track.current.clientWidth });
  }

  return (
    <div>
      <Track
        ref={track}
        role="group"
        aria-label={t("photos.title")}
        tabIndex={0}
        onScroll={({ currentTarget: { scrollLeft, clientWidth } }) =>
          setShown(Math.round(scrollLeft / clientWidth))
        }
      >
        {photoIds.map((id, index) => (
          <PrivatePhoto
            key={id}
            id={id}
            size="full"
            {...SLIDE}
            alt={t("photos.nth", { position: index + 1, total })}
          />
        ))}
      </Track>
      {total > 1 && (
        <Cluster justifyContent="center" marginTop={1} data-repeatable>
          <Button
            variant="ghost"
            size="icon"
            aria-label={t("photos.previous")}
            onClick={() => step(-1)}
          >
            <ChevronLeft />
          </Button>
          <Caption role="status">{t("photos.nth", { position: shown + 1, total })}</Caption>
          <Button variant="ghost" size="icon" aria-label={t("photos.next")} onClick={() => step(1)}>
            <ChevronRight />
          </Button>
        </Cluster>
      )}
    </div>
  );
}
