// A match's address in this client is its path in the API, after a `#`.

export function addressOf(match, { page = "", invite } = {}) {
  const query = invite ? `?${new URLSearchParams({ invite })}` : "";
  return `#/games/${match.game}/matches/${match.id}/${page}${query}`;
}

/** The link to share. An invite code stays after the `#`, and so out of referrers. */
export const linkTo = (match) =>
  `${location.origin}/${match.invite ? `#/invites/${match.invite}` : addressOf(match)}`;

export function goTo(match) {
  location.hash = addressOf(match);
}

/** Draw the current screen again, from nothing. */
export const redraw = () => dispatchEvent(new Event("hashchange"));
