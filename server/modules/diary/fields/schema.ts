/**
 * Makes GraphQL fields from a table of fields. Pothos types one field at a time, and cannot follow a
 * loop over a table: hence the casts, which schema.graphql keeps honest.
 */
import type { FieldMap, GenericFieldRef, InputObjectRef } from "@pothos/core";
import {
  type Draft,
  type Field,
  type FieldKind,
  type FieldTable,
  withoutKinds,
} from "#server/domain/diary/fields.ts";
import { builder } from "#server/graphql/builder.ts";
import { EXPECTED_REVISION, IDEMPOTENCY_KEY } from "#server/graphql/writes.ts";
import type { Keyed } from "#server/platform/writes/idempotency.ts";
import type { Expecting } from "#server/platform/writes/revision.ts";

type Types = typeof builder.$inferSchemaTypes;
type Scalar = keyof Types["Scalars"];

const TYPES: Record<FieldKind, Scalar | [Scalar]> = {
  text: "String",
  integer: "Int",
  number: "Float",
  boolean: "Boolean",
  choice: "ID",
  choices: ["ID"],
  day: "Date",
  instant: "DateTime",
  link: "ID",
  links: ["ID"],
};

/** Ids, as a description lists them. */
export function listed(ids: readonly string[]): string {
  return ids.map((id) => `\`${id}\``).join(", ");
}

function limitsOf(field: Field): string {
  switch (field.kind) {
    case "text":
      return `At most ${field.maxLength} characters.`;
    case "integer":
    case "number":
      return `From ${field.range.join(" to ")}.`;
    case "boolean":
      return "Null is false.";
    case "choice":
      return `One of ${listed(field.options)}.`;
    case "choices":
      return `Any of ${listed(field.options)}.`;
    case "day":
    case "instant":
      return `In the years ${field.years.join(" to ")}.`;
    case "link":
      return "An id.";
    case "links":
      return `Up to ${field.maxCount} ids.`;
  }
}

function isRequired(field: Field): boolean {
  return field.kind === "text" && field.required === true;
}

/** An output field for each column. Links are left to their type, which shows the linked rows. */
export function exposeFields(
  t: { expose: (name: never, options: never) => GenericFieldRef },
  table: FieldTable,
): FieldMap {
  const fields = Object.entries<Field>(withoutKinds(table, "link", "links")).map(
    ([name, field]) => {
      const options = {
        type: TYPES[field.kind],
        nullable: !isRequired(field) && field.kind !== "boolean" && field.kind !== "choices",
        description:
          field.description ??
          (field.kind === "text" ? "In the member's own words." : limitsOf(field)),
      };
      return [name, t.expose(name as never, options as never)] as const;
    },
  );
  return Object.fromEntries(fields);
}

/** An input type that holds a draft. One that creates takes a key, and one that updates a revision. */
export function draftInput<Table extends FieldTable>(
  name: string,
  { table, description, isNew }: { table: Table; description: string; isNew: boolean },
): InputObjectRef<Types, Draft<Table> & Keyed & Expecting> {
  return builder.inputType(name, {
    description,
    fields: (t) => ({
      ...Object.fromEntries(
        Object.entries(table).map(([fieldName, field]) => [
          fieldName,
          t.field({
            type: TYPES[field.kind],
            required: isNew && isRequired(field),
            description: field.inputDescription ?? limitsOf(field),
          }),
        ]),
      ),
      ...(isNew
        ? { idempotencyKey: t.string(IDEMPOTENCY_KEY) }
        : { expectedRevision: t.int(EXPECTED_REVISION) }),
    }),
  });
}
