import type { HTMLChakraProps } from "@chakra-ui/react";
import { ImageOff } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { type PhotoSize, photoUrl } from "#server/domain/photos/photo.ts";
import { styled } from "#web/ui/styled.tsx";

interface Props extends Omit<HTMLChakraProps<"img">, "id" | "src"> {
  id: string;
  size: PhotoSize;
}

/** The browser keeps no copy of a member's photos, so with no network a mark stands in. */
export function PrivatePhoto({ id, size, alt, ...props }: Props): ReactNode {
  const [missingId, setMissingId] = useState<string>();
  useEffect(() => {
    const retry = (): void => setMissingId(undefined);
    addEventListener("online", retry);
    return () => removeEventListener("online", retry);
  }, []);

  if (missingId === id) {
    return (
      <styled.div
        role="img"
        aria-label={alt}
        display="grid"
        placeItems="center"
        color="muted"
        bg="sunken"
        {...props}
      >
        <ImageOff />
      </styled.div>
    );
  }
  return (
    <styled.img
      src={photoUrl(id, size)}
      alt={alt}
      loading="lazy"
      bg="sunken"
      onError={() => setMissingId(id)}
      {...props}
    />
  );
}
