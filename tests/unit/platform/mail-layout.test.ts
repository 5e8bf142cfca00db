import { expect, test } from "vitest";
import { renderMail } from "#server/platform/mail/layout.ts";

const SITE = "https://beanbelt.example";
const SENDER = { siteName: "Beanbelt", siteUrl: SITE };

test("text stays text in every kind of block, and a subject stays one line", () => {
  const text = '<i>"x"</i> **y**';
  const link = { label: text, url: `${SITE}/?a="b"` };
  const blocks = [
    text,
    { heading: text },
    { quote: text },
    { steps: [text] },
    { facts: [{ label: text, value: text }] },
    { button: link },
  ];
  const subject = `${text}\r\nBcc: someone`;
  const mail = renderMail({ locale: "en", subject, blocks, footer: { text, link } }, SENDER);

  expect(mail.subject).toBe(`${text} Bcc: someone`);
  expect(mail.html).not.toMatch(/<i>|<strong>|"b"/);
  expect(mail.html.split("&lt;i&gt;&quot;x&quot;&lt;/i&gt; **y**")).toHaveLength(12);
  expect(mail.text.split(text)).toHaveLength(11);
});

test("Markdown runs no script, and leaves the subject as the only title", () => {
  const markdown = "# Title\n\n<script>x</script> [a](javascript:x) ![b](/b.png)";
  const { html } = renderMail({ locale: "fr", subject: "S", blocks: [{ markdown }] }, SENDER);
  expect(html).not.toMatch(/<script|href="javascript/);
  expect(html).toContain(`src="${SITE}/b.png"`);
  expect(html.match(/<h1/g)).toHaveLength(1);
});

test.each([
  ["これは**「浅煎り」**を使います", "これは<strong>「浅煎り」</strong>を使います"],
  ["**請注意：**水溫", "<strong>請注意：</strong>水溫"],
  ["詳しくは[淹れ方](/brewing/ja)を", `詳しくは<a href="${SITE}/brewing/ja">淹れ方</a>を`],
  ["まず**[淹れ方](/ja)**を", `まず<strong><a href="${SITE}/ja">淹れ方</a></strong>を`],
  [`詳しくは${SITE}/ja?a=1をご覧ください`, `詳しくは<a href="${SITE}/ja?a=1">${SITE}/ja?a=1</a>を`],
  [`請到${SITE}查看`, `請到<a href="${SITE}/">${SITE}</a>查看`],
  [`（${SITE}/ja）です`, `（<a href="${SITE}/ja">${SITE}/ja</a>）です`],
  ["連絡はa@example.comまで", '連絡は<a href="mailto:a@example.com">a@example.com</a>まで'],
  [`<${SITE}/豆>を`, `<a href="${SITE}/%E8%B1%86">${SITE}/豆</a>を`],
])("Markdown needs no spaces in %s", (markdown, expected) => {
  const { html } = renderMail({ locale: "ja", subject: "S", blocks: [{ markdown }] }, SENDER);
  expect(html.replaceAll(/ style="[^"]*"/g, "")).toContain(expected);
});
