import { type ReactNode, useRef } from "react";
import { paths } from "#web/lib/paths.ts";
import { Flag } from "#web/ui/flag.tsx";
import { LocalLink } from "#web/ui/link.tsx";
import { styled } from "#web/ui/styled.tsx";
import type { MappedOriginFragment } from "./home-origins.generated.ts";

/** Degrees from upright. Neighbors lean apart, so that each can be tapped when the map is small. */
const LEANS: Readonly<Record<string, number>> = {
  "costa-rica": 205,
  colombia: 70,
  brazil: 120,
  kenya: 180,
};

const Stem = styled("div", {
  base: {
    position: "relative",
    width: 2,
    height: 2,
    bg: "accent",
    borderRadius: "full",
    _before: {
      content: '""',
      position: "absolute",
      left: "3px",
      bottom: 1,
      width: "2px",
      height: 3,
      bg: "accent",
    },
  },
});

const Head = styled(LocalLink, {
  base: {
    position: "absolute",
    left: "-.75rem",
    bottom: "0.875rem",
    display: "grid",
    placeItems: "center",
    width: 8,
    height: 8,
    bg: "surface",
    borderWidth: "2px",
    borderColor: "accent",
    borderRadius: "full",
    fontSize: "1rem",
    lineHeight: "1",
    transition: "scale .15s, background-color .15s",
    "&[data-shown=true]": { scale: "1.15", bg: "accentSoft" },
  },
});

interface Props {
  origin: MappedOriginFragment;
  isShown: boolean;
  /** The mouse or the keyboard has come or gone. */
  onPoint: (isPointed: boolean) => void;
  onKeyboardFocus: () => void;
  /** A first tap, which does not follow the link. */
  onTap: () => void;
}

export function OriginPin({ origin, isShown, onPoint, onKeyboardFocus, onTap }: Props): ReactNode {
  const isFirstTap = useRef(false);
  const lean = LEANS[origin.id] ?? 0;

  return (
    <Stem style={{ rotate: `${lean}deg` }}>
      <Head
        to={paths.origin(origin.id)}
        aria-label={origin.country}
        data-shown={isShown}
        style={{ rotate: `${-lean}deg` }}
        onPointerEnter={({ pointerType }) => onPoint(pointerType !== "touch")}
        onPointerLeave={() => onPoint(false)}
        onPointerDown={({ pointerType }) => {
          isFirstTap.current = pointerType === "touch" && !isShown;
        }}
        onFocus={({ currentTarget }) => {
          if (!currentTarget.matches(":focus-visible")) return;
          onKeyboardFocus();
          onPoint(true);
        }}
        onBlur={() => onPoint(false)}
        onClick={(event) => {
          if (!isFirstTap.current) return;
          isFirstTap.current = false;
          event.preventDefault();
          onTap();
        }}
      >
        <Flag code={origin.flagCode} />
      </Head>
    </Stem>
  );
}
