#include "room/state/event.hpp"

#include <boost/mp11/algorithm.hpp>

namespace qi::room {
namespace {

using Personal = boost::mp11::mp_list<Enrolled, Matched, Supported, Dressed, Bought, Found,
                                      AlbumBrought, Answered, Passed, Dealt, CardAnswered,
                                      ChestOpened, Remarked, BreakScored, LedAnswered, AnswerShown>;

}  // namespace

bool forget(std::vector<Event>& events, SeatId seat) {
  std::size_t taken = 0;
  for (Event& event : events) {
    if (auto* closed = std::get_if<SprintClosed>(&event)) {
      taken += std::erase_if(closed->scores, [&](SeatScore score) { return score.seat == seat; });
    }
  }
  const auto is_personal = [&]<class Kind>(const Kind& event) {
    if constexpr (boost::mp11::mp_contains<Personal, Kind>::value) return event.seat == seat;
    return false;
  };
  taken +=
      std::erase_if(events, [&](const Event& event) { return std::visit(is_personal, event); });
  return taken > 0;
}

}  // namespace qi::room
