import type * as Types from '#web/lib/api/schema.generated.ts';

import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type BagOptionsQueryVariables = Types.Exact<{ [key: string]: never; }>;


export type BagOptionsQuery = { readonly viewer: { readonly __typename: 'Viewer', readonly bags: { readonly __typename: 'BagConnection', readonly nodes: ReadonlyArray<{ readonly __typename: 'Bag', readonly id: string, readonly name: string, readonly roaster: string | null, readonly finished: boolean }> } } | null };


export const BagOptionsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"BagOptions"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"viewer"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"bags"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"500"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"roaster"}},{"kind":"Field","name":{"kind":"Name","value":"finished"}}]}}]}}]}}]}}]} as unknown as DocumentNode<BagOptionsQuery, BagOptionsQueryVariables>;