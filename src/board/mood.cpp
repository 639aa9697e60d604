#include "board/mood.hpp"

#include <algorithm>

#include "core/match.hpp"

namespace qi::board {
namespace {

using mind::Stir;

constexpr int rounds_remembered = 4;

// Losing this share of its health at once hurts a piece as much as anything can.
constexpr int worst_blow_percent = 20;

void note(Game& game, PieceId piece, Stir stir, int percent = 100) {
  game.memories.push_back({piece, stir, game.round, percent});
}

void note_blow(Game& game, const HealthChanged& event) {
  const int full = game.piece(event.piece).max_health;
  if (event.change >= 0) return;
  note(game, event.piece, Stir::hurt,
       std::min(100, -event.change * 100 * 100 / worst_blow_percent / full));
  // Sinking to a third of its health is a fright, and each blow after that a smaller one.
  const bool was_low = (event.health - event.change) * 3 <= full;
  if (event.health * 3 <= full) note(game, event.piece, Stir::cornered, was_low ? 15 : 100);
}

void note_trophy(Game& game, PieceId winner) {
  note(game, winner, Stir::triumph);
  for (const PieceId other : ids<PieceId>(game.pieces.size())) {
    if (game.piece(other).team != game.piece(winner).team) note(game, other, Stir::outdone);
  }
}

}  // namespace

void remember(Game& game, const Event& event) {
  match(
      event, [&](const HealthChanged& blow) { note_blow(game, blow); },
      [&](const TrophyWon& won) { note_trophy(game, won.piece); },
      [&](const KnockedOut&) {
        if (game.exchange) note(game, game.exchange->attacker, Stir::triumph);
      },
      [&](const Replied& reply) {
        if (reply.damage == 0) note(game, game.exchange.value().attacker, Stir::foiled);
      },
      [&](const TurnBegan& turn) {
        const bool runs =
            game.intent.tactic == Tactic::hunt || game.intent.tactic == Tactic::retreat;
        if (turn.piece == game.boss() && runs) note(game, turn.piece, Stir::toil);
      },
      [&](const RoundBegan& began) {
        std::erase_if(game.memories,
                      [&](Memory old) { return old.round + rounds_remembered < began.round; });
      },
      [](const auto&) {});
}

mind::Emotions emotions_of(const Game& game, const Minds& minds, PieceId piece) {
  mind::Emotions emotions(piece == game.boss() ? minds.boss
                                               : minds.crews[index(piece) % minds.crews.size()]);
  for (int round = game.round - rounds_remembered; round <= game.round; ++round) {
    emotions.fade();
    for (const Memory& memory : game.memories) {
      if (memory.piece != piece || memory.round != round) continue;
      emotions.feel(memory.stir, memory.percent / 100.0);
    }
  }
  return emotions;
}

}  // namespace qi::board
