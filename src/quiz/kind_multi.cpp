#include <algorithm>
#include <ranges>

#include "quiz/kind.hpp"

namespace qi::quiz {

Result<> Multi::check(const Response& response) const {
  return check_picks(response);
}

bool Multi::is_right(const Response& response) const {
  return std::ranges::all_of(
      std::views::iota(0, static_cast<int>(choices.size())),
      [&](int choice) { return is_key(choice) == std::ranges::contains(response.picked, choice); });
}

}  // namespace qi::quiz
