#include "room/views/console.hpp"

#include <algorithm>

#include "room/rules/led/grouping.hpp"
#include "room/state/room.hpp"
#include "room/state/tuning.hpp"

namespace qi::room {
namespace {

// Repeats come after the answer has been shown, so only first tries tell who needs help.
ConsolePupil describe(const Room& room, SeatId id, const Tuning& tuning) {
  const Seat& seat = room.seat(id);
  ConsolePupil pupil{id,         seat.name,   seat.look, seat.crew, seat.standing, !seat.away_since,
                     seat.pupil, seat.support};

  int misses_in_a_row = 0;
  for (const GivenAnswer& answer : seat.answers) {
    if (room.voided.contains(answer.question) || !answer.first) continue;
    pupil.answers.add(answer.right);
    misses_in_a_row = answer.right ? 0 : misses_in_a_row + 1;
  }
  pupil.struggling = misses_in_a_row >= tuning.care.struggling_after ||
                     needs_help(pupil.answers, unanswered_by(room, seat).size(), tuning);
  return pupil;
}

}  // namespace

Console console(const Room& room, const Tuning& tuning) {
  Console made;
  for (const SeatId id : ids<SeatId>(room.seats.size())) {
    const Seat& seat = room.seat(id);
    if (seat.standing == Standing::erased || seat.walked_out) continue;
    made.pupils.push_back(describe(room, id, tuning));
  }
  for (const quiz::QuestionId id : room.current) {
    if (std::ranges::contains(made.current, id, &ConsoleQuestion::id)) continue;
    const quiz::Question& question = room.question(id);
    made.current.push_back({id, question.text, room.voided.contains(id), question.picture});
  }
  const auto* leading = std::get_if<Leading>(&room.activity);
  if (leading == nullptr || !leading->showing) return made;
  const LedQuestion& led = room.led[*leading->showing];
  for (const Group& group : groups_in(room.question(led.card.question), columns_of(room, led))) {
    const auto pupils = group.members | std::views::keys | std::ranges::to<std::set>();
    made.typed.push_back({group.id, group.text, static_cast<int>(pupils.size()), group.shown});
  }
  return made;
}

}  // namespace qi::room
