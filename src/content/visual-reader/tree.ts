// The page as it is drawn: through open shadow roots and slots, and into frames of the same origin.
// A frame has its own Element class, so nodes are told apart by type and name, never by instanceof.

const HTML = "http://www.w3.org/1999/xhtml";

/** Elements that show nothing of a game. The last is Lifeline's own overlay, which has tiles too. */
const LEFT_OUT = new Set(["head", "script", "style", "template", "noscript", "lifeline-overlay"]);

export const isElement = (node: Node): node is HTMLElement => node.nodeType === Node.ELEMENT_NODE;
export const isText = (node: Node): node is Text => node.nodeType === Node.TEXT_NODE;
export const isHtml = (element: Element): boolean => element.namespaceURI === HTML;

export function childrenOf(element: Element): Node[] {
  const assigned = element.localName === "slot" ? (element as HTMLSlotElement).assignedNodes() : [];
  const nodes = assigned.length > 0 ? assigned : [...(element.shadowRoot ?? element).childNodes];
  return nodes.filter((node) => !isElement(node) || !LEFT_OUT.has(node.localName));
}

/** The element's ancestors within its own document, the nearest first. */
export function ancestorsOf(element: Element): Element[] {
  const parent = element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

/** Calls `visit` for each HTML element, in drawing order, with the place on the page of the frame that it is in. */
export function walk(element: HTMLElement, visit: (element: HTMLElement, origin: DOMPoint) => void): void {
  const descend = (each: HTMLElement, origin: DOMPoint): void => {
    if (!isHtml(each)) return;
    visit(each, origin);
    const framed = each.localName === "iframe" ? (each as HTMLIFrameElement).contentDocument?.documentElement : null;
    if (framed) {
      const { x, y } = each.getBoundingClientRect();
      descend(framed, new DOMPoint(origin.x + x, origin.y + y));
    }
    for (const child of childrenOf(each)) if (isElement(child)) descend(child, origin);
  };
  descend(element, new DOMPoint());
}
