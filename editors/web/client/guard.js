/**
 * @import { Checker } from "./equa.js"
 * @import { Words } from "./words.js"
 */

/** A form sent again within this time was pressed twice by mistake. */
const REPEAT_MS = 1000;

/**
 * Holds a form back while its article has an error, or has not been checked to the end.
 *
 * @param {HTMLFormElement} form
 * @param {object} guarded
 * @param {Checker} guarded.checker
 * @param {(submitter: HTMLElement | null) => boolean} guarded.applies
 * @param {(message?: keyof Words) => void} guarded.tell
 * @param {AbortSignal} signal
 */
export function guard(form, { checker, applies, tell }, signal) {
  /** @type {AbortController | undefined} While a press waits for the check. */
  let waiting;
  let isDoubleClick = false;
  let isReleasing = false;
  let isWarned = false;
  let sentAt = -Infinity;

  // On the document and captured, so that the site's own handlers hear only of a form that does go out.
  const [root, options] = [form.getRootNode(), { signal, capture: true }];
  root.addEventListener("click", (event) => onClick(/** @type {MouseEvent} */ (event)), options);
  root.addEventListener("submit", (event) => onSubmit(/** @type {SubmitEvent} */ (event)), options);
  checker.addEventListener("change", () => checker.status === "checked" && (isWarned = false), { signal });

  /** @param {MouseEvent} event The form is sent in the same task as the click on its button. */
  function onClick(event) {
    isDoubleClick = event.detail > 1;
    setTimeout(() => (isDoubleClick = false));
  }

  /** @param {SubmitEvent} event */
  function onSubmit(event) {
    if (event.target !== form || !event.isTrusted) return;
    if (!applies(event.submitter)) return waiting?.abort();
    const isRepeat = isDoubleClick || waiting || performance.now() - sentAt < REPEAT_MS;
    if (isReleasing || (!isRepeat && mayGo(event.submitter))) {
      sentAt = performance.now();
      return tell();
    }
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** @param {HTMLElement | null} submitter */
  function mayGo(submitter) {
    checker.refresh();
    const [error] = checker.knownErrors();
    if (error) {
      checker.reveal(error);
      tell("stopped");
    } else if (checker.status === "checked") {
      return true;
    } else if (checker.status === "checking" || checker.status === "connecting") {
      sendOnceChecked(submitter);
    } else if (isWarned) {
      return true;
    } else {
      isWarned = true;
      tell("unchecked");
    }
    return false;
  }

  /** @param {HTMLElement | null} submitter */
  async function sendOnceChecked(submitter) {
    const wait = (waiting = new AbortController());
    const { version } = checker;
    tell("waiting");
    await checker.errors().catch(() => {});
    waiting = undefined;
    if (wait.signal.aborted || signal.aborted) return;
    checker.refresh();
    // She has gone on writing, and it would go out in the middle of a word.
    if (version !== checker.version) return tell("interrupted");
    if (!mayGo(submitter)) return;
    isReleasing = true;
    form.requestSubmit(submitter?.isConnected ? submitter : null);
    isReleasing = false;
  }
}
