import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { Spread } from "./elements.ts";
import { Band, Column, Container } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { styled } from "#web/ui/styled.tsx";

interface Props {
  title: string;
  text: string;
  links: readonly { to: string; label: string }[];
}

/** The end of a page, which leads on to others. */
export function NextSteps({ title, text, links }: Props): ReactNode {
  return (
    <Band _print={{ display: "none" }}>
      <Container>
        <Spread wide="first" alignItems="center">
          <Column gap={3}>
            <styled.h2 textStyle="title">{title}</styled.h2>
            <styled.p textStyle="lead">{text}</styled.p>
          </Column>
          <styled.ul borderBottomWidth="1px">
            {links.map(({ to, label }) => (
              <styled.li key={to} borderTopWidth="1px">
                <Link
                  to={to}
                  variant="plain"
                  display="flex"
                  alignItems="center"
                  justifyContent="space-between"
                  paddingBlock={4}
                  textStyle="heading"
                >
                  {label}
                  <ArrowRight />
                </Link>
              </styled.li>
            ))}
          </styled.ul>
        </Spread>
      </Container>
    </Band>
  );
}
