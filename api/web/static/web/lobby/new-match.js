// The form that opens a match.

import { havePlayer } from "../account/signing-in.js";
import { post, randomHex } from "../server/api.js";
import { goTo } from "../ui/addresses.js";
import { checkbox, field, fill, h, select } from "../ui/dom.js";
import { form } from "../ui/forms.js";
import { botNames, t } from "../ui/words.js";
import { optionsForm } from "./options.js";

const DAY = 24 * 3600;

const clocks = () => [
  [t("No clock"), null],
  [t("Fast: 10 s a move + 2 min"), { per_move: 10, bank: 120 }],
  [t("Steady: 30 s a move + 10 min"), { per_move: 30, bank: 600 }],
  [t("Slow: 1 day a move + 3 days"), { per_move: DAY, bank: 3 * DAY }],
];

/** Who takes a seat: a bot's level, or "" for a person. */
export const opponentMenu = () =>
  select({ name: "opponent" }, [...Object.entries(botNames()), ["", t("A person")]], "medium");

export const emblem = (game) => h("span.emblem", { "aria-hidden": "true" }, [...game.name][0]);

export function newMatchForm(games) {
  const players = h("select", { name: "players", onchange: drawOpponents });
  const opponents = h("div.opponents", {});
  const gameOptions = h("div.stack.game-options", {});
  const credit = h("p.hint.credit", {});
  let game, options;

  function choose(chosen) {
    game = chosen;
    options = optionsForm(game.option_schema);
    const fields = options.fields.filter(Boolean);
    gameOptions.replaceChildren(h("span", { hidden: !fields.length }, t("Options")), ...fields);
    credit.textContent = game.credit;
    players.replaceChildren(...game.players.map((count) => new Option(count)));
    drawOpponents();
  }

  function drawOpponents() {
    const opponent = (_, index) =>
      field(t("Opponent {number}", { number: index + 1 }), opponentMenu());
    fill(opponents, Array.from({ length: players.value - 1 }, opponent));
  }

  async function create(data) {
    if (!(await havePlayer())) return;
    const terms = {
      players: Number(data.get("players")),
      options: options.read(),
      bots: data.getAll("opponent").filter(Boolean),
      visibility: data.has("private") ? "private" : "public",
      clock: clocks()[data.get("clock")][1],
      undo: data.has("undo"),
      entropy: randomHex(),
    };
    goTo(await post(`games/${game.slug}/matches/`, terms));
  }

  const card = (each, index) =>
    h(
      "label.game",
      { "data-hue": index % 6 },
      h("input", {
        type: "radio",
        name: "game",
        checked: index === 0,
        onchange: () => choose(each),
      }),
      emblem(each),
      h("strong", {}, each.name),
      h(
        "small",
        {},
        t("{count} players", {
          count: [...new Set([each.min_players, each.max_players])].join("–"),
        }),
      ),
      h("span.summary", {}, each.summary),
    );

  choose(games[0]);
  return form(
    "new-match",
    create,
    h("div.games", { role: "radiogroup", "aria-label": t("Game") }, games.map(card)),
    h(
      "div.panel.terms",
      {},
      h("div.seating", {}, field(t("Players"), players), opponents),
      h(
        "div.stack",
        {},
        field(
          t("Clock"),
          select(
            { name: "clock" },
            clocks().map(([label], index) => [index, label]),
          ),
        ),
        checkbox(t("Private: only by invite link"), { name: "private" }),
        checkbox(t("Allow undo"), { name: "undo", checked: true }),
      ),
      gameOptions,
      credit,
    ),
    h("button.primary.start", {}, t("Play")),
  );
}
