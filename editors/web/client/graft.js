/**
 * Writes styled text into a tree of text nodes and inline wrappers: a DOM, or an editor's own.
 *
 * @import { NodeChange } from "./fields/field.js"
 */

import { BLOCKS } from "./prose.js";

/**
 * @template N
 * @typedef {object} Tree
 * @property {(shown: Text) => N} nodeOf
 * @property {(node: N) => string} textOf
 * @property {(node: N, text: string) => N} withText Sets a text node's text.
 * @property {(node: N) => N} copy Without its children.
 * @property {(node: N) => N | undefined} wrapperOf The link or style that holds it, if any.
 * @property {(one: N, other: N) => boolean} areAlike Whether two wrappers differ only in their children.
 * @property {(wrapper: N) => N[]} childrenOf
 * @property {(node: N) => N | null} next
 * @property {(node: N) => N | null} previous
 * @property {(node: N, sibling: N) => void} putAfter
 * @property {(wrapper: N, children: N[]) => void} append
 * @property {(node: N) => void} remove
 */

/**
 * @template N
 * @param {Tree<N>} tree
 * @param {NodeChange[]} changes Last first.
 */
export function graft(tree, changes) {
  /** @type {(node: N) => N[]} Outermost first. */
  const wrappersOf = (node) => {
    const wrapper = tree.wrapperOf(node);
    return wrapper ? [...wrappersOf(wrapper), wrapper] : [];
  };
  const copyWith = (/** @type {N} */ node, /** @type {string} */ text) => tree.withText(tree.copy(node), text);
  // Everything is looked up before anything moves.
  const steps = changes.map(({ slices, runs }) => ({
    slices: slices.map((slice) => ({ ...slice, node: tree.nodeOf(slice.node) })),
    leaves: runs.map(({ text, like }) => {
      const model = tree.nodeOf(like.node);
      return { leaf: copyWith(model, text), wrappers: wrappersOf(model).map(tree.copy) };
    }),
  }));

  /** @type {Set<N>} */
  const touched = new Set();
  for (const { slices, leaves } of steps) {
    for (const { node, from, to } of slices.toReversed()) {
      const tail = copyWith(node, tree.textOf(node).slice(to));
      tree.putAfter(tree.withText(node, tree.textOf(node).slice(0, from)), tail);
      touched.add(node).add(tail);
    }
    for (const { leaf, wrappers } of leaves.toReversed()) {
      tree.putAfter(slices[0].node, leaf);
      dress(leaf, wrappers);
      touched.add(leaf);
    }
  }
  const written = [...touched].filter((node) => tree.textOf(node));
  for (const node of touched) if (!written.includes(node)) prune(node);
  for (const node of written) wrappersOf(node).forEach((_, depth) => join(wrappersOf(node)[depth]));

  /**
   * @param {N} leaf
   * @param {N[]} wanted
   */
  function dress(leaf, wanted) {
    const worn = wrappersOf(leaf);
    let shared = 0;
    while (worn[shared] && wanted[shared] && tree.areAlike(worn[shared], wanted[shared])) shared++;
    for (const wrapper of worn.slice(shared).reverse()) {
      const rest = tree.copy(wrapper);
      tree.putAfter(wrapper, rest);
      for (let sibling; (sibling = tree.next(leaf));) tree.append(rest, [sibling]);
      tree.putAfter(wrapper, leaf);
      if (!tree.childrenOf(rest).length) tree.remove(rest);
    }
    for (const wrapper of wanted.slice(shared)) {
      tree.putAfter(leaf, wrapper);
      tree.append(wrapper, [leaf]);
    }
  }

  /** @param {N} node */
  function prune(node) {
    const wrapper = tree.wrapperOf(node);
    if (wrapper && tree.childrenOf(wrapper).length === 1) prune(wrapper);
    else tree.remove(node);
  }

  /** @param {N} wrapper */
  function join(wrapper) {
    for (const [first, second] of [
      [wrapper, tree.next(wrapper)],
      [tree.previous(wrapper), wrapper],
    ]) {
      if (!first || !second || !tree.areAlike(first, second)) continue;
      tree.append(first, tree.childrenOf(second));
      tree.remove(second);
    }
  }
}

/**
 * @param {Node} root
 * @param {NodeChange[]} changes Last first.
 */
export function graftInDom(root, changes) {
  const parents = changes.map(({ slices }) => slices[0].node.parentElement?.closest(BLOCKS));
  /** @type {Tree<ChildNode>} */
  const dom = {
    nodeOf: (shown) => shown,
    textOf: (node) => node.nodeValue ?? "",
    withText: (node, nodeValue) => Object.assign(node, { nodeValue }),
    copy: (node) => /** @type {ChildNode} */ (node.cloneNode()),
    wrapperOf: ({ parentElement: parent }) =>
      !parent || parent === root || parent.matches(BLOCKS) ? undefined : parent,
    areAlike: (one, other) => one.cloneNode().isEqualNode(other.cloneNode()),
    childrenOf: (wrapper) => [...wrapper.childNodes],
    next: (node) => node.nextSibling,
    previous: (node) => node.previousSibling,
    putAfter: (node, sibling) => node.after(sibling),
    append: (wrapper, children) => children.forEach((child) => wrapper.appendChild(child)),
    remove: (node) => node.remove(),
  };
  graft(dom, changes);
  for (const parent of parents) (parent && root.contains(parent) ? parent : root).normalize();
}
