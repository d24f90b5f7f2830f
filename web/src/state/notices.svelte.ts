const SHOWN_MS = 8000;

/** A passing message at the foot of the screen. */
class Notices {
  text = $state("");
  #timer: number | undefined;

  tell(text: string): void {
    this.text = text;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => (this.text = ""), SHOWN_MS);
  }
}

export const notices = new Notices();
