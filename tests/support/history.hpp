#pragma once

#include <algorithm>
#include <vector>

#include "quiz/identity.hpp"
#include "room/rules/common/history.hpp"
#include "support/shipped.hpp"

namespace qi::test {

// What a pupil brings from these games, worked out with no store.
inline room::History history_after(room::PupilId pupil, const std::vector<room::Record>& records) {
  std::vector<quiz::Question> known;
  room::Learner learner;
  for (const room::Record& record : records) {
    const auto own = std::ranges::find(record.pupils, pupil, &room::PupilRecord::pupil);
    if (own == record.pupils.end()) continue;
    room::PupilRecord lesson = *own;
    for (room::FirstTry& tried : lesson.tries) {
      const quiz::Question& asked = record.questions[tried.question];
      auto same =
          std::ranges::find_if(known, [&](const auto& each) { return is_same(each, asked); });
      if (same == known.end()) same = known.insert(same, asked);
      tried.question = static_cast<int>(same - known.begin());
    }
    add_lesson(learner, lesson, shipped().tuning.care);
  }
  return history_of(pupil, learner, shipped().tuning.care, [&](int id) { return known[id]; });
}

}  // namespace qi::test
