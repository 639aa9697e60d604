#include "room/rules/perform.hpp"

#include <algorithm>

#include "room/rules/common/breaks.hpp"
#include "room/rules/flow.hpp"
#include "room/rules/moves.hpp"
#include "room/rules/orders.hpp"
#include "room/rules/seating.hpp"
#include "room/rules/together/sprinting.hpp"

namespace qi::room {
namespace {

Result<> control_game(Draft& draft, Control control) {
  const Room& room = draft.room();
  const Waits& waits = draft.tuning().waits;
  switch (control) {
    case Control::pause:
      if (room.paused != PauseCause::teacher) draft.emit(Paused{PauseCause::teacher});
      return {};
    case Control::resume:
      if (room.paused) draft.emit(Resumed{});
      return {};
    case Control::skip:
      if (room.paused) return refuse(Cause::paused, "The game is paused.");
      move_on(draft, true);
      return {};
    case Control::next:
      press_next(draft);
      return {};
    case Control::add_time:
      if (std::holds_alternative<Beat>(room.activity) || room.waits_for_teacher() ||
          std::holds_alternative<Break>(room.activity)) {
        return refuse(Cause::too_early, "No question or vote is open just now.");
      }
      draft.emit(TimeAdded{waits.added_ms});
      return {};
    case Control::delay_bell:
      if (!room.bell) return refuse(Cause::illegal_move, "This game has no end time.");
      draft.emit(BellDelayed{waits.bell_delay_ms});
      return {};
    default:
      return refuse(Cause::illegal_move, "The game has already started.");
  }
}

// A pupil who practises alone has nobody to skip an introduction for them, and gets none. Nor
// does a led class, which has nothing to do but answer.
Result<> control_lobby(Draft& draft, Control control) {
  const Room& room = draft.room();
  if (control == Control::next) control = room.introduction ? Control::skip : Control::start;
  const bool skipped = room.introduction && control == Control::skip;
  const bool unexplained =
      !draft.settings().explain || room.setup.solo || draft.settings().pace == PaceChoice::led;
  if (room.introduction && control == Control::pause) {
    draft.emit(Introducing{});
  } else if (skipped || (control == Control::start && unexplained)) {
    start_game(draft);
  } else if (control != Control::start) {
    return refuse(Cause::too_early, "The game has not started.");
  } else if (!room.introduction) {
    draft.emit(Introducing{draft.now() + draft.tuning().beats.introduction_ms});
  }
  return {};
}

Result<> run(Draft& draft, Control control) {
  const Room& room = draft.room();
  if (room.game.ending && control != Control::release) {
    return refuse(Cause::game_over, "The game is over.");
  }
  if (control == Control::end || control == Control::release) {
    if (!room.game.ending) end_game(draft);
    if (control == Control::release) draft.emit(SeatsReleased{});
    return {};
  }
  return room.started ? control_game(draft, control) : control_lobby(draft, control);
}

Result<> run(Draft& draft, Open) {
  const Settings& settings = draft.settings();
  draft.emit(Played{board::set_up(draft.rules(), settings.game_mode, settings.teams)});
  if (!settings.one_screen) return {};
  for (const board::PieceId crew : draft.room().game.crews()) {
    const Look look = draft.tuning().bots.looks.at(index(crew));
    draft.emit(SeatTaken{static_cast<SeatId>(crew), "", crew, look});
  }
  return {};
}

// A pause that would end by itself becomes one that waits for the teacher.
void hold_for_teacher(Draft& draft, PauseCause cause) {
  const Room& room = draft.room();
  if (room.introduction) draft.emit(Introducing{});
  if (room.status() == Status::playing && (!room.paused || room.paused == PauseCause::drops)) {
    draft.emit(Paused{cause});
  }
}

Result<> run(Draft& draft, Reopen reopen) {
  const Room& room = draft.room();
  hold_for_teacher(draft, reopen.cause);
  for (const SeatId seat : ids<SeatId>(room.seats.size())) {
    if (!room.seat(seat).key.empty()) set_presence(draft, {seat, false});
  }
  return {};
}

Result<> run(Draft& draft, Wake) {
  hold_for_teacher(draft, PauseCause::asleep);
  return {};
}

Result<> run(Draft& draft, Tick) {
  const std::optional<Millis> time = due(draft.room(), draft.tuning());
  if (!time || draft.now() < *time) return {};
  draft.room().introduction ? start_game(draft) : move_on(draft, false);
  return {};
}

Result<> run(Draft& draft, Presence presence) {
  set_presence(draft, presence);
  return {};
}

Result<> run(Draft& draft, const PupilMove& pupil) {
  return take_move(draft, pupil);
}

Result<> run(Draft& draft, const Enrol& pupil) {
  return enrol(draft, pupil);
}

Result<> run(Draft& draft, const Order& order) {
  return obey(draft, order);
}

Result<> run(Draft& draft, const OfferHandover& offer) {
  return check_seat(draft.room(), offer.seat).transform([&] {
    draft.emit(HandoverOffered{offer.seat, offer.key});
  });
}

Result<> run(Draft& draft, const Score& score) {
  return score_break(draft, score);
}

Result<> run(Draft& draft, const ShareDevices& shared) {
  share_devices(draft, shared.groups);
  return {};
}

Result<> run(Draft& draft, const Refresh& refresh) {
  const Room& room = draft.room();
  if (room.status() != Status::lobby) return {};
  for (const quiz::QuestionId id : ids<quiz::QuestionId>(room.questions.size())) {
    const quiz::Question& latest = refresh.questions.at(index(id));
    if (latest != room.question(id)) draft.emit(Reworded{id, latest});
  }
  return {};
}

Result<> run(Draft& draft, ErasePupil erase) {
  while (const auto seat = draft.room().seat_of(erase.pupil)) {
    set_standing(draft, *seat, Standing::erased);
  }
  return {};
}

}  // namespace

Result<Entry> perform(Room& room, const Tuning& tuning, Millis now, const Command& command) {
  Draft draft(room, tuning, room.paused ? room.now : std::max(now, room.now));
  const Result<> done = std::visit([&](const auto& held) { return run(draft, held); }, command);
  if (!done) return pass_on(done);
  return std::move(draft).finish();
}

std::optional<Millis> due(const Room& room, const Tuning& tuning) {
  if (room.introduction) return std::max(room.introduction->until, room.now);
  if (room.status() != Status::playing || room.paused) return std::nullopt;
  return wait_ends(room, tuning).transform([&](Millis end) { return std::max(end, room.now); });
}

}  // namespace qi::room
