import type { OriginId, Process } from "#server/domain/school/coffees.ts";

export interface OriginProse {
  readonly country: string;
  readonly region: string;
  /** Stands alone as a summary. */
  readonly description: string;
  readonly story: readonly [land: string, processing: string, cup: string];
  readonly acidity: string;
  readonly body: string;
  /** The plant varieties that the origin is known for. */
  readonly varieties: readonly string[];
  /** Advice for the origin's recommended method. */
  readonly brewTip: string;
  readonly alt: string;
}

export interface OriginsProse {
  readonly origins: Record<OriginId, OriginProse>;
  readonly processes: Record<Process, string>;
}
