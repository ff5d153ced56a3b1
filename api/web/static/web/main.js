// Chooses the screen from the address, and deals with what any screen can meet.

import { deleteAccount, logOut, openAccount, refreshPlayer } from "./account/account.js";
import { logIn } from "./account/signing-in.js";
import { lobbyScreen } from "./lobby/lobby.js";
import { matchScreen } from "./match/match.js";
import { replayScreen } from "./match/replay.js";
import { get, Refusal } from "./server/api.js";
import { keepSession, me, mySeat, sessions } from "./server/session.js";
import * as socket from "./server/socket.js";
import { addressOf } from "./ui/addresses.js";
import { button, fill, h, select } from "./ui/dom.js";
import { closeDialog } from "./ui/forms.js";
import { dropNoticeLeadingTo, explain, notify } from "./ui/notices.js";
import { chooseLanguage, lang, LANGUAGES, preferredLanguage, setLanguage, t } from "./ui/words.js";

const main = document.querySelector("main");
let visit;

/** A screen is an element. It listens and ticks until `signal` aborts. */
async function screenAt(address, signal) {
  const [path, query] = address.split("?");
  const [, code] = path.match(/^#\/invites\/([\w-]+)\/?$/) ?? [];
  if (code) {
    location.replace(addressOf(await get(`invites/${code}/`), { invite: code }));
    return "";
  }
  const [, slug, id, replay] =
    path.match(/^#\/games\/([\w-]+)\/matches\/([\w-]+)\/?(replay)?$/) ?? [];
  const [{ results: games }] = await Promise.all([get("games/", { lang }), refreshPlayer()]);
  socket.connectIfClosed(); // the token, if there is one, has just proved good
  if (!id) return lobbyScreen(games, signal);

  const invite = new URLSearchParams(query).get("invite");
  const match = await get(`games/${slug}/matches/${id}/`, { invite });
  const game = games.find((each) => each.slug === slug) ?? { name: slug };
  return (replay ? replayScreen : matchScreen)({ game, match, invite }, signal);
}

async function draw() {
  visit?.abort();
  const { signal } = (visit = new AbortController());
  closeDialog();
  dropNoticeLeadingTo(location.hash);
  drawMenu();
  document.title = "Turnlog";
  const screen = await screenAt(location.hash, signal).catch(
    (error) => signal.aborted || refusedScreen(error),
  );
  if (signal.aborted) return;
  main.replaceChildren(screen);
  scrollTo(0, 0);
  if (!document.activeElement.matches("nav select")) main.focus({ preventScroll: true });
}

function refusedScreen(error) {
  if (!(error instanceof Refusal)) throw error;
  if (error.code === "not_authenticated") {
    keepSession(null);
    notify(t("You have been logged out."));
    draw();
  }
  const ways =
    error.code === "banned"
      ? [button(t("Log out"), logOut), button(t("Delete account"), deleteAccount, ".danger")]
      : h("a.button", { href: "#/" }, t("Back to the lobby"));
  return h(
    "section.panel.refused",
    {},
    h("h1", {}, t("You cannot go there")),
    h("p", {}, explain(error)),
    h("div.buttons", {}, ways),
  );
}

function drawMenu() {
  const onchange = ({ target }) => chooseLanguage(target.value).then(draw);
  fill(
    document.querySelector("nav"),
    select(
      { "aria-label": t("Language"), "data-key": "language", onchange },
      Object.entries(LANGUAGES),
      lang,
    ),
    me()
      ? button(me().name, openAccount, ".account", { "aria-label": t("Account: {name}", me()) })
      : button(t("Log in"), logIn),
  );
}

/** News of one of the player's matches that is not on the screen. */
function announce({ match }) {
  if (location.hash.includes(match.id)) return;
  const seat = mySeat(match)?.seat;
  const offered = match.rematch_of && match.status === "waiting";
  const news = offered ? t("You are offered a rematch.") : t("A match is waiting for your move.");
  if ((offered && seat === undefined) || match.to_act.includes(seat)) {
    notify(news, " ", h("a", { href: addressOf(match) }, t("Open")));
  }
}

// Actions simply throw their refusals, which are shown here.
addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refusal)) return;
  event.preventDefault();
  notify(explain(event.reason));
});
addEventListener("hashchange", draw);
sessions.addEventListener("change", () => {
  drawMenu();
  socket.connect();
});
socket.on("match", announce);
// `not_found` only means that the player has just left a private match.
socket.on("error", ({ code, match, detail }) => match && code !== "not_found" && notify(detail));
socket.on("refused", draw); // whose first request learns why: a ban, or a revoked token

await setLanguage(preferredLanguage());
draw();
