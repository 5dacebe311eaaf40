/**
 * The findings and the blame bars, for the block editor's sidebar and the classic editor's box.
 *
 * @import { Checker, Finding, Passage, Scores } from "../../web/client/equa.js"
 */

import { signed } from "../../web/client/dom.js";
import { clearAnswer, extentOf, headlineOf } from "../../web/client/scores.js";

const { createElement: h, useEffect, useReducer, useState } = wp.element;
const { words, language } = equaConfig;

/**
 * Draws a component again whenever the checker has news.
 *
 * @param {Checker} checker
 */
export function useNews(checker) {
  const [, redraw] = useReducer((/** @type {number} */ count) => count + 1, 0);
  useEffect(() => {
    checker.addEventListener("change", redraw);
    redraw();
    return () => checker.removeEventListener("change", redraw);
  }, [checker]);
}

/** @param {{checker: Checker, showsBlame?: boolean}} props */
export function Panel({ checker, showsBlame = true }) {
  useNews(checker);
  const { status, problem, findings, dismissed } = checker;
  const button = (/** @type {string} */ label, /** @type {() => void} */ onClick) =>
    h("button", { type: "button", className: "button", onClick }, label);
  return h(
    "div",
    { className: "equa-panel" },
    h("p", { className: `equa-status ${status}` }, words[status], problem && `. ${problem}`),
    showsBlame && h(Blame, { checker }),
    h("h3", null, `${words.findings} (${findings.length})`),
    status === "checked" && !findings.length && h("p", null, words.clean),
    h("ol", { className: "equa-findings" }, ...findings.map((finding) => noteOf(finding, checker))),
    findings.some(({ fixes }) => fixes[0]?.safety === "safe") && button(words.fixAll, () => checker.applySafeFixes()),
    dismissed.length > 0 && button(words.restore, () => checker.restoreDismissed()),
  );
}

/**
 * @param {Finding} finding
 * @param {Checker} checker
 */
function noteOf(finding, checker) {
  const properties = { type: "button", "data-severity": finding.severity, onClick: () => checker.reveal(finding) };
  return h("li", null, h("button", properties, h("b", null, finding.text), h("small", null, finding.message)));
}

/** @param {{checker: Checker}} props */
function Blame({ checker }) {
  /** @type {[{summary: Scores | null, passages: Passage[]} | undefined, (reading?: object) => void]} */
  const [reading, setReading] = useState();
  const { status, version } = checker;
  useEffect(() => {
    // If it fails, the connection is lost, and the status says so.
    if (status === "checked") checker.responsibility().then(setReading, () => {});
    else if (status !== "checking") setReading();
  }, [checker, status, version]);
  if (!reading?.summary) return null;

  const headline = headlineOf(reading.passages)?.scores;
  const isExtrapolated = reading.passages.some((passage) => passage.scores && passage.extrapolated);
  return h(
    wp.element.Fragment,
    null,
    h("h3", null, words.blame),
    headline && barsOf(words.headline, headline.blame),
    barsOf(words.article, reading.summary.blame),
    h("small", null, words.meaning, isExtrapolated && ` ${words.extrapolated}`),
  );
}

/**
 * @param {string} scope
 * @param {Record<string, number>} blame
 */
function barsOf(scope, blame) {
  const ranked = Object.entries(blame).sort(([, one], [, other]) => other - one);
  const rows = ranked.map(([answer, score]) =>
    h(
      "div",
      { className: `equa-score ${answer}` },
      h("span", null, words[answer]),
      h("i", { style: { transform: `scaleX(${extentOf(score)})` } }),
      h("span", null, signed(score, language, 1)),
    ),
  );
  return h("div", null, h("p", null, `${scope}: `, h("b", null, words[clearAnswer(blame) ?? "unclear"])), ...rows);
}
