#include "mind/weighing.hpp"

#include <gtest/gtest.h>

#include <array>

namespace qi::test {
namespace {

using namespace qi::mind;

constexpr double close = 1e-9;
constexpr std::array<Traits, 3> strike_trap_wait{{{0.8, 0, 2, 0}, {0.3, 2, 4, 1}, {0.1, 6, 12, 4}}};
constexpr Temper usual{.delta = 0.8, .lambda = 0.5, .phi = 0.5};

std::vector<std::size_t> order(std::span<const Traits> children, Temper temper, Sway sway) {
  Random random(1);
  return ranking(children, {.temper = temper}, sway, random);
}

TEST(Weighing, OneChildHasTheWeightsOfThePaper) {
  const Traits child{0.5, 2, 4, 3};
  const Temper temper{.delta = 0.8, .lambda = 0.6, .phi = 0.5};
  const Sway sway{0.25, 0.5, 0.5};
  EXPECT_NEAR(risk_weight(child, temper, sway), 0.4, close);
  EXPECT_NEAR(time_weight(child, temper, sway), 0.825, close);
  EXPECT_NEAR(plan_weight(child, temper, sway), 0.5625, close);
  EXPECT_NEAR(weight(child, temper, sway), 1.7875, close);
}

TEST(Weighing, TheLightestChildComesFirstInEachMood) {
  struct Row {
    Sway sway;
    std::array<double, 3> weights;
    std::size_t runs;
  };
  for (const Row& row :
       {Row{{0, 0, 0}, {1.55, 1.425, 1.45}, 1}, Row{{1, 0, 0}, {0.91, 1.185, 1.37}, 0},
        Row{{-1, 0, 0}, {2.19, 1.665, 1.53}, 2}, Row{{0, -1, 0}, {1.8, 1.55, 1.5}, 2},
        Row{{0, 0, 1}, {1.55, 1.675, 1.85}, 0}, Row{{0, 0, -1}, {1.55, 1.175, 1.05}, 2}}) {
    for (const auto [child, expected] : std::views::zip(strike_trap_wait, row.weights)) {
      EXPECT_NEAR(weight(child, usual, row.sway), expected, close);
    }
    EXPECT_EQ(order(strike_trap_wait, usual, row.sway).front(), row.runs);
  }
}

TEST(Weighing, LargeWeightsChangeNothingAndTheFirstWinsATie) {
  Temper large = usual;
  large.alpha = large.beta = large.gamma = 20;
  EXPECT_EQ(order(strike_trap_wait, large, {}), (std::vector<std::size_t>{1, 2, 0}));
  const std::array twins{strike_trap_wait[0], strike_trap_wait[1], strike_trap_wait[1]};
  EXPECT_EQ(order(twins, usual, {}), (std::vector<std::size_t>{1, 2, 0}));
}

TEST(Weighing, AnIndecisivePersonalityPicksEachRankInItsProportion) {
  Random random(1);
  std::array<double, 3> shares{};
  for (int pick = 0; pick < 70'000; ++pick) {
    const Personality joker{.temper = usual, .decisiveness = 0.5};
    shares[ranking(strike_trap_wait, joker, {}, random).front()] += 1.0 / 70'000;
  }
  EXPECT_NEAR(shares[1], 4.0 / 7, 0.01);
  EXPECT_NEAR(shares[2], 2.0 / 7, 0.01);
  EXPECT_NEAR(shares[0], 1.0 / 7, 0.01);
}

TEST(Emotions, RiseWithEventsStayWithinBoundsAndFade) {
  const Personality personality{.risk = {{Emotion::anger, Emotion::happiness}, {Emotion::fear}},
                                .reactions = {{Stir::hurt, Emotion::anger, 0.6},
                                              {Stir::foiled, Emotion::anger, 0.1},
                                              {Stir::cornered, Emotion::fear, 0.2}},
                                .lingers = 0.5,
                                .shows_from = 0.3};
  Emotions emotions(personality);
  for (const Stir stir : {Stir::hurt, Stir::hurt, Stir::foiled, Stir::cornered})
    emotions.feel(stir);
  EXPECT_EQ(emotions.level(Emotion::anger), 1);
  EXPECT_NEAR(emotions.sway().risk, 0.5 - 0.2, close);
  emotions.fade();
  EXPECT_EQ(emotions.feeling(), (Feeling{Emotion::anger, Stir::hurt}));
  emotions.fade();
  EXPECT_EQ(emotions.feeling(), std::nullopt);
}

}  // namespace
}  // namespace qi::test
