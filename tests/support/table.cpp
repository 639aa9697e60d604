#include "support/table.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "support/shipped.hpp"

namespace qi::test {

using namespace qi::board;

Table::Table(std::string_view loop, GameMode mode) : tuning(shipped().tuning.board) {
  const std::map<char, TileType> types{{'.', TileType::normal}, {'G', TileType::gain},
                                       {'L', TileType::lose},   {'T', TileType::trap},
                                       {'Q', TileType::quiz},   {'P', TileType::portal},
                                       {'R', TileType::reroll}};
  const int size = static_cast<int>(loop.size());
  for (int at = 0; at < size; ++at) {
    const TileType type = types.contains(loop[at]) ? types.at(loop[at]) : TileType::home;
    board.tiles.push_back({at, 0, type, {{Direction::east, tile((at + 1) % size)}}});
  }
  for (char home = '0'; loop.contains(home); ++home) {
    board.homes.push_back(tile(static_cast<int>(loop.find(home))));
  }
  apply(game, set_up(rules(), mode, std::array{0, 1, 0, 1, 0, 1}));
}

void Table::fork(int from, int to) {
  board.tiles[from].links.push_back({Direction::north, tile(to)});
}

void Table::command(const Command& command, const std::vector<int>& dice) {
  const auto rolls_them = [&](Random random) {
    return std::ranges::all_of(dice, [&](int die) { return random.die() == die; });
  };
  ++seed;
  while (!rolls_them(Random(seed))) ++seed;
  Random random(seed);
  for (const Event& event : decide(game, rules(), command, random).value()) {
    apply(game, event);
    seen.push_back(event);
  }
}

void Table::play_on() {
  // The boss's part of a fight is left to the test, which may want to name its dice.
  while (!game.decision && !game.awaiting_quiz && !game.ending && game.phase != Phase::turn_end &&
         game.phase != Phase::rolling && (!game.exchange || game.exchange->answered)) {
    command(Advance{});
  }
}

void Table::roll(PieceId piece, const std::vector<int>& dice) {
  game.turn = piece;
  game.phase = Phase::rolling;
  if (piece == game.boss()) {
    command(Advance{}, dice);
    return play_on();
  }
  command(Advance{});
  choose(Roll{}, dice);
}

void Table::choose(const Option& option, const std::vector<int>& dice) {
  command(Choose{game.decision.value().crew, option}, dice);
  play_on();
}

void Table::roll_together(const std::vector<int>& dice) {
  game.round = std::max(1, game.round);
  game.turn.reset();
  game.phase = Phase::quiz;
  command(Advance{}, dice);
}

void Table::next_round() {
  game.turn = static_cast<PieceId>(game.pieces.size() - 1);
  game.phase = Phase::turn_end;
  command(Advance{});
}

}  // namespace qi::test
