#include "simulation/board_use.hpp"

#include <utility>

#include "core/match.hpp"

namespace qi::room {

using namespace board;

void BoardWatch::note_choice(PieceId id) {
  if (!std::exchange(crew(id).chose, true)) ++crew(id).use.rounds_with_choice;
}

void BoardWatch::note_use(PieceId id, BuffKind kind) {
  crew(id).use.buffs_used += static_cast<int>(
      std::erase_if(crew(id).unused, [&](const Buff& buff) { return buff.kind == kind; }));
}

void BoardWatch::begin_round() {
  for (Watched& each : crews_) {
    each.chose = false;
    for (Buff& buff : each.unused) {
      if (buff.rounds) --*buff.rounds;
    }
    std::erase_if(each.unused, [](const Buff& buff) { return buff.rounds == 0; });
  }
}

void BoardWatch::see(const board::Event& event) {
  match(
      event, [&](const RoundBegan&) { begin_round(); },
      [&](const QuizSettled&) {
        for (Watched& each : crews_) each.use.rounds += game_.turn ? 0 : 1;
      },
      [&](const RoutesOffered& offered) {
        for (const Offer& offer : offered.offers) {
          if (offer.routes.size() > 1) note_choice(offer.crew);
        }
      },
      [&](const Asked& asked) {
        const bool where = asked.prompt == Prompt::way || asked.prompt == Prompt::stop;
        if (where && game_.pace == Pace::turns) note_choice(asked.piece);
      },
      [&](const BuffGained& gained) {
        if (!gained.reward) return;
        ++crew(gained.piece).use.buffs;
        crew(gained.piece).unused.push_back(gained.buff);
      },
      [&](const Rolled& rolled) { note_use(rolled.piece, BuffKind::extra_die); },
      [&](const Attacked& attack) { note_use(attack.piece, BuffKind::attack); },
      [&](const Replied& reply) {
        note_use(reply.piece, reply.stance == Stance::evade ? BuffKind::evade : BuffKind::defence);
      },
      [&](const FightEnded&) {
        const Exchange& fight = game_.exchange.value();
        for (const PieceId id : {fight.attacker, fight.defender}) {
          std::erase_if(crew(id).unused,
                        [](const Buff& buff) { return buff.until_fight.has_value(); });
        }
      },
      [&](const PointsChanged& paid) {
        const bool multiplied = paid.cause == PointsCause::gain ||
                                paid.cause == PointsCause::dice || paid.cause == PointsCause::coin;
        if (!multiplied) return;
        const bool tripled = total(game_.piece(paid.piece).buffs).points_factor == 3;
        note_use(paid.piece, tripled ? BuffKind::triple_points : BuffKind::double_points);
      },
      [](const auto&) {});
  board::apply(game_, event);
}

}  // namespace qi::room
