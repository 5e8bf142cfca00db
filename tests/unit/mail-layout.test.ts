import { expect, test } from "vitest";
import { renderMail } from "#server/platform/mail/layout.ts";

const SITE = "https://beanbelt.example";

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
  const mail = renderMail({ locale: "en", subject, blocks, footer: { text, link } }, SITE);

  expect(mail.subject).toBe(`${text} Bcc: someone`);
  expect(mail.html).not.toMatch(/<i>|<strong>|"b"/);
  expect(mail.html.split("&lt;i&gt;&quot;x&quot;&lt;/i&gt; **y**")).toHaveLength(12);
  expect(mail.text.split(text)).toHaveLength(11);
});

test("Markdown runs no script, and leaves the subject as the only title", () => {
  const markdown = "# Title\n\n<script>x</script> [a](javascript:x) ![b](/b.png)";
  const { html } = renderMail({ locale: "fr", subject: "S", blocks: [{ markdown }] }, SITE);
  expect(html).not.toMatch(/<script|href="javascript/);
  expect(html).toContain(`src="${SITE}/b.png"`);
  expect(html.match(/<h1/g)).toHaveLength(1);
});
