import type { HTMLChakraProps } from "@chakra-ui/react";
import type { ReactNode } from "react";
import { Illustration } from "#web/ui/illustration.tsx";
import { styled } from "#web/ui/styled.tsx";

const ROUND = {
  aspectRatio: "1",
  borderRadius: "full",
  flexShrink: 0,
  objectFit: "cover",
} as const;

/** A member's picture, or a drawing in its place. Their name always stands beside it. */
export function Portrait({
  url,
  width,
}: { url: string | null } & Pick<HTMLChakraProps<"img">, "width">): ReactNode {
  return url ? (
    <styled.img src={url} alt="" width={width} bg="sunken" {...ROUND} />
  ) : (
    <Illustration name="methods/milk-drink" alt="" width={width} {...ROUND} />
  );
}
