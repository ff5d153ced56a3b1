// Making elements. A string always becomes a text node, so players' words are never markup.

/** `h("p.hint", {id: "x", onclick}, "text", child)`. Children that are falsy are left out. */
export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  for (const [name, value] of Object.entries(attributes)) {
    if (value == null || value === false) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}

/**
 * Make `parent` hold these children. An element whose tag and attributes are unchanged is kept,
 * with its focus and its listeners, so `data-key` must name whatever those listeners close over.
 */
export function fill(parent, ...children) {
  const focused = parent.contains(document.activeElement) && document.activeElement;
  patch(parent, h("div", {}, children));
  if (focused && !focused.isConnected) {
    const twin = parent.querySelector(
      `[data-key="${CSS.escape(focused.dataset.key)}"]:not(:disabled)`,
    );
    (twin ?? parent.closest("[tabindex]") ?? document.querySelector("main")).focus({
      preventScroll: true,
    });
  }
}

function patch(shown, wanted) {
  const old = [...shown.childNodes];
  const fresh = [...wanted.childNodes];
  fresh.forEach((node, index) => {
    if (!old[index]) shown.append(node);
    else if (old[index].cloneNode().isEqualNode(node.cloneNode())) patch(old[index], node);
    else old[index].replaceWith(node);
  });
  old.slice(fresh.length).forEach((node) => node.remove());
}

/** `style` is "", ".primary", ".quiet" or ".danger". */
export const button = (label, onclick, style = "", attributes = {}) =>
  h(`button${style}`, { type: "button", "data-key": label, onclick, ...attributes }, label);

export const field = (label, control) => h("label.field", {}, h("span", {}, label), control);

export const checkbox = (label, attributes) =>
  h("label.check", {}, h("input", { type: "checkbox", ...attributes }), label);

/** `choices` are `[value, label]` pairs. */
export function select(attributes, choices, chosen) {
  const option = ([value, label]) => h("option", { value, selected: value === chosen }, label);
  return h("select", attributes, choices.map(option));
}

export const panel = (name, title, ...children) =>
  h(`section.panel.${name}`, { "aria-label": title }, h("h2", {}, title), children);
