// Picks the page for this address.

import { keepingLanguage } from "./core/language.js";
import { loadWords } from "./core/words.js";
import { enterRoom, enterScreen } from "./join/entering.js";
import { cleanCode } from "./join/forms.js";
import { showFront } from "./join/front.js";

// Back, Forward, and scanning a code for the page that is already open, which changes only the fragment.
addEventListener("popstate", () => location.reload());

/** A mistyped address may hold a "%" that stands for nothing. @param {string} part */
function decoded(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

loadWords().then(() => {
  const [, first, code, last] = location.pathname.split("/").map(decoded);
  const fragment = new URLSearchParams(location.hash.slice(1));
  if (first === "rules") import("./lesson/page.js").then((page) => page.showRules());
  else if (first === "docs") import("./lesson/api-reference.js").then((page) => page.showReference());
  else if (first === "puzzle") import("./puzzle/page.js").then((page) => page.showPuzzle());
  else if (first === "print") import("./print/page.js").then((page) => page.showPrint());
  else if (first === "narrator") import("./narrator/page.js").then((page) => page.showNarrator());
  else if (!first) showFront(fragment);
  // Someone typed the code without the "r/".
  else if (!code) location.replace(keepingLanguage(`/r/${encodeURIComponent(first)}`));
  else if (last === "screen") enterScreen(cleanCode(code));
  else enterRoom(cleanCode(code), fragment.get("handoff"));
});
