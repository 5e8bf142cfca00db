import { createElement } from "react";
import { renderToString } from "react-dom/server";
import { expect, test } from "vitest";
import { useAuth } from "#web/lib/session/auth.tsx";

test("useAuth says so when it has no provider", () => {
  const Orphan = () => useAuth().member?.email;
  expect(() => renderToString(createElement(Orphan))).toThrow(
    "useAuth must be used within an AuthProvider",
  );
});
