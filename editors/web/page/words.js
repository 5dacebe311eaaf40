/**
 * The server's messages for this page, and the answers that each question has.
 *
 * @type {{
 *   messages: Record<"it" | "en", Record<string, string>>,
 *   questions: {question: "blame" | "cause" | "focus", answers: {attribute: string, isWeak: boolean}[]}[],
 * }}
 */
const { messages, questions } = await (await fetch(new URL("words.json", import.meta.url))).json();

export { questions };

export function language() {
  return document.documentElement.lang === "it" ? "it" : "en";
}

/** @param {string} id */
export function say(id) {
  return messages[language()][id];
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Makes the buttons of a name a choice of one, starting at `first`.
 *
 * @param {string} name
 * @param {string} first
 * @param {(value: string) => void} chosen
 */
export function offerChoice(name, first, chosen) {
  const buttons = [...document.querySelectorAll("button")].filter((button) => button.name === name);
  const choose = (/** @type {string} */ value) => {
    for (const button of buttons) button.ariaPressed = String(button.value === value);
    chosen(value);
  };
  for (const button of buttons) button.onclick = () => choose(button.value);
  choose(first);
}
