import { type ChangeEvent, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import type { FieldError, FieldErrorCode } from "#server/domain/validation.ts";
import type { Failure, Outcome } from "#web/lib/api/outcome.ts";

/** By the field's path, joined with dots, whether the form found them or the server did. */
type FieldErrors = Partial<Record<string, FieldErrorCode>>;

/** The figures that an error's text names. */
interface Limits {
  readonly min?: number;
  readonly max?: number;
}

type FormStore<Values> = Pick<FormState<Values>, "values" | "set">;

type Options<Values, Result> = (
  | { readonly initial: Values }
  /** For values that outlive the form, such as those of a `useDraft`. */
  | { readonly store: FormStore<Values> }
) & {
  /** The rules of server/domain, which the mutation applies too. */
  readonly check?: (values: Values) => readonly FieldError[];
  /** "change" shows errors while typing, except that a field is still empty. */
  readonly checkOn?: "submit" | "change";
  readonly onInvalid?: (errors: FieldErrors) => void;
  readonly submit: (values: Values) => Promise<Outcome<Result>>;
  readonly onSuccess?: (result: Result) => void;
  readonly onFailure?: (failure: Failure) => void;
};

export interface FieldProps {
  readonly name: string;
  readonly value: string;
  readonly onChange: (event: ChangeEvent<{ value: string }>) => void;
  readonly error: string | undefined;
}

type TextName<Values> = {
  [Name in keyof Values & string]: Values[Name] extends string ? Name : never;
}[keyof Values & string];

export interface FormState<Values> {
  readonly values: Values;
  readonly set: (changes: Partial<Values>) => void;
  readonly errors: FieldErrors;
  /** A field's error in words. */
  readonly errorOf: (path: string, limits?: Limits) => string | undefined;
  /** The props of the `TextField`, `TextAreaField` or `SelectField` that edits one value. */
  readonly field: (name: TextName<Values>, limits?: Limits) => FieldProps;
  /** Whether the values pass `check` as they stand. */
  readonly isValid: boolean;
  readonly isBusy: boolean;
  /** Why the last try failed. */
  readonly failure: Failure | undefined;
  /** Checks and sends, unless it is sending already. Gives whether it worked. */
  readonly submit: () => Promise<boolean>;
  /** Forgets what the last try found. */
  readonly clearErrors: () => void;
}

/** The state of every form. Render it with `Form`. */
export function useForm<Values extends object, Result>(
  options: Options<Values, Result>,
): FormState<Values> {
  const { t } = useTranslation();
  const [own, setOwn] = useState(() =>
    "initial" in options ? options.initial : options.store.values,
  );
  const { values, set }: FormStore<Values> =
    "store" in options
      ? options.store
      : { values: own, set: (changes) => setOwn((old) => ({ ...old, ...changes })) };
  const [lastTry, setLastTry] = useState<{ errors?: FieldErrors; failure?: Failure }>({});
  const [isBusy, setBusy] = useState(false);
  // State would be too late for a second submit in the same frame.
  const isSending = useRef(false);

  const found = options.check?.(values) ?? [];
  const live = options.checkOn === "change" ? found.filter(({ code }) => code !== "REQUIRED") : [];
  const errors = { ...lastTry.errors, ...byPath(live) };

  async function submit(): Promise<boolean> {
    if (isSending.current) return false;
    setLastTry({ errors: options.checkOn === "change" ? {} : byPath(found) });
    if (found.length > 0) {
      options.onInvalid?.(byPath(found));
      return false;
    }

    isSending.current = true;
    setBusy(true);
    const outcome = await options.submit(values).finally(() => {
      isSending.current = false;
      setBusy(false);
    });
    if (outcome.ok) {
      options.onSuccess?.(outcome.result);
    } else {
      setLastTry({ errors: byPath(outcome.refusal?.issues ?? []), failure: outcome });
      options.onFailure?.(outcome);
    }
    return outcome.ok;
  }

  function errorOf(path: string, limits?: Limits): string | undefined {
    const code = errors[path];
    return code && t(`fieldErrors.${code}`, { ...limits });
  }

  return {
    values,
    set,
    errors,
    errorOf,
    field: (name, limits) => ({
      name,
      value: values[name] as string,
      onChange: ({ currentTarget }) => set({ [name]: currentTarget.value } as Partial<Values>),
      error: errorOf(name, limits),
    }),
    isValid: found.length === 0,
    isBusy,
    failure: lastTry.failure,
    submit,
    clearErrors: () => setLastTry({}),
  };
}

function byPath(errors: readonly { path: readonly string[]; code: string }[]): FieldErrors {
  return Object.fromEntries(
    errors.map(({ path, code }) => [path.join("."), code as FieldErrorCode]),
  );
}
