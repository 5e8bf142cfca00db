/** Apart from the form, so that the home page fetches Apollo only when someone subscribes. */
import { apollo } from "#web/lib/api/apollo.tsx";
import type { SubscribeToNewsletterInput } from "#web/lib/api/schema.generated.ts";
import {
  SubscribeToNewsletterDocument,
  type SubscribeToNewsletterMutation,
} from "./subscribe.generated.ts";

export function subscribe(
  input: SubscribeToNewsletterInput,
): Promise<{ data?: SubscribeToNewsletterMutation }> {
  return apollo.mutate({ mutation: SubscribeToNewsletterDocument, variables: { input } });
}
