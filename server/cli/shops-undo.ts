import { Command } from "commander";
import { UNDO_DAYS } from "#server/domain/cafes/import.ts";
import { readConfig } from "#server/platform/config.ts";
import { runTask } from "./run-task.ts";

interface Options {
  readonly json?: boolean;
}

export function shopsImportsCommand(): Command {
  return new Command("imports")
    .description(`list the files imported in the last ${UNDO_DAYS} days, newest first`)
    .option("--json", "print the list as JSON")
    .action(list);
}

export function shopsUndoCommand(): Command {
  return new Command("undo")
    .description("take back an import, but for what has been used or changed since")
    .argument("<id>", "the import, as `beanbelt shops imports` has it")
    .option("--json", "print the outcome as JSON")
    .action(undo);
}

async function list({ json }: Options): Promise<void> {
  const imports = await runTask(readConfig(), "listShopImports", {});
  const width = Math.max(...imports.map(({ cityId }) => cityId.length));
  const lines = imports.map(({ id, createdAt, cityId, added, updated, unchanged, undoing }) =>
    [
      id,
      `${createdAt.slice(0, 16).replace("T", " ")} UTC`,
      cityId.padEnd(width),
      `${added} added, ${updated} updated, ${unchanged} unchanged${undoing ? " (undone)" : ""}`,
    ].join("  "),
  );
  const text = lines.join("\n") || `No file has been imported in the last ${UNDO_DAYS} days.`;
  console.log(json ? JSON.stringify(imports) : text);
}

async function undo(id: string, { json }: Options): Promise<void> {
  const undoing = await runTask(readConfig(), "undoShopImport", { id });
  const { removed, restored, kept, keptShopIds } = undoing;
  const lines = [
    `Import ${id} is undone: ${removed} removed, ${restored} restored, ${kept} kept.`,
    ...keptShopIds.map((shopId) => `  Kept, since it has been used: /shop/${shopId}`),
    ...(kept > keptShopIds.length ? [`  and ${kept - keptShopIds.length} more`] : []),
  ];
  console.log(json ? JSON.stringify(undoing) : lines.join("\n"));
}
