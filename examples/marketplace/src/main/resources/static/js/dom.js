export const $ = (selector) => document.querySelector(selector);

/** Makes an element, as in h('p.hint', {}, text). Strings become text nodes, so no user's text is ever parsed as HTML. */
export function h(spec, attributes, ...children) {
  const [tag, ...classes] = spec.split('.');
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (present(value)) element.setAttribute(name, value);
  }
  element.append(...children.flat().filter(present));
  return element;
}

const drawnAs = new WeakMap();

/** Sets an element's children. It keeps those that are unchanged, and with them the focus and any click under way. */
export function fill(parent, ...children) {
  const wanted = children.flat().filter(present);
  wanted.forEach((child, index) => {
    const old = parent.children[index];
    drawnAs.set(child, child.outerHTML);
    if (!old) parent.append(child);
    else if (drawnAs.get(old) !== drawnAs.get(child)) old.replaceWith(child);
  });
  while (parent.children.length > wanted.length) parent.lastElementChild.remove();
}

/** Leaves out a column in which no row has anything. */
export function table(title, headings, rows) {
  const used = (_, column) => rows.some((cells) => present(cells[column]));
  return rows.length > 0 && h('table', {},
    h('caption', {}, title),
    h('tr', {}, headings.filter(used).map((heading) => h('th', {}, heading))),
    rows.map((cells) => h('tr', {}, cells.filter(used).map((cell) => h('td', {}, cell)))));
}

/** Wraps a redraw so that one runs at a time: an old answer never paints over a newer one, and a burst costs two. */
export function oneAtATime(redraw) {
  let running = false;
  let again = false;
  return async () => {
    again = true;
    if (running) return;
    running = true;
    while (again) {
      again = false;
      await redraw().catch(console.warn);
    }
    running = false;
  };
}

const present = (value) => value !== null && value !== undefined && value !== false;
