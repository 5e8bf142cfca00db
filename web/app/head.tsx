import type { ReactNode } from "react";
import {
  DEFAULT_LOCALE,
  LANGUAGE_TAGS,
  type Locale,
  LOCALES,
  localize,
} from "#server/domain/locales.ts";
import { FEED_TYPE, feedPath } from "#server/domain/newsletter/newsletter.ts";
import { TRANSLATORS } from "#web/lib/i18n/i18n.ts";
import type { PageMeta } from "#web/lib/page.ts";
import { hasDefaultName, siteName } from "#web/lib/site-name.ts";
import { documentTitle } from "./shell/title.ts";

const OPEN_GRAPH_LOCALES = { en: "en_US", fr: "fr_FR", zh: "zh_HK", ja: "ja_JP" };

interface Props {
  meta: PageMeta;
  /** In English. */
  path: string;
  locale: Locale;
  publicUrl: string;
}

/** What search engines and link previews read. They load each page afresh, so only the server renders it. */
export function Head({ meta, path, locale, publicUrl }: Props): ReactNode {
  const urlIn = (language: Locale): string =>
    publicUrl + localize(meta.canonicalPath ?? path, language);
  // The first has the word Beanbelt drawn in it.
  const picture = hasDefaultName() ? "/share.png" : "/share-unnamed.png";

  return (
    <>
      <title>{documentTitle(meta.title)}</title>
      <meta name="description" content={meta.description} />
      {(meta.noIndex === true || meta.status !== undefined) && (
        <meta name="robots" content="noindex" />
      )}
      {meta.status === undefined && (
        <>
          <link rel="canonical" href={urlIn(locale)} />
          {LOCALES.map((other) => (
            <link key={other} rel="alternate" hrefLang={LANGUAGE_TAGS[other]} href={urlIn(other)} />
          ))}
          <link rel="alternate" hrefLang="x-default" href={urlIn(DEFAULT_LOCALE)} />
          <link
            rel="alternate"
            type={FEED_TYPE}
            href={publicUrl + feedPath(locale)}
            title={documentTitle(TRANSLATORS[locale].t("nav.newsletterArchive"))}
          />
          <meta property="og:type" content="website" />
          <meta property="og:site_name" content={siteName()} />
          <meta property="og:title" content={meta.title} />
          <meta property="og:description" content={meta.description} />
          <meta property="og:url" content={urlIn(locale)} />
          <meta property="og:locale" content={OPEN_GRAPH_LOCALES[locale]} />
          <meta property="og:image" content={publicUrl + (meta.picture ?? picture)} />
          <meta name="twitter:card" content="summary_large_image" />
        </>
      )}
      {meta.structuredData?.map((item, index) => (
        <script
          key={index}
          type="application/ld+json"
          dangerouslySetInnerHTML={{
            __html: scriptJson({ "@context": "https://schema.org", ...item }),
          }}
        />
      ))}
    </>
  );
}

/** JSON that no text within it can break out of a script element. */
export function scriptJson(value: unknown): string {
  return JSON.stringify(value).replaceAll("<", "\\u003c");
}
