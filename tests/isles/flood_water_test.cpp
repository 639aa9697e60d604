#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/random.hpp"
#include "isles/flood/coast.hpp"

namespace qi::test {
namespace {

using namespace isles::flood;

FloodMap plain(std::size_t columns, std::size_t rows, double cell_m, Cover cover = Cover::grass) {
  const Rows<double> zeros(rows, std::vector<double>(columns));
  return {cell_m, zeros, Rows<Cover>(rows, std::vector(columns, cover)), zeros};
}

// Ground of every cover, from -2 to 2 m high.
FloodMap rough(std::uint64_t seed) {
  Random random(seed);
  FloodMap map = plain(23, 17, 10);
  for (std::size_t row = 0; row < 17; ++row) {
    for (std::size_t column = 0; column < 23; ++column) {
      map.land[row][column] = random.between(-200, 200) / 100.0;
      map.cover[row][column] = static_cast<Cover>(random.below(6));
    }
  }
  return map;
}

void put_sea_in_the_west(FloodMap& map, Rows<double> level) {
  map.sea = Sea{.level = std::move(level)};
  for (int row = 0; std::cmp_less(row, map.land.size()); ++row) map.sea->cells.push_back({0, row});
}

Coast after(const FloodMap& map, double seconds) {
  Coast coast = coast_of(map);
  run_until(coast, seconds);
  return coast;
}

double volume_of(const Coast& coast) {
  return std::reduce(coast.basin.depth.begin(), coast.basin.depth.end());
}

double exact_wave(double metres, double second) {
  return std::pow(7.0 / 3 * 0.03 * 0.03 * (second - metres), 3.0 / 7);
}

TEST(FloodWater, AWaveOverAPlainIsWithinFivePercentOfTheExactSolution) {
  Rows<double> level;
  for (int second = 0; second <= 3600; second += 30) {
    level.push_back({1.0 * second, exact_wave(0, second)});
  }
  for (const std::size_t cell_m : {10U, 25U, 50U, 100U}) {
    FloodMap map = plain(5000 / cell_m, 3, static_cast<double>(cell_m));
    put_sea_in_the_west(map, level);
    const Coast coast = after(map, 3600);
    for (const auto& [metres, depth] : {std::pair{900U, 2.104}, {1800U, 1.768}, {2700U, 1.314}}) {
      EXPECT_NEAR(coast.basin.depth[metres / cell_m], depth, depth * 0.05) << cell_m << " m cells";
    }
  }
}

TEST(FloodWater, RunsSouthJustAsItRunsEast) {
  FloodMap east = plain(30, 1, 10);
  FloodMap south = plain(1, 30, 10);
  east.sea = south.sea = Sea{{{0, 0}}, {{0, 1}}};
  EXPECT_GT(after(east, 60).basin.depth[5], 0.1);
  EXPECT_EQ(after(east, 60).basin.depth, after(south, 60).basin.depth);
}

TEST(FloodWater, AClosedBasinKeepsItsVolume) {
  for (std::uint64_t seed = 0; seed < 5; ++seed) {
    FloodMap map = rough(seed);
    for (std::vector<double>& row : map.depth.value()) std::ranges::fill_n(row.begin(), 6, 5.0);
    const Coast coast = after(map, 900);
    EXPECT_NEAR(volume_of(coast), 17 * 6 * 5.0, 1e-6);
    EXPECT_GT(std::ranges::count_if(coast.basin.depth, [](double depth) { return depth > 0.1; }),
              200);
  }
}

TEST(FloodWater, WaterLetGoInABoxSettlesLevel) {
  FloodMap map = plain(20, 20, 10);
  for (std::vector<double>& row : map.depth.value()) std::ranges::fill_n(row.begin(), 5, 4.0);
  for (const double depth : after(map, 3600).basin.depth) EXPECT_NEAR(depth, 1, 0.02);
}

TEST(FloodWater, AStillLakeStaysStillOverRoughGround) {
  FloodMap map = rough(7);
  for (std::size_t row = 0; row < map.land.size(); ++row) {
    std::ranges::transform(map.land[row], map.depth.value()[row].begin(),
                           [](double land) { return std::max(0.0, 0.73 - land); });
  }
  const Coast before = coast_of(map);
  const Coast coast = after(map, 1800);
  for (std::size_t cell = 0; cell < coast.cover.size(); ++cell) {
    ASSERT_NEAR(coast.basin.depth[cell], before.basin.depth[cell], 1e-9);
  }
}

TEST(FloodWater, ADamHoldsUntilItIsOvertopped) {
  FloodMap map = plain(12, 1, 10);
  map.land[0][5] = 2;
  map.cover[0][5] = Cover::dam;
  put_sea_in_the_west(map, {{0, 0}, {1000, 1.95}, {2000, 1.95}, {2200, 2.4}});
  const Coast held = after(map, 2000);
  EXPECT_NEAR(held.basin.depth[4], 1.95, 0.02);
  EXPECT_EQ(held.basin.depth[5] + held.basin.depth[6], 0);
  EXPECT_GT(after(map, 2600).basin.depth[11], 1);
}

TEST(FloodWater, CrossesConcreteThenGrassThenForestThenMangrove) {
  double slowest = 0;
  for (const Cover cover : {Cover::concrete, Cover::grass, Cover::forest, Cover::mangrove}) {
    FloodMap map = plain(40, 1, 10, cover);
    put_sea_in_the_west(map, {{0, 0.5}});
    Coast coast = coast_of(map);
    while (coast.basin.depth[30] < 0.02 && coast.second < 9000) run_until(coast, coast.second + 2);
    EXPECT_GT(coast.second, slowest * 1.15);
    slowest = coast.second;
  }
  EXPECT_LT(slowest, 9000);
}

TEST(FloodWater, TheSeaIsLinearBetweenItsLevelsAndSteadyBeyondThem) {
  FloodMap map = plain(2, 1, 10);
  put_sea_in_the_west(map, {{10, 1}, {20, 2}});
  EXPECT_EQ(after(map, 0).basin.depth[0], 1);
  EXPECT_EQ(after(map, 12.5).basin.depth[0], 1.25);
  EXPECT_EQ(after(map, 50).basin.depth[0], 2);
}

}  // namespace
}  // namespace qi::test
