#include <benchmark/benchmark.h>

#include <array>

#include "app/common/content.hpp"
#include "app/common/installation.hpp"
#include "board/plan.hpp"
#include "board/rules.hpp"

// The board's rules alone, on one core. An action is one command: decided, and its events applied.
// The time includes listing the options and choosing among them at random.
namespace {

using namespace qi;
using namespace qi::board;

Command next_command(const Game& game, const Board& board, Random& random) {
  if (game.decision) return Choose{game.decision->crew, random.pick(options(game, board))};
  if (!game.awaiting_quiz) return Advance{};
  SettleQuiz settle;
  settle.rewards.resize(quiz_entrants(game).size());
  for (auto& reward : settle.rewards) {
    if (random.chance(0.7)) reward = static_cast<quiz::Reward>(random.below(3));
  }
  return settle;
}

void play(benchmark::State& state, GameMode mode) {
  const app::Content content = app::load_content(app::share_folder() / "content").value();
  const Board board = for_crews(content.boards.at(app::default_board), 4).value();
  const Rules rules{board, content.tuning.board};
  Random random(1);
  Game game;
  for ([[maybe_unused]] const auto action : state) {
    if (game.pieces.empty() || game.ending) {
      game = {};
      apply(game, set_up(rules, mode, std::array{0, 1, 0, 1}));
    }
    const Command command = next_command(game, board, random);
    for (const Event& event : decide(game, rules, command, random).value()) apply(game, event);
  }
  state.SetItemsProcessed(state.iterations());
}

}  // namespace

int main(int argc, char** argv) {
  benchmark::RegisterBenchmark("ffa", play, GameMode::ffa);
  benchmark::RegisterBenchmark("team", play, GameMode::team);
  benchmark::RegisterBenchmark("coop", play, GameMode::coop);
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
}
