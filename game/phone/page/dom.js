// Brings the document up to a description of it. Elements are kept, and so is focus.
// Words only ever become text nodes, so nobody's name can be markup.

/** @typedef {{tag: string, props: Record<string, unknown>, children: Child[]}} Part */
/** @typedef {Part | string | false | null | undefined} Child */

/**
 * @param {string} tag With any classes, as in `p.note.wide`.
 * @param {Record<string, unknown>} props Attributes, `on…` handlers and `--…` style variables.
 * @param {...(Child | Child[])} children
 * @returns {Part}
 */
export function h(tag, props = {}, ...children) {
  const [name = "div", ...classes] = tag.split(".");
  const all = [...classes, props.class].filter(Boolean).join(" ");
  return { tag: name, props: { ...props, class: all || undefined }, children: children.flat() };
}

/** @type {WeakMap<Node, Record<string, unknown>>} */
const given = new WeakMap();

/** @param {HTMLElement} element @param {Record<string, unknown>} props */
function setProps(element, props) {
  const old = given.get(element) ?? {};
  for (const name of Object.keys({ ...old, ...props })) {
    const value = props[name];
    if (value === old[name]) continue;
    if (name.startsWith("on") || name === "value") Reflect.set(element, name, value ?? null);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value ?? ""));
    else if (value === undefined || value === false) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
  given.set(element, props);
}

/** An absent child keeps its place, so its neighbours are kept too.
 * @param {Element} parent @param {Child[]} children */
export function patch(parent, children) {
  children.forEach((child, index) => {
    const old = parent.childNodes[index];
    const part = child || "";
    let node = old;
    if (typeof part === "string") {
      if (!(node instanceof Text)) node = document.createTextNode(part);
      else if (node.nodeValue !== part) node.nodeValue = part;
    } else {
      const kept = old instanceof HTMLElement && old.localName === part.tag;
      const element = kept ? old : document.createElement(part.tag);
      setProps(element, part.props);
      patch(element, part.children);
      node = element;
    }
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
  });
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}

/** @param {string} name */
export const icon = (name) => h("span.icon", { "--icon": `url(/art/icons/${name}.svg)` });

/** @param {string} name */
export const art = (name) => h("img", { src: `/art/${name}.svg`, alt: "", draggable: "false" });

/** @param {string} name */
export const face = (name) => h("span.face.burst", { "data-face": name }, art(`portraits/${name}`));
