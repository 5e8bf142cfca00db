import type { HTMLChakraProps } from "@chakra-ui/react";
import { LinkifyIt } from "linkify-it";
import { Fragment, type ReactNode } from "react";
import { ExternalLink } from "#web/ui/link.tsx";
import { styled } from "#web/ui/styled.tsx";

const links = new LinkifyIt({ fuzzyLink: false, fuzzyEmail: false })
  .add("ftp:", null)
  .add("mailto:", null)
  .add("//", null);

interface Props extends Omit<HTMLChakraProps<"p">, "children"> {
  text: string;
  /** The tag that the server gave the text. */
  lang: string | undefined;
}

/** What a member has written for others. It stays text, but for its web addresses. */
export function MemberText({ text, ...props }: Props): ReactNode {
  const found = links.match(text) ?? [];
  return (
    <styled.p dir="auto" whiteSpace="pre-line" overflowWrap="anywhere" {...props}>
      {found.map(({ index, raw, url }, nth) => (
        <Fragment key={index}>
          {text.slice(found[nth - 1]?.lastIndex ?? 0, index)}
          <ExternalLink
            href={url}
            rel="ugc nofollow noreferrer"
            position="relative"
            zIndex="raised"
          >
            {raw}
          </ExternalLink>
        </Fragment>
      ))}
      {text.slice(found.at(-1)?.lastIndex ?? 0)}
    </styled.p>
  );
}
