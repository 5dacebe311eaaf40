/**
 * Finds where each word of a fixed sentence comes from, so that it can keep its bold or its link.
 * It looks at the two texts alone, for the same rewrite can be cut into edits in many ways.
 *
 * @typedef {{text: string, folded: string, start: number, isWord: boolean}} Token
 */

export const LETTER = /[\p{L}\p{M}\p{N}]/u;
const TOKEN = /[\p{L}\p{M}\p{N}]+|[^]/gu;
/** Two forms of one word, such as «uccisa» and «ucciso», share this much of the shorter. */
const STEM = { letters: 3, share: 0.6 };

/**
 * Words, and the single characters between them.
 *
 * @param {string} text
 * @param {number} start Where the text starts in its block.
 * @returns {Token[]}
 */
export function tokensOf(text, start) {
  return [...text.matchAll(TOKEN)].map(({ 0: text, index }) => ({
    text,
    folded: /\s/.test(text) ? " " : text.toLowerCase(),
    start: start + index,
    isWord: LETTER.test(text),
  }));
}

/**
 * For each new token, the indices of the old ones whose look it may take: its own former self, the
 * words that it replaces, or, for a word that is wholly new, none.
 *
 * @param {Token[]} old
 * @param {Token[]} fresh
 * @returns {number[][]}
 */
export function align(old, fresh) {
  /** @type {(number | undefined)[]} */
  const origins = fresh.map(() => undefined);
  /** @type {Set<number>} */
  const taken = new Set();

  for (const isSame of [areEqual, shareStem]) {
    const lengthAt = (/** @type {number} */ from, /** @type {number} */ to) => {
      const fits = (/** @type {number} */ step) =>
        old[from + step] && fresh[to + step] && !taken.has(from + step) && origins[to + step] === undefined;
      let length = 0;
      for (let step = 0; fits(step) && isSame(old[from + step], fresh[to + step]); step++) {
        if (old[from + step].isWord) length = step + 1;
      }
      return length;
    };
    for (let run; (run = longestRun(old, fresh, lengthAt));) {
      for (let step = 0; step < run.length; step++) taken.add((origins[run.to + step] = run.from + step));
    }
  }

  return origins.map((origin, at) => {
    if (origin !== undefined) return [origin];
    const before = origins.findLastIndex((other, index) => index < at && other !== undefined);
    const after = origins.findIndex((other, index) => index > at && other !== undefined);
    const [first, end] = [(origins[before] ?? -1) + 1, origins[after] ?? old.length];
    const replaced = Array.from({ length: end - first }, (_, step) => first + step);
    if (replaced.some((index) => taken.has(index))) return [];
    if (replaced.length === (after < 0 ? fresh.length : after) - before - 1) return [replaced[at - before - 1]];
    return replaced.filter((index) => old[index].isWord || !fresh[at].isWord);
  });
}

/**
 * The longest run of words in both texts, and of those the one that has moved least.
 *
 * @param {Token[]} old
 * @param {Token[]} fresh
 * @param {(from: number, to: number) => number} lengthAt
 */
function longestRun(old, fresh, lengthAt) {
  let best = { from: 0, to: 0, length: 0 };
  for (const [from, { isWord }] of old.entries()) {
    for (let to = 0; isWord && to < fresh.length; to++) {
      const length = lengthAt(from, to);
      const isNearer = length === best.length && Math.abs(from - to) < Math.abs(best.from - best.to);
      if (length > best.length || isNearer) best = { from, to, length };
    }
  }
  return best.length ? best : undefined;
}

/**
 * @param {Token} one
 * @param {Token} other
 */
function areEqual(one, other) {
  return one.folded === other.folded;
}

/**
 * @param {Token} one
 * @param {Token} other
 */
function shareStem({ folded: one }, { folded: other }) {
  const needed = Math.max(STEM.letters, Math.ceil(Math.min(one.length, other.length) * STEM.share));
  return one.length >= needed && other.startsWith(one.slice(0, needed));
}
