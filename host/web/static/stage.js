// The large part of the page: the game's display, or the final places.

import { drawing, emblem, html, unbroken } from "./dom.js";

const LONG_HEADLINE = 26; // Characters.
const MAX_IN_A_COLUMN = 4;

export const tag = ({ text, tone }) => html("span", { class: `tag ${tone}` }, text);

export function stage(shown) {
  const { headline, explanation, badge, tone, pictures, terms } = shown.stage;
  const ranked = shown.standings.length > 0;
  const notes = ranked ? [legend(shown.standings, shown.words)] : shown.stage.notes;
  const art = pictures.length ? pictures.map((stack) => drawing(...stack)) : emblem(shown.emblem);
  const small = notes.length ? notes.map((note, place) => [place > 0 && " · ", html("span", { class: "whole" }, note)]) : shown.title;
  // A new key replays the entrance, which tells a card read twice running from one that has not changed.
  const key = tone === "plain" || terms.length ? "stage" : `${notes} ${headline}`;
  return html(
    "section",
    { class: `stage ${tone}${ranked ? " ranked" : ""}`, "data-key": key },
    html(
      "div",
      {},
      html("p", { class: "strip" }, html("span", { class: notes.length ? "notes" : "title" }, small), badge && tag(badge)),
      html("div", { class: terms.length ? "art with-sum" : "art" }, art, terms.length > 0 && html("p", { class: "sum" }, terms.map(term))),
      html("h2", { class: headline.length > LONG_HEADLINE ? "long" : null }, unbroken(headline, shown.players)),
      explanation && html("p", { class: "explanation" }, unbroken(explanation, shown.players)),
      ranked && standings(shown.standings),
    ),
  );
}

const term = ({ figure, caption, boxed }) =>
  html("span", { class: boxed ? "term boxed" : "term" }, html("b", {}, figure), html("small", {}, caption));

const hasAverage = (row) => typeof row.average === "number";

export const legend = (rows, words) => (rows.some(hasAverage) ? words.by_average : words.scores);
export const medal = ({ place }) => html("b", { class: place === 1 ? "place first" : "place" }, place || "–");
export const signed = (score) => String(score).replace("-", "−");

// Two decimals, or three if two would make different averages look the same.
export function average(row, rows) {
  const averages = rows.filter(hasAverage).map((each) => each.average);
  const digits = new Set(averages.map((each) => each.toFixed(2))).size < new Set(averages).size ? 3 : 2;
  const format = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return html("small", { class: "average" }, hasAverage(row) && row.average.toLocaleString(undefined, format));
}

export function standings(rows) {
  const row = (each) =>
    html(
      "li",
      {},
      medal(each),
      html("bdi", { title: each.player }, each.player),
      each.remarks.length > 0 && html("small", { class: "remarks" }, each.remarks.map((remark) => remark.replaceAll(" ", "\u00a0")).join(" · ")),
      !each.played && [html("b", {}, signed(each.score)), hasAverage(each) && average(each, rows)],
    );
  return html("ol", { class: rows.length > MAX_IN_A_COLUMN ? "standings many" : "standings" }, rows.map(row));
}
