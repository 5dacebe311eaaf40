/**
 * Undo for changes made straight in the DOM, of which a browser's own history knows nothing. A step is
 * taken back only while its element is as the step left it, so the two histories keep their order.
 *
 * @typedef {{root: HTMLElement, look: Node, restore: () => void}} Snapshot
 * @typedef {{from: Snapshot, to: Snapshot}} Step
 */

import { windowOf } from "./dom.js";

const MOST_STEPS = 50;
/** @type {Record<"historyUndo" | "historyRedo", Step[]>} */
const steps = { historyUndo: [], historyRedo: [] };
let isRecording = false;

/**
 * Makes a change one step of undo. A step within a step is a part of it.
 *
 * @param {HTMLElement} root Holds all that changes.
 * @param {() => void} change
 * @returns {() => void} Takes the change back at once.
 */
export function undoable(root, change) {
  const before = snapshot(root);
  const isOutermost = !isRecording;
  isRecording = true;
  try {
    change();
  } finally {
    isRecording = !isOutermost;
  }
  const step = { from: snapshot(root), to: before };
  if (isOutermost && !step.from.look.isEqualNode(before.look)) {
    steps.historyUndo = [...steps.historyUndo, step].slice(-MOST_STEPS);
    steps.historyRedo = [];
    // On the window, so that an editor with a history of its own hears the keys first.
    windowOf(root).addEventListener("keydown", onKey);
    windowOf(root).addEventListener("beforeinput", onInput);
  }
  return () => {
    steps.historyUndo = steps.historyUndo.filter((other) => other !== step);
    before.restore();
  };
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  const key = event.key.toLowerCase();
  if (key === "z" || key === "y") travel(event, key === "y" || event.shiftKey ? "historyRedo" : "historyUndo");
}

/** @param {InputEvent} event */
function onInput(event) {
  if (event.inputType === "historyUndo" || event.inputType === "historyRedo") travel(event, event.inputType);
}

/**
 * @param {Event} event
 * @param {keyof typeof steps} way
 */
function travel(event, way) {
  const [target] = /** @type {Node[]} */ (event.composedPath());
  const step = steps[way].findLast(({ from }) => from.root.contains(target));
  if (event.defaultPrevented || !step?.from.look.isEqualNode(lookOf(step.from.root))) return;
  event.preventDefault();
  steps[way] = steps[way].filter((other) => other !== step);
  steps[way === "historyUndo" ? "historyRedo" : "historyUndo"].push({ from: step.to, to: snapshot(step.from.root) });
  step.to.restore();
  target.dispatchEvent(new InputEvent("input", { bubbles: true, inputType: way }));
}

/**
 * It puts back the very same nodes, since the browser's older steps refer to them.
 *
 * @param {HTMLElement} root
 * @returns {Snapshot}
 */
export function snapshot(root) {
  const elements = [root, ...root.querySelectorAll("*")].map((element) => ({
    element,
    children: [...element.childNodes].map((node) => ({ node, value: node.nodeValue })),
  }));
  const selection = root.ownerDocument.getSelection();
  const [caret, offset] = [selection?.focusNode, selection?.focusOffset];
  const restore = () => {
    for (const { element, children } of elements) {
      for (const { node, value } of children) if (node.nodeValue !== value) node.nodeValue = value;
      const { childNodes } = element;
      const isIntact =
        childNodes.length === children.length && children.every(({ node }, at) => node === childNodes[at]);
      if (!isIntact) element.replaceChildren(...children.map(({ node }) => node));
    }
    if (caret && root.contains(caret)) selection?.collapse(caret, offset);
  };
  return { root, look: lookOf(root), restore };
}

/** @param {HTMLElement} root */
function lookOf(root) {
  // A document of its own loads no image and runs no script.
  const copy = new Document().importNode(root, true);
  const look = new DocumentFragment();
  copy.ownerDocument.adoptNode(look).append(...copy.childNodes);
  look.normalize();
  return look;
}
