export const options = JSON.parse(document.getElementById("options").textContent);

/** A class name in the game's style, or a meaningless one when the options ask for new names. */
export function css(module, name) {
  if (options.classSeed === undefined) return `${module}-module_${name}__UWEHN`;
  const hash = [...`${module}${name}`].reduce((sum, sign) => (sum * 31 + sign.charCodeAt(0)) >>> 0, options.classSeed);
  return `x${hash.toString(36)}`;
}

export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else node.setAttribute(name, value);
  }
  node.append(...children);
  return node;
}

export function button(name, onclick, attributes = {}) {
  return element("button", { type: "button", onclick, ...attributes }, name);
}

/** Puts the node inside as many extra wrappers as the options ask for. */
export function wrapped(node, depth = options.wrappers ?? 0) {
  return depth === 0 ? node : element("span", {}, wrapped(node, depth - 1));
}

/** One of the game's durations, at the options' speed. */
export function scaled(ms) {
  return options.realTime ? ms : ms / 30;
}
