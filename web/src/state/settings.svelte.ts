import { innerWidth } from "svelte/reactivity/window";
import type { Post } from "../engine/calls";
import { en, type Words } from "../words/en";
import { ru } from "../words/ru";
import { read, write } from "./storage";

interface Chosen {
  lang?: "en" | "ru";
  theme?: "light" | "dark";
  postFormat?: keyof Post;
  asksForDice?: boolean;
  asksForChoices?: boolean;
  /** The scenario that was open last. */
  current?: string;
}

const KEY = "settings";
const NARROWEST_CHART = 400;
const WIDEST_CHART = 680;

class Settings {
  chosen = $state.raw<Chosen>((read(KEY) as Chosen | null) ?? {});
  lang = $derived(this.chosen.lang ?? (navigator.language.toLowerCase().startsWith("ru") ? "ru" : "en"));
  words: Words = $derived(this.lang === "ru" ? ru : en);
  /** One of two widths, so that resizing the window seldom draws anything again. */
  chartWidth = $derived((innerWidth.current ?? 0) < 600 ? NARROWEST_CHART : WIDEST_CHART);

  choose(change: Chosen): void {
    this.chosen = { ...this.chosen, ...change };
    write(KEY, { ...(read(KEY) as Chosen | null), ...change });
  }
}

export const settings = new Settings();
