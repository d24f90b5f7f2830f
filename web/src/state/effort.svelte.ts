const FACTOR = 5;
const MOST_GAMES = 10_000_000;

/** How many games an answer rests on. It starts with few, so that nobody waits long, and the user can ask for more. */
export class Effort {
  games: number;

  constructor(games: number) {
    this.games = $state(games);
  }

  more = (): void => {
    this.games = Math.min(this.games * FACTOR, MOST_GAMES);
  };
}
