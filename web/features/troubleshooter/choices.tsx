import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { BREW_METHODS } from "#server/domain/school/recipes.ts";
import { FAULTS, PACES } from "#server/domain/school/troubleshooting.ts";
import { paths } from "#web/lib/paths.ts";
import { Illustration } from "#web/ui/illustration.tsx";
import { Column } from "#web/ui/layout.ts";
import { LocalLink } from "#web/ui/link.tsx";
import { Box, styled } from "#web/ui/styled.tsx";
import type { Diagnosis } from "./diagnosis.ts";

/** A real link, so that choosing works without JavaScript. */
const ChoiceLink = styled(
  LocalLink,
  {
    base: {
      position: "relative",
      display: "block",
      height: "full",
      overflow: "clip",
      bg: "surface",
      borderWidth: "1px",
      borderRadius: "md",
      transition: "border-color .15s",
      _hover: { borderColor: "ink" },
      "&[aria-current=true]": {
        bg: "accentSoft",
        borderColor: "accent",
        boxShadow: "0 0 0 1px {colors.accent}",
      },
    },
  },
  { defaultProps: { replace: true, preventScrollReset: true } },
);

export function MethodChoices({ prose, method: chosen, fault, pace }: Diagnosis): ReactNode {
  return (
    <Question number={1} title={prose.headings.method}>
      <Box
        as="ul"
        display="grid"
        gridTemplateColumns={{
          base: "repeat(2, minmax(0, 1fr))",
          sm: "repeat(3, minmax(0, 1fr))",
          lg: "repeat(6, minmax(0, 1fr))",
        }}
        gap={{ base: 2, lg: 4 }}
      >
        {BREW_METHODS.map((method) => (
          <li key={method}>
            <ChoiceLink
              to={paths.remedy({ method, fault, pace: method === chosen ? pace : undefined })}
              aria-current={method === chosen}
            >
              <Illustration
                name={`methods/${method}`}
                alt=""
                loading="eager"
                aspectRatio={{ base: "16 / 9", lg: "4 / 3" }}
              />
              <Box
                padding={2}
                textAlign="center"
                fontSize={{ base: "sm", lg: "md" }}
                fontWeight="600"
                lineHeight="1.25"
              >
                {prose.methods[method]}
              </Box>
              {method === chosen && <Tick />}
            </ChoiceLink>
          </li>
        ))}
      </Box>
    </Question>
  );
}

export function FaultChoices({ prose, method, fault: chosen, pace }: Diagnosis): ReactNode {
  return (
    <Question number={2} title={prose.headings.fault}>
      <Column as="ul" gap={2}>
        {FAULTS.map((fault) => (
          <li key={fault}>
            <ChoiceLink
              to={paths.remedy({ method, fault, pace })}
              aria-current={fault === chosen}
              paddingBlock={3}
              paddingInline={5}
            >
              <Box textStyle="subheading">{prose.faults[fault].name}</Box>
              <Box fontSize="sm" color="muted">
                {prose.faults[fault].signs}
              </Box>
              {fault === chosen && <Tick />}
            </ChoiceLink>
          </li>
        ))}
      </Column>
    </Question>
  );
}

export function PaceChoices({ prose, method, fault, pace: chosen }: Diagnosis): ReactNode {
  const { t } = useTranslation("troubleshooter");
  return (
    <Question number={3} title={prose.headings.pace}>
      <Box
        as="ul"
        display="grid"
        gridTemplateColumns={{ base: "minmax(0, 1fr)", lg: "repeat(3, minmax(0, 1fr))" }}
        gap={2}
      >
        {PACES.map((pace) => (
          <li key={pace}>
            <ChoiceLink
              to={paths.remedy({ method, fault, pace })}
              aria-current={pace === chosen}
              paddingBlock={3}
              paddingInlineStart={{ base: 5, lg: 3 }}
              paddingInlineEnd={8}
              fontSize="sm"
              fontWeight="600"
            >
              {prose.paces[pace]}
              {pace === chosen && <Tick />}
            </ChoiceLink>
          </li>
        ))}
      </Box>
      <styled.p fontSize="sm" color="muted">
        {t("paceHint")}
      </styled.p>
    </Question>
  );
}

interface QuestionProps {
  number: number;
  title: string;
  children: ReactNode;
}

function Question({ number, title, children }: QuestionProps): ReactNode {
  return (
    <Column as="section" _print={{ display: "none" }}>
      <styled.h2 textStyle="heading">
        <styled.span aria-hidden color="accent" marginRight={3}>
          {number}
        </styled.span>
        {title}
      </styled.h2>
      {children}
    </Column>
  );
}

function Tick(): ReactNode {
  return (
    <Box
      position="absolute"
      top={2}
      right={2}
      padding={1}
      fontSize="xs"
      bg="accent"
      color="onAccent"
      borderRadius="full"
    >
      <Check strokeWidth={3} />
    </Box>
  );
}
