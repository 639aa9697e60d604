#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "board/game.hpp"
#include "room/state/extra.hpp"
#include "room/state/ids.hpp"

namespace qi::room {

constexpr int look_choices = 8;

// A body colour and a hat, each from 0 to 7.
struct Look {
  int colour = 0;
  int hat = 0;
  std::optional<Extra> extra;

  bool operator==(const Look&) const = default;
};

struct Join {
  std::string name;
  Look look;
  std::optional<Album> album;
};
// Takes a seat with the code on a class card, or one that the teacher gave to move a seat.
struct Claim {
  std::string code;
};
struct Leave {};
struct Buy {
  Extra extra = Extra::bow_tie;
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
// they were shown. `language` is the device's, as a BCP 47 tag.
struct Answer {
  PromptId quiz{};
  int slot = 0;
  std::vector<int> picked;
  std::string typed;
  std::optional<std::string> language;
};

// Goes on without answering one of the quiz's questions.
struct Pass {
  PromptId quiz{};
  int slot = 0;
};

// At the together pace, answers one of the cards dealt to this seat.
struct AnswerCard {
  int card = 0;
  std::vector<int> picked;
  std::string typed;
  std::optional<std::string> language;
};

// At the together pace, votes for one of the crew's routes and, if a fight can come, a stance.
struct Steer {
  PromptId poll{};
  int route = 0;
  std::optional<board::Stance> stance;

  bool operator==(const Steer&) const = default;
};

// Plays one of the cards in the seat's chest. `chest` is how many it has opened before.
struct PlayCard {
  int chest = 0;
  board::Power power = board::Power::coin;
  std::optional<board::TileId> tile;
};

// All that a pupil can do.
using Move = std::variant<Join, Claim, Leave, Buy, Dress, Vote, Buzz, Answer, Pass, AnswerCard,
                          Steer, PlayCard>;

}  // namespace qi::room
