import { builder } from "#server/graphql/builder.ts";
import { DeletedType } from "#server/graphql/common.ts";
import { orUserError } from "#server/graphql/errors.ts";
import { PASSWORD } from "#server/modules/accounts/credentials/schema.ts";

const DeleteAccountInput = builder.inputType("DeleteAccountInput", {
  description: "Proof that it is the member who asks.",
  fields: (t) => ({ password: t.string(PASSWORD) }),
});

builder.mutationFields((t) => ({
  deleteAccount: t.field({
    type: DeletedType,
    errors: orUserError,
    description: "Deletes the account with its diary, photos, comments and ratings, for good.",
    args: { input: t.arg({ type: DeleteAccountInput, required: true, description: "The proof." }) },
    resolve: (_, { input }, { services, caller }) =>
      services.accountDeletion.remove(caller, input.password),
  }),
}));
