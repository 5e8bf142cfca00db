import { styled } from "#web/ui/styled.tsx";

/** A picture above words and buttons that the thumb reaches, or beside them on a wide screen. */
export const TimerSpread = styled("div", {
  base: {
    flex: "1",
    display: "grid",
    gridTemplate: "1fr auto / minmax(0, 1fr)",
    alignItems: "center",
    gap: 5,
    "@media (min-width: 40rem) and (orientation: landscape)": {
      gridTemplate: "1fr / repeat(2, minmax(0, 1fr))",
      gap: 14,
    },
  },
});
