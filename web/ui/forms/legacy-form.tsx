import { chakra, type HTMLChakraProps } from "@chakra-ui/react";
import type { ReactNode } from "react";
import { isComposing } from "#web/lib/keyboard.ts";

interface Props extends Omit<HTMLChakraProps<"form">, "onSubmit"> {
  onSubmit: (form: HTMLFormElement) => unknown;
}

/**
 * A form that we validate, in the page's language and not the browser's, and that the Enter which
 * confirms a Chinese or Japanese word does not submit.
 */
export function Form({ onSubmit, ...props }: Props): ReactNode {
  return (
    <chakra.form
      noValidate
      // Should it be sent before the page's script has loaded, its values stay out of the URL.
      method="dialog"
      display="flex"
      flexDirection="column"
      gap={4}
      onKeyDown={(event) => {
        const isInLine = event.target instanceof HTMLInputElement;
        if (isInLine && event.key === "Enter" && isComposing(event)) event.preventDefault();
      }}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(event.currentTarget);
      }}
      {...props}
    />
  );
}
