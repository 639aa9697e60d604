#pragma once

#include <string>
#include <variant>
#include <vector>

#include "room/ids.hpp"

namespace qi::room {

constexpr int look_choices = 8;

// A body colour and a hat, each from 0 to 7.
struct Look {
  int colour = 0;
  int hat = 0;

  bool operator==(const Look&) const = default;
};

struct Join {
  std::string name;
  Look look;
};
struct Dress {
  Look look;
};
// `option` is a position in the ballot's options.
struct Vote {
  PromptId ballot{};
  int option = 0;
};
struct Buzz {
  PromptId quiz{};
};
// `slot` is a position in the quiz's questions, and `picked` holds positions in the choices as
// they were shown.
struct Answer {
  PromptId quiz{};
  int slot = 0;
  std::vector<int> picked;
  std::string typed;
};

// All that a pupil can do.
using Move = std::variant<Join, Dress, Vote, Buzz, Answer>;

}  // namespace qi::room
