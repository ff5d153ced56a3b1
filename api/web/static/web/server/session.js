// Who is playing. The token is kept in this browser, and shared by its tabs.

const KEY = "turnlog.session";

let session = JSON.parse(localStorage.getItem(KEY));

export const token = () => session?.token;
export const me = () => session?.player;

export const mySeat = (match) => match.seats.find(({ player }) => player && player.id === me()?.id);

/** Fires "change" when a player signs in or out, or is renamed. */
export const sessions = new EventTarget();

/** Takes `{token, player}`, or null to sign out. */
export function keepSession(next) {
  session = next;
  localStorage.setItem(KEY, JSON.stringify(next));
  sessions.dispatchEvent(new Event("change"));
}

addEventListener("storage", () => {
  if (JSON.parse(localStorage.getItem(KEY))?.token !== token()) location.reload();
});
