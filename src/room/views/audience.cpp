#include "room/views/audience.hpp"

#include <algorithm>
#include <boost/mp11/algorithm.hpp>

namespace qi::room {
namespace {

using boost::mp11::mp_contains;
using boost::mp11::mp_list;

using ForNoPupil = mp_list<PresenceChanged, HandoverOffered, Matched, QuestionsAdded, Reworded,
                           DevicesShared, CardLanded, AnswerShown>;
using ForTheSeat = mp_list<Enrolled, Supported, Bought, Found, AlbumBrought, Dealt, CardAnswered,
                           ChestOpened, Steered, Remarked, BreakScored, LedAnswered>;
using ForTheCrew = mp_list<SeatTaken, Renamed, Dressed, Voted, Answered, Passed>;

template <class Test>
bool any_event(const Entry& entry, Test test) {
  return std::ranges::any_of(entry.events,
                             [&](const Event& event) { return std::visit(test, event); });
}

}  // namespace

board::Events public_events(const Entry& entry) {
  board::Events events;
  for (const Event& event : entry.events) {
    if (const auto* played = std::get_if<Played>(&event)) events.push_back(played->event);
  }
  return events;
}

bool concerns_everyone(const Entry& entry) {
  return any_event(entry, []<class Kind>(const Kind&) {
    return !mp_contains<boost::mp11::mp_append<ForNoPupil, ForTheSeat, ForTheCrew>, Kind>::value;
  });
}

bool concerns(const Room& room, const Entry& entry, SeatId seat) {
  return any_event(entry, [&]<class Kind>([[maybe_unused]] const Kind& event) {
    if constexpr (std::same_as<Kind, CardAnswered>) {
      // It may release the marks of another seat on the same device.
      return event.seat == seat || std::ranges::contains(room.seat(seat).shares_with, event.seat);
    } else if constexpr (mp_contains<ForTheSeat, Kind>::value) {
      return event.seat == seat;
    } else if constexpr (mp_contains<ForTheCrew, Kind>::value) {
      return room.seat(event.seat).crew == room.seat(seat).crew;
    } else {
      return !mp_contains<ForNoPupil, Kind>::value;
    }
  });
}

}  // namespace qi::room
