import type * as Types from '#web/lib/api/schema.generated.ts';

import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type BacklogQueryVariables = Types.Exact<{ [key: string]: never; }>;


export type BacklogQuery = { readonly viewer: { readonly __typename: 'Viewer', readonly admin: { readonly __typename: 'Admin', readonly backlog: { readonly __typename: 'Backlog', readonly suggestions: number, readonly corrections: number, readonly comments: number } } | null } | null };

export type MailQueueQueryVariables = Types.Exact<{ [key: string]: never; }>;


export type MailQueueQuery = { readonly viewer: { readonly __typename: 'Viewer', readonly admin: { readonly __typename: 'Admin', readonly mailQueue: { readonly __typename: 'MailQueue', readonly accountMails: number, readonly bulkMails: number, readonly delay: { readonly __typename: 'MailDelay', readonly reason: string, readonly holdsAll: boolean, readonly retryAt: string } | null } } | null } | null };


export const BacklogDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Backlog"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"viewer"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"admin"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"backlog"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"suggestions"}},{"kind":"Field","name":{"kind":"Name","value":"corrections"}},{"kind":"Field","name":{"kind":"Name","value":"comments"}}]}}]}}]}}]}}]} as unknown as DocumentNode<BacklogQuery, BacklogQueryVariables>;
export const MailQueueDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"MailQueue"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"viewer"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"admin"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"mailQueue"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"accountMails"}},{"kind":"Field","name":{"kind":"Name","value":"bulkMails"}},{"kind":"Field","name":{"kind":"Name","value":"delay"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"reason"}},{"kind":"Field","name":{"kind":"Name","value":"holdsAll"}},{"kind":"Field","name":{"kind":"Name","value":"retryAt"}}]}}]}}]}}]}}]}}]} as unknown as DocumentNode<MailQueueQuery, MailQueueQueryVariables>;