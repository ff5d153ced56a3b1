// The players' talk. Frames bring new and removed messages; after a gap it is all read again.

import { safetyButton } from "../account/safety.js";
import { getAll, post } from "../server/api.js";
import { me, mySeat } from "../server/session.js";
import * as socket from "../server/socket.js";
import { fill, h, panel } from "../ui/dom.js";
import { form } from "../ui/forms.js";
import { notify } from "../ui/notices.js";
import { dateAndTime, t } from "../ui/words.js";

export function createChat(table, signal) {
  const path = `${table.match.url}messages/`;
  const messages = new Map();
  const list = h("ol", {});
  const input = h("input", {
    required: true,
    maxlength: 1000,
    autocomplete: "off",
    placeholder: t("Say something"),
    "aria-label": t("Message"),
  });
  const element = panel(
    "chat",
    t("Chat"),
    h("div.scroller", { role: "log", "aria-label": t("Chat"), tabindex: 0 }, list),
    form("inline", say, input, h("button", {}, t("Send"))),
  );
  const seated = (id) => table.match.seats.find(({ player }) => player?.id === id)?.player;
  const authorOf = ({ player: id }) => seated(id) ?? { id, name: t("A former player") };

  async function say() {
    const text = input.value;
    hear([await post(path, { text })]);
    input.value = input.value.replace(text, ""); // keeps what was typed meanwhile
  }

  function hear(news) {
    for (const message of news) {
      if (!messages.get(message.id)?.removed) messages.set(message.id, message);
    }
    const inOrder = [...messages.values()].sort(
      (a, b) => Date.parse(a.created_at) - Date.parse(b.created_at),
    );
    fill(list, inOrder.map(line));
  }

  function line(message) {
    const author = authorOf(message);
    const isMine = author.id === me().id;
    return h(
      isMine ? "li.mine" : "li",
      { title: dateAndTime(message.created_at) },
      h(
        "div.bubble",
        {},
        h("bdi", {}, author.name),
        message.removed
          ? h("p.hint", {}, t("This message was removed."))
          : h("p", { dir: "auto" }, message.text),
      ),
      !isMine && !message.removed && safetyButton(author, message),
    );
  }

  /** On a small screen the chat is far below the board, where a message would go unseen. */
  function announce(message) {
    const outOfSight = list.getBoundingClientRect().bottom > innerHeight;
    if (!outOfSight || message.removed || message.player === me().id) return;
    const onclick = (event) => {
      event.preventDefault();
      element.scrollIntoView();
    };
    const link = h("a", { href: location.hash, onclick }, t("Open"));
    notify(t("{name} has written in the chat.", authorOf(message)), " ", link);
  }

  function onMessage({ match, message }) {
    if (match !== table.match.id) return;
    hear([message]);
    announce(message);
  }

  socket.on("message", onMessage, signal);

  return {
    element,

    async refresh() {
      const alone = table.match.seats.filter(({ player, bot }) => player || !bot).length < 2;
      element.hidden = alone || !mySeat(table.match);
      if (!element.hidden) hear(await getAll(path));
    },
  };
}
