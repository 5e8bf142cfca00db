import { sharedState } from "#web/lib/shared-state.ts";

interface LoggedEntry {
  readonly shopId: string | undefined;
  readonly recipeId: string | null;
}

/** What the diary's form has just added: a café then asks its questions, and a timer ends. */
export const loggedEntry = sharedState<LoggedEntry | null>(null);
