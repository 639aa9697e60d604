#include "room/rules/common/tries.hpp"

#include <algorithm>
#include <functional>

namespace qi::room {

std::vector<Tally> first_tries(const Room& room) {
  std::vector<Tally> tries(room.questions.size());
  for (const Seat& seat : room.seats) {
    for (const GivenAnswer& answer : seat.answers) {
      if (room.is_first_try(answer)) tries[index(answer.question)].add(answer.right);
    }
  }
  return tries;
}

std::vector<quiz::QuestionId> missed(const Room& room) {
  const std::vector<Tally> tries = first_tries(room);
  const auto misses = [&](quiz::QuestionId id) {
    return tries[index(id)].answered - tries[index(id)].right;
  };
  std::vector<quiz::QuestionId> found = room.playable();
  std::erase_if(found, [&](quiz::QuestionId id) { return misses(id) == 0; });
  std::ranges::stable_sort(found, std::greater{}, misses);
  return found;
}

}  // namespace qi::room
