/** The latest public issues as an Atom feed (RFC 4287). */
import { LANGUAGE_TAGS, type Locale, localize } from "#server/domain/locales.ts";
import {
  ARCHIVE_PATHS,
  editionFor,
  FEED_TYPE,
  feedPath,
} from "#server/domain/newsletter/newsletter.ts";
import { withSiteName } from "#server/domain/site-name.ts";
import { PROSE } from "#server/modules/newsletter/subscribers/mail.ts";
import { markdownToHtml } from "#server/platform/mail/markdown.ts";
import { element, toXml, type XmlElement } from "#server/platform/formats/xml.ts";
import type { ArchivedIssue } from "./service.ts";

const ATOM = "http://www.w3.org/2005/Atom";

interface Feed {
  readonly locale: Locale;
  readonly siteName: string;
  readonly siteUrl: string;
  /** Newest first. */
  readonly issues: readonly ArchivedIssue[];
}

/** Nothing in it depends on the time, so its ETag holds until the archive changes. */
export function toAtom({ locale, siteName, siteUrl, issues }: Feed): string {
  function linkToPage(path: string): XmlElement {
    const href = siteUrl + localize(path, locale);
    return element("link", [], { rel: "alternate", type: "text/html", href });
  }

  function entry({ id, sentAt, editions }: ArchivedIssue): XmlElement {
    const edition = editionFor(editions, locale);
    const parts = [
      // It outlives a change of the site's address, and tells one edition from another.
      element("id", `urn:uuid:${id}#${edition.locale}`),
      element("title", edition.subject),
      linkToPage(ARCHIVE_PATHS.archivedIssue(id)),
      element("published", sentAt.toISOString()),
      element("updated", sentAt.toISOString()),
      element("content", markdownToHtml(edition.markdown, siteUrl, {}), { type: "html" }),
    ];
    return element("entry", parts, { "xml:lang": LANGUAGE_TAGS[edition.locale] });
  }

  const self = siteUrl + feedPath(locale);
  const parts = [
    element("id", self),
    element("title", withSiteName(PROSE[locale].feedTitle, siteName)),
    element("updated", (issues[0]?.sentAt ?? new Date(0)).toISOString()),
    element("author", [element("name", siteName)]),
    element("icon", `${siteUrl}/icons/192.png`),
    element("link", [], { rel: "self", type: FEED_TYPE, href: self }),
    linkToPage(ARCHIVE_PATHS.newsletterArchive),
    ...issues.map(entry),
  ];
  return toXml(ATOM, element("feed", parts, { "xml:lang": LANGUAGE_TAGS[locale] }));
}
