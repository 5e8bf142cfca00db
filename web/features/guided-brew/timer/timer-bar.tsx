import { Box, chakra } from "@chakra-ui/react";
import type { ReactNode, Ref } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "#web/ui/button.ts";
import type { Progress } from "#web/features/guided-brew/brew.ts";
import { clockFace } from "#web/features/guided-brew/clock-face.ts";

interface Props {
  title: string;
  progress: Progress;
  openRef: Ref<HTMLButtonElement>;
  onOpen: () => void;
  children: ReactNode;
}

/** The timer, kept in sight at the foot of the recipe. */
export function TimerBar({ title, progress, openRef, onOpen, children }: Props): ReactNode {
  const { t } = useTranslation("brew");
  return (
    <Box
      position="fixed"
      zIndex="header"
      bottom={3}
      insetInline="max(.75rem, 50% - 14rem)"
      display="flex"
      alignItems="center"
      gap={3}
      padding={2}
      paddingLeft={5}
      bg="espresso"
      color="ink"
      colorScheme="dark"
      borderWidth="1px"
      borderRadius="full"
      boxShadow="float"
      _print={{ display: "none" }}
    >
      <chakra.p textStyle="subheading" fontVariantNumeric="tabular-nums">
        {clockFace(progress)}
      </chakra.p>
      <chakra.p flex="1" minWidth={0} truncate>
        {title}
      </chakra.p>
      <Button ref={openRef} size="sm" onClick={onOpen}>
        {t("timer.open")}
      </Button>
      {children}
    </Box>
  );
}
