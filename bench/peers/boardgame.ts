import { createRequire } from "node:module";

interface Race {
  places: number[];
}
interface MoveContext {
  G: Race;
  playerID: string;
  random: { D6(): number };
}
interface State {
  G: Race;
  ctx: { currentPlayer: string };
}
interface Library {
  InitializeGame(options: { game: object; numPlayers: number }): State;
  CreateGameReducer(options: { game: object }): (state: State, action: object) => State;
}

/** boardgame.io's reducer alone, on a far simpler game: four players roll and go round a loop. */
export function boardgameMovesPerSecond(): number {
  process.env.NODE_ENV = "production";
  const library: Library = createRequire(import.meta.url)("boardgame.io/internal");
  const game = {
    disableUndo: true,
    setup: (): Race => ({ places: [0, 0, 0, 0] }),
    turn: { minMoves: 1, maxMoves: 1 },
    moves: {
      roll({ G, playerID, random }: MoveContext): void {
        G.places[Number(playerID)] = ((G.places[Number(playerID)] ?? 0) + random.D6()) % 36;
      },
    },
  };
  const reduce = library.CreateGameReducer({ game });
  let state = library.InitializeGame({ game, numPlayers: 4 });
  const play = (moves: number): void => {
    for (let move = 0; move < moves; move++) {
      const playerID = state.ctx.currentPlayer;
      state = reduce(state, { type: "MAKE_MOVE", payload: { type: "roll", args: [], playerID } });
      if (state.ctx.currentPlayer === playerID) throw new Error("boardgame.io refused a move.");
    }
  };
  const moves = 50_000;
  play(moves / 10);
  const before = process.cpuUsage();
  play(moves);
  const { user, system } = process.cpuUsage(before);
  return Math.round((moves * 1e6) / (user + system));
}
