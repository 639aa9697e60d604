#pragma once

#include <optional>
#include <vector>

#include "core/time.hpp"
#include "quiz/card.hpp"
#include "room/state/ids.hpp"

namespace qi::room {

// One putting of a question to the class. Without a deadline it is open until the teacher goes on.
struct Asking {
  PromptId id{};
  Millis from{};
  std::optional<Millis> deadline;
  bool closed = false;

  bool operator==(const Asking&) const = default;
};

// A question that the teacher has led the class to. It is asked once, or twice if they ask again.
struct LedQuestion {
  quiz::Card card;
  int round = 0;
  std::vector<Asking> askings;
  bool revealed = false;
  std::vector<int> bot_percents;         // By crew, for those that a bot plays.
  std::optional<std::vector<int>> paid;  // Each crew's share, once the class has gone on.

  [[nodiscard]] const Asking& asking() const { return askings.back(); }
  bool operator==(const LedQuestion&) const = default;
};

}  // namespace qi::room
