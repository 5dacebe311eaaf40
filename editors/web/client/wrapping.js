/** Text is wrapped at a width between these. */
const [NARROWEST, WIDEST] = [40, 120];
/** A kicker, a headline and a standfirst. */
const OPENING_LINES = 3;

/**
 * The paragraphs of a text. A line break ends one, unless it only wraps a sentence.
 *
 * @param {string} text
 */
export function paragraphsIn(text) {
  const lines = [...text.matchAll(/[^\n]*\S[^\n]*/g)];
  const continues = continuations(lines.map(([line]) => line));
  /** @type {{start: number, end: number}[]} */
  const paragraphs = [];
  for (const [at, { 0: line, index }] of lines.entries()) {
    const last = paragraphs.at(-1);
    if (last?.end === index - 1 && continues[at]) last.end = index + line.length;
    else paragraphs.push({ start: index, end: index + line.length });
  }
  return paragraphs;
}

/**
 * For each line, whether it carries on the one above.
 *
 * @param {string[]} lines
 * @param {boolean} [mayOpenWithHeadline] A long headline looks like a full line, so it takes more proof.
 */
export function continuations(lines, mayOpenWithHeadline = false) {
  const width = lines.reduce((widest, line) => Math.max(widest, line.length), 0);
  const runOn = lines.map((line, at) => at > 0 && isUnfinished(lines[at - 1]) && /^\s*\p{Ll}/u.test(line));
  const hasRunOn = runOn.includes(true);
  return lines.map((line, at) => {
    if (runOn[at] || at === 0 || width < NARROWEST || width > WIDEST) return runOn[at];
    const isFull = lines[at - 1].length + line.search(/\s|$/) >= width;
    return isFull && (hasRunOn || (isUnfinished(lines[at - 1]) && !(mayOpenWithHeadline && at <= OPENING_LINES)));
  });
}

/** @param {string} line */
export function isUnfinished(line) {
  return !/[.!?…:]["'»”’)]*\s*$/.test(line);
}
