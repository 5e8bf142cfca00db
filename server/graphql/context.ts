import { initContextCache } from "@pothos/core";
import type { Caller } from "#server/modules/access/caller.ts";
import type { Services } from "#server/app/services.ts";
import type { Db } from "#server/platform/database/connection.ts";

export interface Context {
  readonly services: Services;
  readonly caller: Caller;
  /** For the Prisma plugin, which loads what a selection asks for. Resolvers use the services. */
  readonly db: Db;
  /** One instant for the whole operation, so that its fields agree on what is open. */
  readonly now: () => Date;
}

/** What an answer was made from, besides the code and its content. It decides what is cached. */
type Source = keyof Services | "database" | "clock" | "failure";

type ShopDependency = Parameters<Parameters<Services["shops"]["watched"]>[0]>[0];

export interface Sources {
  readonly kinds: Set<Source>;
  /** What was read of the shops. */
  readonly shops: Set<ShopDependency>;
}

export function noSources(): Sources {
  return { kinds: new Set(), shops: new Set() };
}

/** The shops, for an answer that notes what it has read of them. */
export function shopsFor(sources: Sources, { shops }: Services): Services["shops"] {
  return shops.watched((dependency) => sources.shops.add(dependency));
}

/** What whoever runs an operation gives it. */
export interface RequestScope {
  readonly caller: Caller;
  /** Gains each source that a resolver uses, so that none can be left undeclared. */
  readonly sources: Sources;
}

export function createContext(
  db: Db,
  services: Services,
  { caller, sources }: RequestScope,
): Context {
  const instant = new Date();
  return {
    // The Prisma plugin notes here what it has loaded, so that a copy of the context knows it too.
    ...initContextCache(),
    caller,
    // Holding the client counts for nothing. Taking a model from it, as every query must, counts.
    db: watched(db, () => sources.kinds.add("database")),
    services: watched({ ...services, shops: shopsFor(sources, services) }, (name) =>
      sources.kinds.add(name),
    ),
    now() {
      sources.kinds.add("clock");
      return instant;
    },
  };
}

function watched<Target extends object>(
  target: Target,
  onRead: (name: keyof Target) => void,
): Target {
  return new Proxy(target, {
    get(_, property) {
      const name = property as keyof Target;
      onRead(name);
      return target[name];
    },
  });
}
