import { CreateRecipeDocument } from "#tests/operations/brewing.generated.ts";
import { PublishRecipeDocument } from "#tests/operations/shared-recipes.generated.ts";
import type { Client } from "#tests/support/client.ts";

export const MADE_UP_RECIPE = {
  name: "Sunday cone",
  methodId: "pour-over",
  doseGrams: 15,
  waterGrams: 250,
  steps: [
    { title: "Bloom", seconds: 40, toGrams: 50 },
    { title: "Pour the rest", seconds: 50, toGrams: 250 },
    { title: "Let it drain" },
  ],
};

export function publish(author: Client, id: string, input = {}) {
  return author.run(PublishRecipeDocument, { input: { id, published: true, ...input } });
}

/** Writes a recipe and publishes it. Gives its id. */
export async function share(author: Client, recipe = {}, publication = {}): Promise<string> {
  const { id } = await author.run(CreateRecipeDocument, {
    input: { ...MADE_UP_RECIPE, ...recipe },
  });
  await publish(author, id, publication);
  return id;
}
