#pragma once

#include <optional>

#include "app/common/content.hpp"
#include "formats/api/resources.hpp"

namespace qi::app {

// The number under which the teacher's own board is offered.
constexpr int own_board = 4;

// The boards that a teacher's lessons can be played on.
class Boards {
 public:
  explicit Boards(const Content& content) : content_(content) {}

  [[nodiscard]] formats::BoardList list() const;
  // The config's board with its crews' homes. A number that is no board's gives the default one.
  [[nodiscard]] Result<board::Board> for_game(const formats::Config& config) const;
  // Why the default board must stand in, if it must. A teacher's own may have been replaced, from
  // another lesson, by one with fewer homes.
  [[nodiscard]] std::optional<Phrase> why_not(const formats::Config& config) const;

  std::optional<board::Board> own;

 private:
  [[nodiscard]] const board::Board* find(int number) const;

  const Content& content_;
};

}  // namespace qi::app
