import { expect, test } from "vitest";
import { cited } from "./sources";

test("a page is cited once, and told apart from its publisher's others", () => {
  const page = (symbol: string, as_of: string) => ({
    name: "Quotes",
    url: `https://example.com/quote/${symbol}`,
    as_of,
  });
  const sources = [page("A", "2025-12-31"), page("B.KA", "2025-12-31"), page("A", "2024-12-31")];
  expect(cited(sources)).toMatchObject([
    { name: "Quotes A", since: "2024-12-31", as_of: "2025-12-31" },
    { name: "Quotes B.KA", since: undefined, as_of: "2025-12-31" },
  ]);
});
