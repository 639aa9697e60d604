#include "room/rules/orders.hpp"

#include <algorithm>

#include "core/match.hpp"
#include "room/rules/common/breaks.hpp"
#include "room/rules/common/names.hpp"
#include "room/rules/common/rekeying.hpp"
#include "room/rules/flow.hpp"
#include "room/rules/led/grouping.hpp"
#include "room/rules/led/leading.hpp"
#include "room/rules/moves.hpp"
#include "room/rules/seating.hpp"
#include "room/rules/together/dealing.hpp"
#include "room/rules/together/sprinting.hpp"
#include "room/rules/turns/quizzing.hpp"

namespace qi::room {
namespace {

Result<> check_crew(const Room& room, board::PieceId crew) {
  if (index(crew) < room.crews.size()) return {};
  return refuse(Cause::not_found, "This room has no such crew.");
}

Result<> check_question(const Room& room, quiz::QuestionId question) {
  if (index(question) < room.questions.size()) return {};
  return refuse(Cause::not_found, "This room has no such question.");
}

Result<> check_has_devices(const Room& room) {
  if (!room.setup.settings.one_screen) return {};
  return refuse(Cause::illegal_move, "In one-screen play there are no pupils to move or remove.");
}

Result<> carry_out(Draft& draft, Reseat order) {
  const Room& room = draft.room();
  return check_has_devices(room)
      .and_then([&] { return check_crew(room, order.crew); })
      .transform([&] {
        if (room.seat(order.seat).crew != order.crew) draft.emit(Reseated{order.seat, order.crew});
      });
}

Result<> carry_out(Draft& draft, const Rename& order) {
  return tidy_name(order.name, longest_name).transform([&](const std::string& name) {
    draft.sign({order.seat, {}, told_apart(draft.room(), name, order.seat)});
    draft.emit(Renamed{order.seat});
  });
}

Result<> carry_out(Draft& draft, const SetStanding& order) {
  if (order.standing == Standing::erased) {
    return refuse(Cause::illegal_move, "Erase a pupil from their class, or erase the game.");
  }
  for (const SeatId seat : order.seats) {
    if (const auto checked = check_seat(draft.room(), seat); !checked) return checked;
  }
  return check_has_devices(draft.room()).transform([&] {
    for (const SeatId seat : order.seats) set_standing(draft, seat, order.standing);
  });
}

Result<> carry_out(Draft& draft, Lock order) {
  if (draft.room().locked != order.locked) draft.emit(Locked{order.locked});
  return {};
}

Result<> carry_out(Draft& draft, SetSupport order) {
  draft.emit(Supported{order.seat, order.support});
  return {};
}

// An open quiz or sprint whose questions are all void starts again with others, and a led one goes
// on to the next.

Result<> carry_out(Draft& draft, SetVoid order) {
  const Room& room = draft.room();
  if (order.voided && !room.game.ending && room.playable() == std::vector{order.question}) {
    return refuse(Cause::illegal_move, "That is the game's last question. End the game first.");
  }
  if (room.voided.contains(order.question) == order.voided) return {};
  draft.emit(Voided{order.question, order.voided});
  const auto* quiz = std::get_if<Quiz>(&room.activity);
  if (quiz != nullptr && !quiz->reveal && questions_in(room, *quiz) == 0) open_quiz(draft);
  const auto* sprint = std::get_if<Sprint>(&room.activity);
  if (sprint != nullptr && sprint->scored.empty() && order.voided) open_sprint(draft);
  for (const SeatId seat : room.seated()) top_up(draft, seat);
  const auto* leading = std::get_if<Leading>(&room.activity);
  if (leading != nullptr && order.voided && room.current == std::vector{order.question})
    move_on(draft, true);
  return {};
}

Result<> carry_out(Draft& draft, const SetKey& order) {
  return set_key(draft, order).transform([&] {
    for (const SeatId seat : draft.room().seated()) top_up(draft, seat);
  });
}

Result<> carry_out(Draft& draft, Match order) {
  draft.emit(Matched{order.seat, order.pupil});
  return {};
}

Result<> carry_out(Draft& draft, CallBreak order) {
  return call_break(draft, order);
}

// A step of the teacher's ends a pause, and Next does no more than that.
Result<> carry_out(Draft& draft, Lead order) {
  const Room& room = draft.room();
  if (room.game.ending) return refuse(Cause::game_over, "The game is over.");
  if (order.from_step.value_or(room.led_steps) != room.led_steps) return {};
  const auto* leading = std::get_if<Leading>(&room.activity);
  const bool moving =
      room.game.pace == board::Pace::led && std::holds_alternative<Beat>(room.activity);
  if (leading == nullptr && (!moving || order.to != LeadTo::next)) {
    return refuse(Cause::too_early, "No question is being led just now.");
  }
  if (order.to == LeadTo::next) {
    press_next(draft);
    return {};
  }
  return (order.to == LeadTo::back ? step_back : ask_again)(draft, *leading).transform([&] {
    if (room.paused) draft.emit(Resumed{});
  });
}

Result<> carry_out(Draft& draft, ShowAnswer order) {
  const auto* leading = std::get_if<Leading>(&draft.room().activity);
  return show_answer(draft, leading != nullptr ? *leading : Leading{}, order);
}

Result<> carry_out(Draft& draft, const ActFor& order) {
  const Room& room = draft.room();
  if (!room.setup.settings.one_screen || std::holds_alternative<Leave>(order.move)) {
    return refuse(Cause::illegal_move, "The teacher plays for a crew only in one-screen play.");
  }
  return check_crew(room, order.crew).and_then([&] {
    return make_move(draft, {room.crew(order.crew).seats.front(), {}, {}}, order.move);
  });
}

}  // namespace

Result<> check_seat(const Room& room, SeatId seat) {
  if (index(seat) < room.seats.size() && room.seat(seat).standing != Standing::erased) return {};
  return refuse(Cause::not_found, "This room has no such pupil.");
}

Result<> obey(Draft& draft, const Order& order) {
  return std::visit(
      [&](const auto& held) {
        Result<> named;
        if constexpr (requires { held.seat; }) named = check_seat(draft.room(), held.seat);
        if constexpr (requires { held.question; })
          named = check_question(draft.room(), held.question);
        return named.and_then([&] { return carry_out(draft, held); });
      },
      order);
}

}  // namespace qi::room
