import type { i18n } from "i18next";
import type { ComponentType, ReactNode } from "react";
import type { Params } from "react-router-dom";
import type { Locale } from "#server/domain/locales.ts";
import type { Namespace } from "#web/locales/namespaces.ts";
import type { Query } from "./api/query.ts";

/** What the document's head and the response's status say of a page. */
export interface PageMeta {
  /** Without the site's name. */
  readonly title: string;
  readonly description: string;
  readonly status?: 404;
  /** Keeps a personal or endless page out of search engines. */
  readonly noIndex?: boolean;
  /** Where the page really lives, in English, when that is not the requested path. */
  readonly canonicalPath?: string;
  /** The path of a picture for links, 1200 by 630 pixels, in place of the site's. */
  readonly picture?: string;
  /** schema.org objects, without their `@context`. */
  readonly structuredData?: readonly Record<string, unknown>[];
}

export interface LoadContext {
  readonly params: Params;
  readonly locale: Locale;
  readonly query: Query;
  /** In the page's language, with the page's namespaces loaded. */
  readonly i18n: i18n;
  /** The public URL of a path, in the page's language. */
  readonly urlOf: (path: string) => string;
}

export interface PageData {
  readonly meta: PageMeta;
}

export interface Page<Data extends PageData = PageData> {
  /** The interface strings that it needs besides `common`. */
  readonly namespaces?: readonly Namespace[];
  /**
   * Runs on the server for the first page and in the browser after that, always as a visitor, and
   * again only when the pathname changes. Its result must survive JSON.
   */
  readonly load: (context: LoadContext) => Data | Promise<Data>;
  readonly Component: ComponentType<Data & PageProps>;
}

/** What a page's component receives besides its data. */
export interface PageProps {
  readonly params: Params;
  /** By the names that the table of pages gives them. */
  readonly widgets: Readonly<Partial<Record<string, ReactNode>>>;
}

/** One feature's part of another feature's page. */
export type Widget = Pick<Page, "namespaces"> & { readonly Component: ComponentType };

/** Checks that a page's component takes what its loader gives. */
export function definePage<Data extends PageData>(page: Page<Data>): Page<Data> {
  return page;
}
