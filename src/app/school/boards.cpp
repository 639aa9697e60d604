#include "app/school/boards.hpp"

#include "board/plan.hpp"

namespace qi::app {

const board::Board* Boards::find(int number) const {
  if (number == own_board && own) return &*own;
  const auto found = content_.boards.find(number);
  return found == content_.boards.end() ? nullptr : &found->second;
}

formats::BoardList Boards::list() const {
  formats::BoardList list;
  for (const auto& [number, board] : content_.boards) list.boards.push_back({number, false, board});
  if (own) list.boards.push_back({own_board, true, *own});
  return list;
}

Result<board::Board> Boards::for_game(const formats::Config& config) const {
  const board::Board* found = find(config.board_number);
  return board::for_crews(found != nullptr ? *found : content_.boards.at(default_board),
                          config.number_of_players);
}

std::optional<Phrase> Boards::why_not(const formats::Config& config) const {
  const board::Board* found = find(config.board_number);
  const Phrase usual(content_.boards.at(default_board).name, {});
  if (found == nullptr)
    return say("There is no board {}, so the game will use {}.", config.board_number, usual);
  if (std::ssize(found->homes) >= config.number_of_players) return std::nullopt;
  return say("Your own board has too few homes for {} crews, so the game will use {}.",
             config.number_of_players, usual);
}

}  // namespace qi::app
