import type { BoxProps } from "@chakra-ui/react";
import { LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Box } from "#web/ui/styled.tsx";

export function Loading({ label, ...props }: BoxProps & { label?: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <Box
      role="status"
      data-needs-app
      display="flex"
      alignItems="center"
      justifyContent="center"
      gap={2}
      padding={6}
      color="muted"
      css={{ "& svg": { animation: "spin 1s linear infinite" } }}
      {...props}
    >
      <LoaderCircle />
      {label ?? t("status.loading")}
    </Box>
  );
}
