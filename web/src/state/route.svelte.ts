// Where the user is. The fragment is `/PLACE/ID`, or else it is a link that somebody has sent.
import { library } from "./library.svelte";
import { settings } from "./settings.svelte";

export const PLACES = ["start", "scenario", "answer", "table", "tuning", "odds"] as const;
export type Place = (typeof PLACES)[number];

class Route {
  #fragment = $state(location.hash.slice(1));
  #parts = $derived(this.#fragment.split("/"));
  link = $derived(this.#parts[0] === "" ? undefined : this.#fragment);
  place: Place = $derived(PLACES.find((place) => place === this.#parts[1]) ?? "start");
  /** Of the open scenario. */
  id = $derived([this.#parts[2] || settings.chosen.current].find((id) => id && library.all.has(id)));
  /** Someone has sent the address from their browser's bar, which carries no scenario. */
  isForeign = $derived(Boolean(this.#parts[2]) && !this.id);

  constructor() {
    addEventListener("hashchange", () => (this.#fragment = location.hash.slice(1)));
  }

  address(place: Place, id = this.id): string {
    return `#/${place}${id ? `/${id}` : ""}`;
  }

  /** A link that has been opened is replaced, so that going back does not open it again. */
  open(id: string, place: Place = "scenario"): void {
    settings.choose({ current: id });
    if (this.link) location.replace(this.address(place, id));
    else location.hash = this.address(place, id);
  }
}

export const route = new Route();
