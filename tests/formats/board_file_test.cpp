#include "formats/content/board_file.hpp"

#include <gtest/gtest.h>

#include "board/plan.hpp"
#include "formats/json/json.hpp"

namespace qi::test {
namespace {

using namespace qi::board;
using formats::Json;

// A square loop with a longer way round its east side.
//   3 <- 2 <- 5
//   v    ^    ^
//   0 -> 1 -> 4
Json plan() {
  return Json::parse(R"({"tiles": [
    {"x": 0, "z": 0, "type": "home", "homePlayerID": 0, "connections": ["east"]},
    {"x": 1, "z": 0, "type": "gain", "connections": ["north", "east"]},
    {"x": 1, "z": 1, "type": "home", "homePlayerID": 1, "connections": ["west"]},
    {"x": 0, "z": 1, "type": "home", "homePlayerID": 2, "connections": ["south"]},
    {"x": 2, "z": 0, "type": "trap", "connections": ["north"]},
    {"x": 2, "z": 1, "type": "quiz", "connections": ["west"]}]})");
}

Result<Board> read_back(const Json& json) {
  return formats::read_board_file(json.dump());
}

std::string fault_with(int tile, const char* field, const Json& value) {
  Json changed = plan();
  changed["tiles"][tile][field] = value;
  return read_back(changed).error().message.english();
}

TEST(BoardFile, IsTropicalUnlessItNamesAnotherScenery) {
  Json dressed = plan();
  EXPECT_EQ(read_back(dressed).value().scenery, Scenery::tropical);
  dressed["scenery"] = " Frost";
  EXPECT_EQ(read_back(dressed).value().scenery, Scenery::frost);
  dressed["scenery"] = "moon";
  EXPECT_TRUE(read_back(dressed).error().message.english().contains("tropical, blossom, frost"));
}

TEST(BoardFile, DerivesArrowsAtForksUnlessItHasItsOwn) {
  EXPECT_EQ(formats::to_text(read_back(plan()).value().arrows),
            R"([{"tile":1,"direction":"north"},{"tile":1,"direction":"east"}])");
  Json marked = plan();
  marked["arrows"] = {{{"x", 1}, {"z", 0}, {"direction", "east"}}};
  EXPECT_EQ(read_back(marked).value().arrows.size(), 1);
  marked["arrows"][0]["direction"] = "west";
  EXPECT_TRUE(read_back(marked).error().message.english().contains("x 1, z 0 has an arrow"));
}

TEST(BoardFile, ReadsTheSameWithFlagsCapitalsPlayersFromOneOrNorthUpThePage) {
  Json other = plan();
  for (Json& tile : other["tiles"]) {
    tile["z"] = -tile["z"].get<double>();
    if (tile.contains("homePlayerID")) tile["homePlayerID"] = tile["homePlayerID"].get<int>() + 1;
  }
  other["tiles"][0]["connections"] = {{"East", true}, {"west", false}};
  other["tiles"][4]["type"] = "Trap";
  EXPECT_EQ(formats::to_text(read_back(other).value()),
            formats::to_text(read_back(plan()).value()));
}

TEST(BoardFile, IsRefusedNamingTheTileAtFault) {
  EXPECT_EQ(fault_with(4, "connections", Json::array()),
            "The tile at x 2, z 0 is a dead end: it has no connections.");
  EXPECT_EQ(fault_with(4, "connections", {"east"}),
            "The tile at x 2, z 0 links east, where there is no tile.");
  EXPECT_EQ(fault_with(1, "connections", {"north"}),
            "The tile at x 2, z 0 is unreachable from the first home.");
  EXPECT_EQ(fault_with(5, "x", 1), "The tile at x 1, z 1 is in the same place as another.");
  EXPECT_TRUE(fault_with(5, "connections", {"south"})
                  .starts_with("The tile at x 2, z 0 leads to a dead end"));
  EXPECT_EQ(fault_with(3, "homePlayerID", 1),
            "The tile at x 0, z 1 is a second home for player 1.");
  EXPECT_TRUE(fault_with(4, "type", "lava").starts_with("The tile at x 2, z 0 needs \"type\""));
  EXPECT_TRUE(fault_with(4, "x", 0.5).starts_with("Tile 5 needs"));
}

TEST(BoardFile, WithTooFewHomesIsRefused) {
  EXPECT_TRUE(for_crews(read_back(plan()).value(), 4)
                  .error()
                  .message.english()
                  .contains("too few homes: 3, for 4"));
  Json lonely = plan();
  lonely["tiles"][2]["type"] = lonely["tiles"][3]["type"] = "normal";
  EXPECT_TRUE(read_back(lonely).error().message.english().starts_with(
      "The tile at x 0, z 0 is the only home"));
}

TEST(BoardFile, UnusedHomesPlayAsNormalTiles) {
  const Board board = for_crews(read_back(plan()).value(), 2).value();
  EXPECT_EQ(board.tiles[2].type, TileType::home);
  EXPECT_EQ(board.tiles[3].type, TileType::normal);
}

}  // namespace
}  // namespace qi::test
