/** @import { Voices } from "../client/scores.js" */

import { h } from "../client/dom.js";
import { byId, say } from "./words.js";

const GENDERS = /** @type {const} */ (["women", "men", "unknown"]);
const PRESENCES = /** @type {const} */ (["named", "quoted"]);

/** @param {Voices | undefined} voices None where the draft names nobody. */
export function showVoices(voices) {
  byId("voices").hidden = !voices;
  if (!voices) return;
  const heads = GENDERS.map((gender) => h("th", {}, say(`voices-${gender}`)));
  const rows = PRESENCES.map((presence) => {
    const counts = GENDERS.map((gender) => h("td", {}, String(voices[presence][gender])));
    return h("tr", {}, h("th", { scope: "row" }, say(`voices-${presence}`)), ...counts);
  });
  byId("headcounts").replaceChildren(h("tr", {}, h("td"), ...heads), ...rows);
}
