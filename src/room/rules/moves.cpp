#include "room/rules/moves.hpp"

#include <algorithm>

#include "core/match.hpp"
#include "room/rules/common/wardrobe.hpp"
#include "room/rules/led/leading.hpp"
#include "room/rules/seating.hpp"
#include "room/rules/together/chests.hpp"
#include "room/rules/together/polling.hpp"
#include "room/rules/together/sprinting.hpp"
#include "room/rules/turns/buzzing.hpp"
#include "room/rules/turns/quizzing.hpp"
#include "room/rules/turns/voting.hpp"

namespace qi::room {

Result<> take_move(Draft& draft, const PupilMove& pupil) {
  const Room& room = draft.room();
  const std::optional<SeatId> seat = room.seat_held_by(pupil.key);
  if (seat && std::ranges::contains(room.seat(*seat).attempts, pupil.attempt)) return {};
  if (const auto* move = std::get_if<Join>(&pupil.move)) {
    return join(draft, pupil.key, pupil.attempt, *move);
  }
  if (const auto* move = std::get_if<Claim>(&pupil.move)) {
    return claim(draft, pupil.key, pupil.attempt, *move);
  }
  const bool gives_up_waiting = seat && room.seat(*seat).standing == Standing::waiting &&
                                std::holds_alternative<Leave>(pupil.move);
  if (!seat || (room.seat(*seat).standing != Standing::seated && !gives_up_waiting)) {
    return refuse(Cause::no_seat, "Join the room first.");
  }
  return make_move(draft, {*seat, pupil.attempt, {}}, pupil.move);
}

// Answers are taken during a pause, because they may have been on their way when it began.
Result<> make_move(Draft& draft, const Author& author, const Move& move) {
  const Room& room = draft.room();
  const auto in_play = [&](auto make) -> Result<> {
    if (room.game.ending) return refuse(Cause::game_over, "The game is over.");
    if (room.paused && !std::holds_alternative<Answer>(move) &&
        !std::holds_alternative<Pass>(move)) {
      return refuse(Cause::paused, "The game is paused.");
    }
    return make();
  };
  return match(
      move, [&](const Leave&) { return leave(draft, author); },
      [&](const Buy& held) { return buy(draft, author, held.extra); },
      [&](const Dress& held) { return dress(draft, author, held.look); },
      [&](const AnswerCard& held) { return answer_card(draft, author, held); },
      [&](const Answer& held) {
        return in_play(
            [&] { return (room.led.empty() ? answer : answer_led)(draft, author, held); });
      },
      [&](const Pass& held) { return in_play([&] { return pass(draft, author, held); }); },
      [&](const Vote& held) { return in_play([&] { return vote(draft, author, held); }); },
      [&](const Buzz& held) { return in_play([&] { return buzz(draft, author, held); }); },
      [&](const Steer& held) { return in_play([&] { return steer(draft, author, held); }); },
      [&](const PlayCard& held) { return in_play([&] { return play_card(draft, author, held); }); },
      [](const auto&) -> Result<> { return refuse(Cause::illegal_move, "This seat is taken."); });
}

}  // namespace qi::room
