/**
 * The one stretch outside which two texts are alike.
 *
 * @param {string} old
 * @param {string} now
 */
export function differing(old, now) {
  const shorter = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === now[head]) head++;
  while (head + tail < shorter && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  const slide = head + tail === shorter ? slideToSentence(old.length > now.length ? old : now, head, tail) : 0;
  [head, tail] = [head - slide, tail + slide];
  return { start: head, oldEnd: old.length - tail, newEnd: now.length - tail };
}

/**
 * Where a character of the old text is in the new one. Nothing if it lies in the stretch that differs.
 *
 * @param {number | undefined} offset
 * @param {ReturnType<typeof differing>} difference
 */
export function shifted(offset, { start, oldEnd, newEnd }) {
  if (offset === undefined || offset < start) return offset;
  return offset < oldEnd ? undefined : offset + newEnd - oldEnd;
}

/**
 * Where two sentences begin alike, adding or removing the first could be read as a change from the middle of one to
 * the middle of the other. This tells how far back it can move, to cover a whole sentence.
 *
 * @param {string} longer
 * @param {number} head
 * @param {number} tail
 */
function slideToSentence(longer, head, tail) {
  for (let back = 0; back <= head; back++) {
    if (/(^|\n|[.!?] )$/.test(longer.slice(Math.max(0, head - back - 2), head - back))) return back;
    if (longer[head - back - 1] !== longer.at(-1 - tail - back)) break;
  }
  return 0;
}
