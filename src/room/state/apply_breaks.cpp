#include <utility>

#include "room/state/applier.hpp"

namespace qi::room {

void Applier::operator()(const BreakCalled& event) {
  room_.called_break = event.isle;
}

void Applier::operator()(const BreakOpened& event) {
  ++room_.prompts;
  room_.called_break.reset();
  room_.moves_until.reset();
  room_.breaks_taken.push_back(event.isle);
  room_.break_round = room_.game.round;
  room_.activity = Break{.id = event.id,
                         .isle = event.isle,
                         .seed = event.seed,
                         .since = std::exchange(room_.break_opened, room_.now),
                         .opened = room_.now,
                         .from = room_.now,
                         .deadline = event.until};
}

Break& Applier::step_break(BreakStep step, Millis until) {
  auto& open = std::get<Break>(room_.activity);
  open.step = step;
  open.from = room_.now;
  open.deadline = until;
  return open;
}

void Applier::operator()(const BreakBegan& event) {
  step_break(BreakStep::playing, event.until);
}

void Applier::operator()(const BreakScored& event) {
  std::get<Break>(room_.activity).feats[event.seat] = event.feat;
}

void Applier::operator()(const BreakClosed& event) {
  step_break(BreakStep::results, event.until).results = event.results;
}

}  // namespace qi::room
