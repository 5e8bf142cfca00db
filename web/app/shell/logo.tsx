import type { ReactNode } from "react";
import { paths } from "#web/lib/paths.ts";
import { siteName } from "#web/lib/site-name.ts";
import { Link } from "#web/ui/link.tsx";
import { styled } from "#web/ui/styled.tsx";

/** What a phone's header has room for at full size, counted in bytes so that kanji weigh more. */
const SHORT_NAME_BYTES = 8;

export function Logo(): ReactNode {
  const name = siteName();
  const isShort = new TextEncoder().encode(name).length <= SHORT_NAME_BYTES;
  return (
    <Link to={paths.home} variant="plain" display="inline-flex" alignItems="center" gap={2}>
      <styled.img src="/favicon.svg" alt="" htmlWidth={28} htmlHeight={28} flexShrink={0} />
      <styled.span
        fontFamily="display"
        fontSize={isShort ? { base: "1.3rem", md: "1.5rem" } : { base: "sm", md: "lg" }}
        fontWeight="600"
        letterSpacing="-.02em"
        lineHeight="1.25"
        maxWidth="16rem"
        overflowWrap={isShort ? undefined : "anywhere"}
        lineClamp={2}
      >
        {name}
      </styled.span>
    </Link>
  );
}
