import {
  CreateListDocument,
  DeleteListDocument,
  ListShopDocument,
  MoveListItemDocument,
  NoteListItemDocument,
  OwnListDocument,
  OwnListsDocument,
  UpdateListDocument,
} from "#tests/operations/lists.generated.ts";

/** What a member can do with their lists of cafés. */
export function listsOf(member) {
  const lists = {
    create: (input) => member.run(CreateListDocument, { input }),
    update: (id, input) => member.run(UpdateListDocument, { id, input }),
    remove: (id) => member.outcomeOf(DeleteListDocument, { id }),
    add: (listId, shopId, listed = true) =>
      member.run(ListShopDocument, { input: { listId, shopId, listed } }),
    note: (id, note, expectedRevision?) =>
      member.run(NoteListItemDocument, { id, input: { note, expectedRevision } }),
    move: (id, afterId?) => member.outcomeOf(MoveListItemDocument, { input: { id, afterId } }),
    read: async (id, locale?) => (await member.run(OwnListDocument, { id, locale })).shopList,
    all: async (locale?) => (await member.run(OwnListsDocument, { locale })).shopLists,

    /** A list with these cafés, each with its note if it has one. */
    async make(input, stops: [shopId: string, note?: string][]) {
      const { id } = await lists.create(input);
      for (const [shopId, note] of stops) {
        const { listItems } = await lists.add(id, shopId);
        if (note) await lists.note(listItems.find(({ list }) => list.id === id).id, note);
      }
      return lists.read(id);
    },
  };
  return lists;
}
