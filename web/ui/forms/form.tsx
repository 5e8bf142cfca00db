import type { HTMLChakraProps } from "@chakra-ui/react";
import {
  type ComponentProps,
  createContext,
  type ReactNode,
  use,
  useEffectEvent,
  useLayoutEffect,
  useRef,
} from "react";
import { isComposing } from "#web/lib/keyboard.ts";
import { Button } from "#web/ui/button.ts";
import { Notice } from "#web/ui/feedback/notice.ts";
import { styled } from "#web/ui/styled.tsx";
import type { FormState } from "./use-form.ts";

const FormContext = createContext<Pick<FormState<object>, "isBusy" | "failure">>({
  isBusy: false,
  failure: undefined,
});

interface Props<Values> extends Omit<HTMLChakraProps<"form">, "onSubmit"> {
  state: FormState<Values>;
}

/**
 * The element of a `useForm`. We validate it, in the page's language and not the browser's, and the
 * Enter that confirms a Chinese or Japanese word does not submit it.
 */
export function Form<Values>({ state, children, ...props }: Props<Values>): ReactNode {
  const element = useRef<HTMLFormElement>(null);
  const adopt = useEffectEvent((form: HTMLFormElement) => {
    const typed = typedBeforeHydration(form);
    if (typed.length > 0) state.set(Object.fromEntries(typed) as Partial<Values>);
  });
  useLayoutEffect(() => {
    if (element.current) adopt(element.current);
  }, []);

  async function submit(form: HTMLFormElement): Promise<void> {
    if (!(await state.submit())) requestAnimationFrame(() => showFirstError(form));
  }

  return (
    <styled.form
      ref={element}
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
        void submit(event.currentTarget);
      }}
      {...props}
    >
      <FormContext value={state}>{children}</FormContext>
    </styled.form>
  );
}

/** React does not hear of what was typed or autofilled into the server's HTML. */
function typedBeforeHydration(form: HTMLFormElement): [string, string | boolean][] {
  return [...form.querySelectorAll<HTMLInputElement>("input[name]:not([type=radio])")]
    .filter((input) =>
      input.type === "checkbox"
        ? input.checked !== input.defaultChecked
        : input.value !== "" && input.defaultValue === "",
    )
    .map(({ name, type, checked, value }) => [name, type === "checkbox" ? checked : value]);
}

function showFirstError(form: HTMLFormElement): void {
  for (const fold of form.querySelectorAll<HTMLDetailsElement>("details:has([role=alert])")) {
    fold.open = true;
  }
  form.querySelector<HTMLElement>("[data-conflicts], [aria-invalid=true]")?.focus();
}

/** Why the form was not accepted, unless its fields say so. */
export function FormFailure(): ReactNode {
  const { failure } = use(FormContext);
  if (!failure || failure.refusal?.issues.length) return null;
  return (
    <Notice role="alert" tone="bad">
      {failure.description}
    </Notice>
  );
}

export function SubmitButton({
  busyLabel,
  children,
  ...props
}: { busyLabel?: string } & ComponentProps<typeof Button>): ReactNode {
  const { isBusy } = use(FormContext);
  return (
    // A disabled button would drop the keyboard's focus.
    <Button type="submit" aria-disabled={isBusy || undefined} {...props}>
      {isBusy ? (busyLabel ?? children) : children}
    </Button>
  );
}
