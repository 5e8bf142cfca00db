import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import sharp from "sharp";
import { SignUpDocument } from "#tests/operations/accounts.generated.ts";
import {
  BrewsDocument,
  CreateGearDocument,
  CreateRecipeDocument,
  DeleteGearDocument,
  DeleteRecipeDocument,
  DiaryChangesDocument,
  UpdateGearDocument,
  UpdateRecipeDocument,
} from "#tests/operations/brewing.generated.ts";
import {
  CreateBagDocument,
  CreateDiaryEntryDocument,
  DeleteBagDocument,
  DeleteDiaryEntryDocument,
  EntryTitlesDocument,
  PhotoQuotaDocument,
  UpdateBagDocument,
  UpdateDiaryEntryDocument,
} from "#tests/operations/diary.generated.ts";
import type { Client } from "#tests/support/client.ts";
import type { Site } from "#tests/support/site.ts";

/** A client with the diary's operations. */
export function withDiary(client: Client) {
  return {
    ...client,
    entries: {
      create: (input) => client.run(CreateDiaryEntryDocument, { input }),
      update: (id: string, input) => client.run(UpdateDiaryEntryDocument, { id, input }),
      remove: (id: string) => client.run(DeleteDiaryEntryDocument, { id }),
    },
    bags: {
      create: (input) => client.run(CreateBagDocument, { input }),
      update: (id: string, input) => client.run(UpdateBagDocument, { id, input }),
      remove: (id: string) => client.run(DeleteBagDocument, { id }),
    },
    gear: {
      create: (input) => client.run(CreateGearDocument, { input }),
      update: (id: string, input) => client.run(UpdateGearDocument, { id, input }),
      remove: (id: string) => client.run(DeleteGearDocument, { id }),
    },
    recipes: {
      create: (input) => client.run(CreateRecipeDocument, { input }),
      update: (id: string, input) => client.run(UpdateRecipeDocument, { id, input }),
      remove: (id: string, expectedRevision?: number) =>
        client.run(DeleteRecipeDocument, { id, expectedRevision }),
    },
    brews: async () => (await client.run(BrewsDocument)).diaryEntries.nodes,
    quota: async () => (await client.run(PhotoQuotaDocument)).photoQuota,

    async titles(filter = {}) {
      const { diaryEntries } = await client.run(EntryTitlesDocument, { filter });
      return diaryEntries.nodes.map(({ title }) => title);
    },

    async upload(bytes: Uint8Array, headers = {}) {
      const body = new FormData();
      body.set("file", new Blob([new Uint8Array(bytes)], { type: "image/jpeg" }), "cup.jpg");
      const response = await client.request("/api/photos", { method: "POST", body, headers });
      return { status: response.status, ...(await response.json()) };
    },
  };
}

export async function diarist(site: Site, timezone = "UTC") {
  const client = site.visitor();
  const email = `${crypto.randomUUID()}@example.com`;
  await client.run(SignUpDocument, { input: { email, password: "a long test phrase", timezone } });
  return withDiary(client);
}

/** Keeps a copy of a diary, as an integrator would. Reading gives the names of what came. */
export function feedReader(client: Client, first?: number) {
  const copy = new Map();
  let after: string | undefined;

  async function readPage() {
    const { nodes, pageInfo } = (await client.run(DiaryChangesDocument, { after, first }))
      .diaryChanges;
    after = pageInfo.endCursor;
    const names = nodes.map(({ id, isDeleted, entry, bag, gear, recipe }) => {
      if (isDeleted) copy.delete(id);
      else copy.set(id, entry ?? bag ?? gear ?? recipe);
      return copy.get(id)?.name ?? "deleted";
    });
    return { names, hasNextPage: pageInfo.hasNextPage };
  }

  async function readAll() {
    const { names, hasNextPage } = await readPage();
    return hasNextPage ? [...names, ...(await readAll())] : names;
  }

  return { copy, readPage, readAll };
}

export function picture(width = 80, height = 40) {
  return sharp({ create: { width, height, channels: 3, background: "saddlebrown" } });
}

/** The names of a photo's files in the site's storage. */
export function filesOf(site: Site, photoId: string) {
  return readdirSync(join(site.env.DATA_DIR, "files"), { recursive: true, encoding: "utf8" })
    .map((path) => basename(path))
    .filter((name) => name.startsWith(photoId));
}
