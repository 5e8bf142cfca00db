import type { HTMLChakraProps } from "@chakra-ui/react";
import type { ReactNode } from "react";
import { styled } from "./styled.tsx";

const FALLBACK = "/coffee-beans.svg";

interface Props extends Omit<HTMLChakraProps<"img">, "src"> {
  /** A file under /illustrations, such as `methods/siphon`. */
  name: string;
  alt: string;
  /** For the image at the top of a page, which should not wait. */
  priority?: boolean;
}

/** 4:3 unless told otherwise. None survives a crop wider than 16:9. */
export function Illustration({ name, priority = false, ...props }: Props): ReactNode {
  return (
    <styled.img
      src={`/illustrations/${name}.svg`}
      htmlWidth={800}
      htmlHeight={600}
      loading={priority ? "eager" : "lazy"}
      fetchPriority={priority ? "high" : undefined}
      ref={fallBackIfBroken}
      onError={(event) => fallBack(event.currentTarget)}
      width="full"
      height="auto"
      aspectRatio="4 / 3"
      objectFit="cover"
      bg="sunken"
      {...props}
    />
  );
}

/** An image can fail before the page is hydrated, when no handler is listening yet. */
function fallBackIfBroken(image: HTMLImageElement | null): void {
  if (image?.complete && image.currentSrc !== "") image.decode().catch(() => fallBack(image));
}

function fallBack(image: HTMLImageElement): void {
  if (!image.src.endsWith(FALLBACK)) image.src = FALLBACK;
}
