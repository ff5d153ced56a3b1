// The player's language. A game's sentences come from the server; the client's own are here.

import { get } from "../server/api.js";

const KEY = "turnlog.language";

export const LANGUAGES = { en: "English", fr: "Français", it: "Italiano" };

export let lang = "en";
let translations = {};

export const preferredLanguage = () =>
  [localStorage.getItem(KEY), ...navigator.languages]
    .map((tag) => tag?.slice(0, 2))
    .find((code) => code in LANGUAGES) ?? "en";

export async function setLanguage(code) {
  translations = code === "en" ? {} : await get(new URL(`../locale/${code}.json`, import.meta.url));
  lang = document.documentElement.lang = code;
}

/** Only a choice is remembered. Until there is one, the device's language is followed. */
export function chooseLanguage(code) {
  localStorage.setItem(KEY, code);
  return setLanguage(code);
}

/** A sentence in the player's language, with each `{field}` filled in. */
export function t(english, fields) {
  const sentence = translations[english] ?? english;
  return sentence.replace(/\{(\w+)\}/g, (_, name) => fields[name]);
}

export function dateAndTime(time) {
  const locale = navigator.languages.find((tag) => tag.startsWith(lang)) ?? lang;
  return new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}

export const botNames = () => ({
  easy: t("Easy bot"),
  medium: t("Medium bot"),
  hard: t("Hard bot"),
});

/** Bots are numbered by seat, as the server's sentences and pictures number them. */
export function seatName({ seat, player, bot }) {
  return player?.name ?? (bot ? `${botNames()[bot]} ${seat + 1}` : t("Free seat"));
}
