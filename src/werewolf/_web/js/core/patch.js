// Applies the server's JSON Patch (RFC 6902), which only ever adds, removes and replaces.

/** @typedef {{op: "add" | "remove" | "replace", path: string, value?: unknown}} Op */

/**
 * The view is left as it was, since screens compare it with the next.
 * @template View @param {View} view @param {Op[]} ops @returns {View}
 */
export function patched(view, ops) {
  for (const op of ops) {
    const keys = op.path.split("/").map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
    view = changed(view, keys.slice(1), op);
  }
  return view;
}

/** @param {any} part @param {string[]} keys @param {Op} op @returns {any} */
function changed(part, [key = "", ...deeper], op) {
  const copy = Array.isArray(part) ? [...part] : Object.assign(Object.create(null), part);
  if (deeper.length) copy[key] = changed(part[key], deeper, op);
  else if (Array.isArray(copy) && op.op === "add") copy.splice(key === "-" ? copy.length : Number(key), 0, op.value);
  else if (op.op !== "remove") copy[key] = op.value;
  else if (Array.isArray(copy)) copy.splice(Number(key), 1);
  else delete copy[key];
  return copy;
}
