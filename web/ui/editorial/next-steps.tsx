import { chakra } from "@chakra-ui/react";
import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { Spread } from "./elements.ts";
import { Band, Column, Container } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";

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
            <chakra.h2 textStyle="title">{title}</chakra.h2>
            <chakra.p textStyle="lead">{text}</chakra.p>
          </Column>
          <chakra.ul borderBottomWidth="1px">
            {links.map(({ to, label }) => (
              <chakra.li key={to} borderTopWidth="1px">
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
              </chakra.li>
            ))}
          </chakra.ul>
        </Spread>
      </Container>
    </Band>
  );
}
