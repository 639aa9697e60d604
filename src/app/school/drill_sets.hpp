#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "drills/drill.hpp"
#include "formats/api/drills.hpp"
#include "room/state/room.hpp"
#include "sets/library/set.hpp"

// A drill stands in the library as a set whose id spells out its recipe. So lessons, practice
// links, worksheets and exports take it as they take any other, and nothing is stored for it.
namespace qi::app {

// The most different questions in one game.
constexpr std::size_t drill_game_questions = 300;

struct DrillSet {
  drills::Recipe recipe;
  int seed = 0;

  // Such as "drill~times-tables~2~en~mixed~0~tables_3_4_8". The recipe must be a sound one.
  [[nodiscard]] std::string id() const;
  // What a teacher sees, prints and exports of it.
  [[nodiscard]] Result<sets::Set> page() const;
};

// None, if it is another kind of id.
std::optional<DrillSet> drill_set(std::string_view id);

// If the set is a drill, gives a game questions of its own, from its seed.
void deal_drill(room::Setup& setup, const std::optional<std::string>& set, std::size_t count);

Result<drills::Language> drill_language(std::string_view name);
formats::DrillList drill_list(drills::Language language);

}  // namespace qi::app
