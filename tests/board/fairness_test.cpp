#include <gtest/gtest.h>

#include <algorithm>

#include "board/bot.hpp"
#include "board/plan.hpp"
#include "support/shipped.hpp"

namespace qi::test {
namespace {

using namespace qi::board;

// About as many rounds as a lesson holds.
constexpr int rounds = 16;

std::vector<PieceId> winners_among_bots(Rules rules, Random& random) {
  Game game;
  apply(game, set_up(rules, GameMode::ffa, {}));
  while (!game.ending) {
    Command command = Advance{};
    if (game.round > rounds) {
      command = End{};
    } else if (game.decision) {
      const std::size_t choice = sensible_choice(game, rules, random);
      command = Choose{game.decision->crew, options(game, rules.board)[choice]};
    } else if (game.awaiting_quiz) {
      command = SettleQuiz{{quiz_entrants(game).size(), quiz::Reward::small}};
    }
    for (const Event& event : decide(game, rules, command, random).value()) apply(game, event);
  }
  return game.ending->winners;
}

// Homes take turns to move first, so only the board counts.
std::vector<double> win_shares(Board board, int games) {
  std::vector<double> shares(board.homes.size());
  Random random(1);
  for (int game = 0; game < games; ++game) {
    const auto winners = winners_among_bots({board, shipped().tuning.board}, random);
    for (const PieceId winner : winners) {
      shares[(index(winner) + game) % shares.size()] +=
          1.0 / static_cast<double>(winners.size() * games);
    }
    std::ranges::rotate(board.homes, board.homes.begin() + 1);
  }
  return shares;
}

TEST(ShippedBoards, AreOfAboutThirtyFiveFiftyFiveAndSeventyFiveTilesWithEveryType) {
  ASSERT_EQ(shipped().boards.size(), 3);
  for (const auto& [number, board] : shipped().boards) {
    EXPECT_NEAR(static_cast<double>(board.tiles.size()), 15 + (20 * number), 3);
    EXPECT_EQ(board.homes.size(), 6);
    for (int type = 0; type < 8; ++type) {
      EXPECT_TRUE(std::ranges::contains(board.tiles, static_cast<TileType>(type), &Tile::type));
    }
  }
}

TEST(ShippedBoards, GiveEveryHomeItsShareOfWinsWithinFivePoints) {
  for (const auto& [number, board] : shipped().boards) {
    for (int crews = 2; crews <= 6; ++crews) {
      for (const double share : win_shares(for_crews(board, crews).value(), 2400)) {
        EXPECT_NEAR(share, 1.0 / crews, 0.05) << board.name << " with " << crews << " crews";
      }
    }
  }
}

}  // namespace
}  // namespace qi::test
