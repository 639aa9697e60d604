#pragma once

#include <span>
#include <vector>

#include "room/rules/common/draft.hpp"

namespace qi::room {

// The next questions at the turns pace, where nobody has practice of their own. Every few, and
// once the set has been asked, comes one that a pupil of these crews missed in an earlier lesson.
std::vector<quiz::QuestionId> deal_with_reviews(Draft& draft, std::span<const board::PieceId> crews,
                                                int count);

}  // namespace qi::room
