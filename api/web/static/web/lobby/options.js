// A form for any game's options, built from its JSON Schema.

import { checkbox, field, h, select } from "../ui/dom.js";
import { t } from "../ui/words.js";

/** Returns the form's `fields`, and `read()`, which gives the options as the API takes them. */
export function optionsForm({ properties, $defs }) {
  /** What a value is when it is not null, with references followed. */
  function plain(schema) {
    const chosen = schema.anyOf?.find(({ type }) => type !== "null") ?? schema;
    return chosen.$ref ? $defs[chosen.$ref.split("/").pop()] : chosen;
  }

  function control(option) {
    const nullable = option.anyOf?.some(({ type }) => type === "null");
    const { type, items, enum: values, minimum, maximum } = plain(option);
    if (type === "boolean" && !nullable) return yesOrNo(option);
    if (type === "boolean" || values)
      return oneOf(option, [...(nullable ? [null] : []), ...(values ?? [true, false])]);
    if (items && plain(items).enum) return someOf(option, plain(items).enum, nullable);
    if (type === "integer")
      return typed(option, { type: "number", min: minimum, max: maximum }, Number);
    if (type === "number")
      return typed(option, { type: "number", min: minimum, max: maximum, step: "any" }, Number);
    if (type === "string") return typed(option, {}, String);
    return { read: () => undefined }; // anything else keeps its default
  }

  const controls = Object.entries(properties).map(([name, option]) => ({
    name,
    ...control(option),
  }));
  return {
    fields: controls.map(({ element }) => element),
    read: () => Object.fromEntries(controls.map(({ name, read }) => [name, read()])),
  };
}

/** A line for each of a match's options that is not at its default. */
export function describeOptions(schema, options) {
  return Object.entries(schema?.properties ?? {}).flatMap(([name, option]) => {
    const value = options[name];
    if (value === undefined || JSON.stringify(value) === JSON.stringify(option.default)) return [];
    if (value === true) return option.title;
    return `${option.title} — ${[value].flat().map(caption).join(", ")}`;
  });
}

function yesOrNo(option) {
  const element = checkbox(option.title, { checked: option.default });
  return { element, read: () => element.control.checked };
}

function oneOf(option, values) {
  const menu = select(
    {},
    values.map(caption).map((text, index) => [index, text]),
    values.indexOf(option.default),
  );
  return { element: field(option.title, menu), read: () => values[menu.value] };
}

function someOf(option, values, nullable) {
  const boxes = values.map((value) =>
    checkbox(caption(value), { checked: option.default?.includes(value) }),
  );
  const legend = h("summary", {}, option.title);
  return {
    element: h(
      "details.some-of",
      {},
      legend,
      h("div", { role: "group", "aria-label": option.title }, boxes),
    ),
    read() {
      const chosen = values.filter((_, index) => boxes[index].control.checked);
      return nullable && !chosen.length ? null : chosen;
    },
  };
}

function typed(option, attributes, convert) {
  const input = h("input", { ...attributes, value: option.default });
  return {
    element: field(option.title, input),
    read: () => (input.value ? convert(input.value) : undefined),
  };
}

function caption(value) {
  if (value === null) return t("Automatic");
  if (typeof value === "boolean") return value ? t("Yes") : t("No");
  const words = String(value).replaceAll("_", " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}
