#pragma once

#include <boost/describe/enum.hpp>
#include <optional>
#include <vector>

#include "board/board.hpp"
#include "board/buff.hpp"
#include "board/option.hpp"
#include "core/id.hpp"
#include "mind/emotions.hpp"

namespace qi::board {

BOOST_DEFINE_ENUM_CLASS(GameMode, ffa, team, coop)

BOOST_DEFINE_ENUM_CLASS(Phase, setup, round_start, quiz, turn_start, rolling, moving, combat,
                        tile_action, turn_end, boss_turn, game_end)

// At `turns` crews play one after another. At `together` they all answer, roll and move at once.
// At `led` they move as they do together, but are paid for each question as it is asked.
BOOST_DEFINE_ENUM_CLASS(Pace, turns, together, led)

BOOST_DEFINE_ENUM_CLASS(Aim, tile, trophy, boss)

BOOST_DEFINE_ENUM_CLASS(EndCause, trophies, boss_beaten, bell, teacher, questions)

// What a card from a pupil's chest does.
BOOST_DEFINE_ENUM_CLASS(Power, coin, snare, treasure, shot, shield, step)

// Both ends are included.
struct Range {
  int low = 0;
  int high = 0;

  bool operator==(const Range&) const = default;
};

constexpr int fewest_crews = 2;
constexpr int most_crews = 6;

// A crew or the boss.
struct Piece {
  TileId tile{};
  int team = 0;  // Pieces on one team are allies. In Free-for-all each crew is its own team.
  int health = 0;
  int max_health = 0;
  int points = 0;
  int trophies = 0;  // In Co-op these are levels.
  int turns_to_miss = 0;
  Buffs buffs;
  // At the together pace:
  bool stakes_raised = false;    // By a Quiz tile, for the next round.
  bool arriving = false;         // It has moved, and its meeting and tile are still to come.
  std::optional<Stance> stance;  // What it voted to do if attacked in this round.
  int shields = 0;
  int spare_steps = 0;

  [[nodiscard]] bool standing() const { return health > 0; }
  bool operator==(const Piece&) const = default;
};

// The move that the piece whose turn it is has rolled.
struct Walk {
  TileId origin{};
  int steps_left = 0;

  bool operator==(const Walk&) const = default;
};

// One half of a fight. `attack` is the attacker's total, once it has rolled.
struct Exchange {
  PieceId attacker{};
  PieceId defender{};
  std::optional<int> attack;
  bool answered = false;

  bool operator==(const Exchange&) const = default;
};

// A choice that the game is waiting for.
struct Decision {
  PieceId crew{};
  Prompt prompt = Prompt::roll;

  bool operator==(const Decision&) const = default;
};

// The coins or the snares on one tile that are meant for one piece.
struct Drop {
  Power power = Power::coin;
  PieceId target{};
  TileId tile{};
  int amount = 0;
  std::optional<int> last_round;

  bool operator==(const Drop&) const = default;
};

// One place where a crew's roll could end. `rivals` could end there too, which means a fight.
struct Route {
  std::vector<TileId> path;
  TileType tile_type = TileType::normal;
  Aim aim = Aim::tile;
  std::vector<PieceId> rivals;
  int kept = 0;         // The points for the dice that it does not walk.
  Range points;         // Those, with its coins and snares and the luck of its last tile.
  int spare_steps = 0;  // That it spends.
  int steps_home = 0;

  bool operator==(const Route&) const = default;
};

// What a crew may choose among at the together pace.
struct Offer {
  PieceId crew{};
  std::vector<Route> routes;
  bool fight_can_come = false;
  std::vector<int> dice;

  [[nodiscard]] bool needs_vote() const { return routes.size() > 1 || fight_can_come; }
  bool operator==(const Offer&) const = default;
};

BOOST_DEFINE_ENUM_CLASS(Tactic, hunt, stalk, guard, retreat)

// What the boss means to do in this round, and how it felt when it decided.
struct Intent {
  Tactic tactic = Tactic::hunt;
  std::optional<mind::Feeling> feeling;
  std::optional<PieceId> quarry;  // Whom it stalks.
  std::optional<TileId> post;     // The fork that it guards.

  bool operator==(const Intent&) const = default;
};

// Something that stirred a piece's emotions, and how strongly.
struct Memory {
  PieceId piece{};
  mind::Stir stir = mind::Stir::hurt;
  int round = 0;
  int percent = 0;

  bool operator==(const Memory&) const = default;
};

// In Co-op, no winners means that the boss has won. `places` holds each crew's, from 1.
struct Ending {
  EndCause cause = EndCause::trophies;
  std::vector<PieceId> winners;
  std::vector<int> places;

  bool operator==(const Ending&) const = default;
};

// The whole state of a board game. Only `apply` changes it.
struct Game {
  GameMode mode = GameMode::ffa;
  Pace pace = Pace::turns;
  int trophy_bonus = 0;  // What each trophy adds at the bell, in a game stored before format 4.
  int scale = 1;         // Points and the boss's health are so many times those of the turns pace.
  std::vector<Drop> drops;
  std::vector<Piece> pieces;
  Phase phase = Phase::setup;
  int round = 0;
  int milestone = 1;
  int boss_healed = 0;
  Intent intent;
  std::vector<Memory> memories;
  std::optional<PieceId> turn;  // Empty from the start of a round until its first turn.
  Walk walk;
  std::optional<Exchange> exchange;
  std::optional<Decision> decision;
  bool awaiting_quiz = false;  // For the crew whose turn it is or, between turns, for all.
  std::vector<Offer> offers;   // The game waits for the crews' routes while there are any.
  std::optional<Ending> ending;

  [[nodiscard]] std::size_t crew_count() const {
    return mode == GameMode::coop ? pieces.size() - 1 : pieces.size();
  }
  [[nodiscard]] bool moves_at_once() const { return pace != Pace::turns; }
  [[nodiscard]] auto crews() const { return ids<PieceId>(crew_count()); }
  // Only in Co-op does a piece have this id.
  [[nodiscard]] PieceId boss() const { return static_cast<PieceId>(crew_count()); }
  [[nodiscard]] const Piece& piece(PieceId id) const { return pieces[index(id)]; }
  bool operator==(const Game&) const = default;
};

// Points, and any bonus for trophies, decide a game at the together pace.
int score_of(const Game& game, PieceId crew);

// The opposing crew that is next above this one or, if there is none, next below.
std::optional<PieceId> rival_of(const Game& game, PieceId crew);

}  // namespace qi::board
