#include "quiz/deck.hpp"

#include <gtest/gtest.h>

#include <set>

#include "core/id.hpp"
#include "quiz/card.hpp"
#include "support/shipped.hpp"

namespace qi::test {
namespace {

using namespace qi::quiz;
using Order = std::vector<int>;

std::vector<QuestionId> dealt(int set_size, int hands, int hand_size, std::uint64_t seed = 1) {
  const auto among = ids<QuestionId>(set_size) | std::ranges::to<std::vector>();
  Deck deck(set_size);
  Random random(seed);
  std::vector<QuestionId> order;
  for (int hand = 0; hand < hands; ++hand) {
    for (const QuestionId id : deal(deck, among, hand_size, random)) {
      ++deck[index(id)];
      order.push_back(id);
    }
  }
  return order;
}

std::size_t distinct(const std::vector<QuestionId>& order, int from, int count) {
  return std::set(order.begin() + from, order.begin() + from + count).size();
}

std::set<Order> orders(const Question& question) {
  Random random(1);
  std::set<Order> seen;
  for (int draw = 0; draw < 400; ++draw) {
    seen.insert(lay_out({}, question, pins_of(question, shipped().tuning.quiz), random).order);
  }
  return seen;
}

TEST(Deck, DealsAtRandomAndNoneTwiceUntilItRunsShort) {
  const auto order = dealt(12, 24, 1);
  EXPECT_EQ(distinct(order, 0, 12), 12);
  EXPECT_EQ(distinct(order, 12, 12), 12);
  EXPECT_NE(order, dealt(12, 24, 1, 2));
}

TEST(Deck, AHandHoldsNoQuestionTwiceEvenAsTheDeckTurnsOver) {
  const auto order = dealt(7, 20, 5);
  for (int hand = 0; hand < 20; ++hand) EXPECT_EQ(distinct(order, hand * 5, 5), 5);
}

TEST(Deck, ASetOfFewerThanFiveStillFillsAHand) {
  EXPECT_EQ(dealt(1, 1, 5).size(), 5);
  EXPECT_EQ(distinct(dealt(3, 1, 5), 0, 3), 3);
}

TEST(Choices, AreShuffledIntoEveryOrder) {
  EXPECT_EQ(orders({.choices = {"A", "B", "Vitamin A and vitamin C", "A cat"}}).size(), 24);
}

TEST(Choices, ThatDependOnTheirPlaceStay) {
  EXPECT_EQ(orders({.choices = {"x", "y", "All of the Above", "z"}}),
            (std::set<Order>{{0, 1, 2, 3}, {1, 0, 2, 3}}));
  EXPECT_EQ(orders({.choices = {"x", "y", "z", "Both A and C."}}), (std::set<Order>{{0, 1, 2, 3}}));
  EXPECT_EQ(orders({.kind = QuestionKind::true_false, .choices = {"True", "False"}}),
            (std::set<Order>{{0, 1}}));
}

}  // namespace
}  // namespace qi::test
