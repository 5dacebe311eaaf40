/** @import { Passage, Scores } from "../client/equa.js" */

import { h, signed } from "../client/dom.js";
import { byId, language, offerChoice, questions, say } from "./words.js";

/** Readers' ratings mostly lie within this many standard deviations. */
const FULL_BAR = 1.5;

/** Shows how readers will share out responsibility, and how a new headline moves it. */
export class Panel {
  /** @type {{summary: Scores | null, passages: Passage[]}} */
  #reading = { summary: null, passages: [] };
  /** @type {Passage | undefined} */
  #before;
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

  /** Keeps the headline as it is now, to compare its rewordings with. */
  markHeadline() {
    this.#before = this.#headline();
  }

  /** @param {{summary: Scores | null, passages: Passage[]}} reading */
  show(reading) {
    this.#reading = reading;
    if (!reading.summary) this.#before = undefined;
    const ofHeadline = this.#scope === "headline";
    const headline = ofHeadline ? this.#headline() : undefined;
    const scores = ofHeadline ? headline?.scores : reading.summary;
    const before = headline && headline.text !== this.#before?.text ? this.#before : undefined;

    byId("unscored").textContent = say(reading.summary ? "page-unscored-headline" : "page-unscored");
    byId("unscored").hidden = Boolean(scores);
    byId("scored").hidden = this.#glance.element.hidden = !scores;
    if (!scores) return;

    questions.forEach(({ question, answers }, at) => {
      const highest = Math.max(...Object.values(scores[question]));
      this.#headings[at].textContent = say(`question-${question}`);
      answers.forEach(({ attribute, isWeak }, index) => {
        const [row, score] = [this.#rows[at][index], scores[question][attribute]];
        row.show(say(`attribute-${attribute}`) + (isWeak ? " *" : ""), score, before?.scores?.[question][attribute]);
        row.element.classList.toggle("salient", score === highest);
        row.element.classList.toggle("attacker", attribute === "murderer");
      });
    });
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

  #headline() {
    return this.#reading.passages.find((passage) => passage.field === "headline" && passage.scores);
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
    const extent = (/** @type {number} */ value) => String(Math.max(-1, Math.min(1, value / FULL_BAR)));
    this.#name.textContent = name;
    this.#value.textContent = signed(score, language(), 1);
    this.element.style.setProperty("--now", extent(score));
    this.element.style.setProperty("--before", extent(before ?? score));
    this.element.classList.toggle("moved", before !== undefined);
  }
}

/** @param {Passage} passage */
function tellingOf(passage) {
  const parts = /** @type {const} */ (["frame", "construction", "intent"]);
  const told = parts.filter((part) => passage[part] && passage[part] !== "none");
  return told.flatMap((part, at) => [`${at ? " · " : ""}${say(part)} `, h("b", {}, say(`${part}-${passage[part]}`))]);
}
