/** @import { Passage, Scores } from "../client/equa.js" */

import { h, signed } from "../client/dom.js";
import { clearAnswer, extentOf, headlineOf } from "../client/scores.js";
import { byId, language, offerChoice, questions, say } from "./words.js";

/** Shows how readers will share out responsibility, and how a new headline moves it. */
export class Panel {
  /** @type {{summary: Scores | null, passages: Passage[]}} */
  #reading = { summary: null, passages: [] };
  /** @type {Passage | undefined} The article's first headline, which all its rewordings are compared with. */
  #original;
  #isBeingWritten = false;
  #scope = "headline";
  #headings = questions.map(() => h("h3"));
  #rows = questions.map(({ answers }) => answers.map(() => new Row()));
  #glance = new Row();

  constructor() {
    byId("questions").append(...this.#rows.flatMap((rows, at) => [this.#headings[at], ...rows.map((r) => r.element)]));
    byId("glance-blame").append(this.#glance.element);
    offerChoice("scope", this.#scope, (scope) => {
      this.#scope = scope;
      this.show(this.#reading);
    });
  }

  /** @param {boolean} isBeingWritten A headline that is half written is no original. */
  setWriting(isBeingWritten) {
    this.#isBeingWritten = isBeingWritten;
    if (!isBeingWritten) this.#original ??= headlineOf(this.#reading.passages);
  }

  clear() {
    this.#original = undefined;
    this.#isBeingWritten = false;
    this.show({ summary: null, passages: [] });
  }

  /** @param {{summary: Scores | null, passages: Passage[]}} reading */
  show(reading) {
    this.#reading = reading;
    this.setWriting(this.#isBeingWritten);
    const ofHeadline = this.#scope === "headline";
    const headline = ofHeadline ? headlineOf(reading.passages) : undefined;
    const scores = ofHeadline ? headline?.scores : reading.summary;
    const before = headline && headline.text !== this.#original?.text ? this.#original : undefined;

    byId("unscored").textContent = say(reading.summary ? "page-unscored-headline" : "page-unscored");
    byId("unscored").hidden = Boolean(scores);
    byId("scored").hidden = this.#glance.element.hidden = !scores;
    if (!scores) return;

    questions.forEach(({ question, answers }, at) => {
      const answer = clearAnswer(scores[question]);
      this.#headings[at].textContent = say(`question-${question}`);
      answers.forEach(({ attribute, isWeak }, index) => {
        const [row, score] = [this.#rows[at][index], scores[question][attribute]];
        row.show(say(`attribute-${attribute}`) + (isWeak ? " *" : ""), score, before?.scores?.[question][attribute]);
        row.element.classList.toggle("salient", attribute === answer);
        row.element.classList.toggle("attacker", attribute === "murderer");
      });
    });
    const blamed = clearAnswer(scores.blame);
    const verdict = say(blamed ? `attribute-${blamed}` : "scores-no-clear-answer");
    this.#headings[0].append(": ", h("span", { id: "verdict" }, verdict));
    this.#glance.show(say("page-blame"), scores.blame.murderer, before?.scores?.blame.murderer);
    this.#glance.element.classList.add("attacker");

    const isExtrapolated = (headline ? [headline] : reading.passages).some((one) => one.scores && one.extrapolated);
    const caveats = [
      `* ${say("scores-weak")}.`,
      say("scores-meaning"),
      isExtrapolated ? say("scores-extrapolated") : "",
    ];
    byId("telling").replaceChildren(...(headline ? tellingOf(headline) : [say("page-mean")]));
    byId("before").textContent = before ? `○ ${say("page-before")} ${before.text}` : "";
    byId("caveats").textContent = caveats.join(" ");
  }
}

/** It stays in the page from one reading to the next, so that its bar slides. */
class Row {
  #name = h("span");
  #value = h("span");
  element = h("div", { className: "score" }, this.#name, h("span", { className: "track" }), this.#value);

  /**
   * @param {string} name
   * @param {number} score
   * @param {number | undefined} before
   */
  show(name, score, before) {
    this.#name.textContent = name;
    this.#value.textContent = signed(score, language(), 1);
    this.element.style.setProperty("--now", String(extentOf(score)));
    this.element.style.setProperty("--before", String(extentOf(before ?? score)));
    this.element.classList.toggle("moved", before !== undefined);
  }
}

/** @param {Passage} passage */
function tellingOf(passage) {
  const parts = /** @type {const} */ (["frame", "construction", "intent"]);
  const told = parts.filter((part) => passage[part] && passage[part] !== "none");
  return told.flatMap((part, at) => [`${at ? " · " : ""}${say(part)} `, h("b", {}, say(`${part}-${passage[part]}`))]);
}
