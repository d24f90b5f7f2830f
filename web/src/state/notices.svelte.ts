const MS_FOR_A_LETTER = 60;
const LEAST_MS = 3000;

/** A passing message at the top of the screen. */
class Notices {
  text = $state("");
  #timer: number | undefined;

  tell(text: string): void {
    this.text = text;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => (this.text = ""), Math.max(LEAST_MS, MS_FOR_A_LETTER * text.length));
  }
}

export const notices = new Notices();
