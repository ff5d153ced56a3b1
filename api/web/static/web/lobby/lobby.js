// The first screen: a new match, and the matches to go back to, join or watch.

import { get } from "../server/api.js";
import { newestOnly } from "../server/newest.js";
import { me, mySeat } from "../server/session.js";
import * as socket from "../server/socket.js";
import { addressOf } from "../ui/addresses.js";
import { button, fill, h, panel } from "../ui/dom.js";
import { every } from "../ui/ticking.js";
import { dateAndTime, seatName, t } from "../ui/words.js";
import { emblem, newMatchForm } from "./new-match.js";

const PAGE = 5;
const REFRESH_MS = 10_000; // the socket tells only of the player's own matches

export async function lobbyScreen(games, signal) {
  const inbox =
    me() && matchList(games, t("Your turn"), t("No match is waiting for you."), { my_turn: true });
  inbox?.element.classList.add("inbox");
  const lists = [
    inbox,
    matchList(games, t("Open seats"), t("Nobody is looking for players."), { status: "waiting" }),
    me() && matchList(games, t("Your matches"), t("You have not played yet."), { mine: true }),
    matchList(games, t("Being played"), t("There is nothing to watch just now."), {
      status: "playing",
    }),
  ].filter(Boolean);

  const refresh = newestOnly(() => Promise.all(lists.map((list) => list.refresh())));
  await refresh();
  socket.on("match", refresh, signal);
  socket.on("connected", refresh, signal);
  every(REFRESH_MS, refresh, signal);

  return h(
    "div.lobby",
    {},
    h("div", {}, h("h1", {}, t("What shall we play?")), newMatchForm(games)),
    h(
      "div.lists",
      {},
      lists.map((list) => list.element),
    ),
  );
}

function matchList(games, title, whenEmpty, query) {
  const rows = h("div", { tabindex: -1 });
  let pages = 1;

  async function refresh() {
    let page = await get("matches/", { ...query, limit: PAGE });
    const matches = page.results;
    while (page.next && matches.length < pages * PAGE) {
      page = await get(page.next);
      matches.push(...page.results);
    }
    fill(
      rows,
      matches.length
        ? h(
            "ul",
            {},
            matches.map((match) => row(games, match)),
          )
        : h("p.hint", {}, whenEmpty),
      page.next && button(t("Show more"), showMore, ".quiet"),
    );
  }

  function showMore() {
    pages += 1;
    return refresh();
  }

  return { element: panel("matches", title, rows), refresh };
}

function row(games, match) {
  const index = games.findIndex(({ slug }) => slug === match.game);
  const game = games[index] ?? { name: match.game };
  const names = match.seats.filter(({ player, bot }) => player || bot).map(seatName);
  const link = h(
    "a",
    {
      href: addressOf(match),
      "data-key": match.id,
      "data-hue": index % 6,
      title: dateAndTime(match.created_at),
    },
    emblem(game),
    h("strong", {}, game.name),
    h("small", {}, names.join(", ")),
    badge(match),
  );
  return h("li", {}, link);
}

function badge(match) {
  const { status, seats, to_act, outcome } = match;
  const mine = mySeat(match);
  const taken = seats.filter(({ player, bot }) => player || bot).length;
  if (status === "waiting")
    return h("span.badge", {}, t("{taken} of {seats} seats", { taken, seats: seats.length }));
  if (status === "aborted") return h("span.badge", {}, t("Called off"));
  if (outcome?.winners.includes(mine?.seat)) return h("span.badge.good", {}, t("Won"));
  if (outcome) return h("span.badge", {}, t("Finished"));
  if (to_act.includes(mine?.seat) && !mine.forfeited)
    return h("span.badge.turn", {}, t("Your turn"));
  return h("span.badge", {}, mine ? t("In play") : t("Watch"));
}
