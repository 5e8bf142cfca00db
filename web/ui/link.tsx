import type { ComponentProps, ReactNode } from "react";
import { Link as RouterLink } from "react-router-dom";
import { localize } from "#server/domain/locales.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { styled } from "./styled.tsx";

/** The router's link, to the address in the page's language. It has no style. */
export function LocalLink({
  to,
  ...props
}: Omit<ComponentProps<typeof RouterLink>, "to"> & { to: string }): ReactNode {
  const needsApp = props.onClick !== undefined || props.state != null;
  return (
    <RouterLink to={localize(to, useLocale())} data-needs-app={needsApp || undefined} {...props} />
  );
}

const underlined = {
  color: "accent",
  textDecoration: "underline",
  textDecorationThickness: "1px",
  textUnderlineOffset: ".2em",
  _hover: { color: "accentStrong" },
};

export const Link = styled(LocalLink, {
  variants: {
    variant: {
      text: underlined,
      plain: { _hover: { color: "accent" } },
      /** Makes the whole of the nearest Card clickable. */
      card: {
        _hover: { color: "accent" },
        _after: { content: '""', position: "absolute", inset: 0 },
      },
    },
  },
  defaultVariants: { variant: "text" },
});

export const ExternalLink = styled(
  "a",
  { base: underlined },
  { defaultProps: { target: "_blank", rel: "noreferrer" } },
);
