import { ShopChangesDocument } from "#tests/operations/cafes.generated.ts";
import { addressOf, type Client } from "#tests/support/client.ts";

/** Follows the changes as the manual says. Each call gives those that are new. */
export function follow(client: Client, variables: object = {}) {
  let after = null;
  return async () => {
    const changes = [];
    for (let isDone = false; !isDone;) {
      const address = addressOf(ShopChangesDocument, { ...variables, after });
      const { data, errors } = await (await client.request(address)).json();
      if (errors) throw new Error(errors[0].extensions.code);
      const { nodes, pageInfo } = data.shopChanges;
      changes.push(...nodes);
      after = pageInfo.endCursor ?? after;
      isDone = !pageInfo.hasNextPage;
    }
    return changes;
  };
}
