import { Coffee } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import type { ShopSummary } from "#web/features/cafes/listing/shop-summary.ts";
import { styled } from "#web/ui/styled.tsx";
import { markerColor } from "./marker-color.ts";

export const Pin = styled(
  "button",
  {
    base: {
      display: "grid",
      placeItems: "center",
      width: 8,
      height: 8,
      border: "2px solid #fffcf6",
      borderRadius: "full",
      boxShadow: "0 0 0 1px #2b1d1699, 0 2px 6px #2b1d1666",
      fontSize: "xs",
      fontWeight: "700",
      lineHeight: "1",
      transition: "scale .15s",
      _hover: { scale: "1.15" },
      _expanded: { scale: "1.25", borderColor: "accent" },
    },
  },
  { defaultProps: { type: "button" } },
);

export function ShopPin({
  shop,
  ...props
}: { shop: ShopSummary } & ComponentProps<typeof Pin>): ReactNode {
  const { fill, ink } = markerColor(shop);
  return (
    <Pin aria-label={shop.name} style={{ background: fill, color: ink }} {...props}>
      <Coffee />
    </Pin>
  );
}
