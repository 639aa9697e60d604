#include "isles/trials/course.hpp"

#include <algorithm>
#include <utility>

namespace qi::isles::trials {

std::optional<int> place_for(const Course& course, int ms) {
  const auto beaten =
      std::ranges::find_if(course.records, [&](const Best& best) { return ms < best.ms; });
  if (beaten == course.records.end()) return std::nullopt;
  return static_cast<int>(beaten - course.records.begin());
}

void enter(Course& course, Best best) {
  const std::optional<int> place = place_for(course, best.ms);
  if (!place) return;
  course.records.insert(course.records.begin() + *place, std::move(best));
  course.records.pop_back();
}

}  // namespace qi::isles::trials
