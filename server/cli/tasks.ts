/**
 * What commands ask of the database. A task takes and returns JSON, so it runs alike in the
 * command's own process and in a server's.
 */
import { z } from "zod";
import type { Services } from "#server/app/services.ts";
import type { City } from "#server/domain/cafes/cities/cities.ts";
import type { CityRecord } from "#server/modules/cafes/city-editing/service.ts";
import { listingSchema } from "#server/modules/cafes/import/listing.ts";
import { OperatorError } from "#server/platform/operator-error.ts";
import type { Memory } from "#server/platform/tables/choices.ts";
import { UserError } from "#server/platform/user-error.ts";

interface Task<Input, Output> {
  readonly input: z.ZodType<unknown, Input>;
  readonly perform: (services: Services, input: unknown) => Promise<Output>;
}

function task<Input, Output>(
  input: z.ZodType<Input, Input>,
  run: (services: Services, input: Input) => Promise<Output>,
): Task<Input, Output> {
  return { input, perform: (services, given) => run(services, input.parse(given)) };
}

function toLine({ city, completeness }: CityRecord): City & { shopCount: number } {
  return { ...city, shopCount: completeness.shops };
}

const TASKS = {
  backUp: task(z.object({ path: z.string() }), (services, { path }) =>
    services.backup.backUp(path),
  ),
  restore: task(
    z.object({ path: z.string(), force: z.boolean(), signOut: z.boolean() }),
    (services, { path, ...options }) => services.backup.restore(path, options),
  ),
  setAdmin: task(z.object({ email: z.string(), isAdmin: z.boolean() }), (services, input) =>
    services.roles.changeByCommand(input.email, { role: "ADMIN", isGranted: input.isAdmin }),
  ),
  setModerator: task(z.object({ email: z.string(), isGranted: z.boolean() }), (services, input) =>
    services.roles.changeByCommand(input.email, { role: "MODERATOR", isGranted: input.isGranted }),
  ),
  countAdmins: task(z.object({}), (services) => services.roles.countAdmins()),
  listCities: task(z.object({}), async (services) =>
    (await services.cityEditing.records("command")).map(toLine),
  ),
  addCity: task(
    z.object({
      name: z.string(),
      countryCode: z.string(),
      id: z.string().optional(),
      box: z.tuple([z.number(), z.number(), z.number(), z.number()]).readonly().optional(),
      isHidden: z.boolean().optional(),
    }),
    async (services, input) => toLine(await services.cityEditing.add("command", input)),
  ),
  setCityHidden: task(
    z.object({ id: z.string(), isHidden: z.boolean() }),
    async (services, input) => toLine(await services.cityEditing.edit("command", input)),
  ),
  importShops: task(
    z.object({
      cityId: z.string(),
      listings: z.array(listingSchema),
      isComplete: z.boolean().optional(),
      dryRun: z.boolean().optional(),
      memory: z.custom<Memory>().optional(),
    }),
    (services, request) => services.shopImport.run(request),
  ),
  // One task, since each opens the database anew when no server runs.
  prepareShopImport: task(z.object({}), async (services) => ({
    cities: (await services.cityEditing.records("command")).map(toLine),
    memories: await services.shopImport.memories(),
  })),
  listShopImports: task(z.object({}), async (services) =>
    (await services.shopImportUndo.list("command")).map(({ createdAt, ...one }) => ({
      ...one,
      createdAt: createdAt.toISOString(),
    })),
  ),
  undoShopImport: task(z.object({ id: z.string() }), (services, { id }) =>
    services.shopImportUndo.undo("command", id),
  ),
};

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = z.input<(typeof TASKS)[Name]["input"]>;
export type TaskOutput<Name extends TaskName> = Awaited<
  ReturnType<(typeof TASKS)[Name]["perform"]>
>;

export async function performTask(
  services: Services,
  name: string,
  input: unknown,
): Promise<unknown> {
  if (!Object.hasOwn(TASKS, name)) {
    throw new OperatorError("The running server is older than this command. Restart it first.");
  }
  try {
    return await TASKS[name as TaskName].perform(services, input);
  } catch (error) {
    throw error instanceof UserError ? new OperatorError(error.message) : error;
  }
}
