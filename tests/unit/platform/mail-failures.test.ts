import { expect, test } from "vitest";
import { kindOfFailure } from "#server/platform/mail/failures.ts";

test.each([
  ["RCPT TO", "550 5.1.1 No such user", "refused"],
  ["RCPT TO", "550 5.1.1 <quota@example.com>: Recipient address rejected", "refused"],
  ["RCPT TO", "550 <sender@example.com> User unknown", "refused"],
  ["RCPT TO", "550 Requested action not taken: mailbox unavailable", "refused"],
  ["RCPT TO", "450 4.1.1 User unknown, try again later", "deferred"],
  ["RCPT TO", "552 5.2.2 Mailbox over quota", "deferred"],
  ["RCPT TO", "451 4.3.0 Try again later", "deferred"],
  ["DATA", "554 Transaction failed", "deferred"],
  ["RCPT TO", "550 daily quota reached", "blocked"],
  ["DATA", "554 sending paused", "blocked"],
  ["DATA", "454 Throttling failure: Maximum sending rate exceeded", "blocked"],
  ["RCPT TO", "550 5.4.5 Daily limit exceeded", "blocked"],
  ["RCPT TO", "553 5.7.1 Sender address rejected", "blocked"],
  ["RCPT TO", "550 5.1.1 Sender address rejected: User unknown", "blocked"],
  ["RCPT TO", "554 5.7.1 Relay access denied", "blocked"],
  ["RCPT TO", "530 Authentication required", "blocked"],
  ["RCPT TO", "421 Closing", "blocked"],
  ["MAIL FROM", "550 5.1.1 No such user", "blocked"],
])("at %s, %s counts as %s", (command, response, kind) => {
  expect(kindOfFailure({ command, responseCode: parseInt(response), response })).toBe(kind);
});
