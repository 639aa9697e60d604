#include "room/rules/common/wardrobe.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "support/classroom.hpp"
#include "support/history.hpp"
#include "support/shipped.hpp"

namespace qi::test {
namespace {

using namespace qi::room;

constexpr PupilId collector{7};

std::optional<Extra> open_chest(Classroom& classroom) {
  Draft draft(classroom.room, classroom.tuning, classroom.now);
  const std::optional<Extra> found = surprise(draft, SeatId{0});
  classroom.entries.push_back(std::move(draft).finish());
  ++classroom.room.entries;  // Each command has a random stream of its own.
  return found;
}

TEST(Surprise, FindsEveryThingButNoneTwice) {
  Classroom classroom(class_lesson(), 0);
  ASSERT_TRUE(classroom.move(0, Join{"Bo", {}, Album{10, {Extra::owl}}}));
  ASSERT_TRUE(classroom.move(0, Buy{Extra::bow_tie}));
  classroom.tuning.collecting.surprise_percent = 100;
  std::set owned{Extra::owl, Extra::bow_tie};
  while (const auto found = open_chest(classroom)) ASSERT_TRUE(owned.insert(*found).second);
  EXPECT_EQ(owned.size(), extra_count);
  EXPECT_EQ(classroom.me(0).found.size(), extra_count - 2);
}

TEST(Surprise, ComesAsOftenAsTheTuningSays) {
  Classroom classroom(class_lesson(), 1);
  classroom.tuning.collecting.surprise_percent = 4;
  for (int chest = 0; chest < 1000; ++chest) open_chest(classroom);
  EXPECT_NEAR(static_cast<double>(classroom.me(0).found.size()), 40, 18);
}

TEST(GameOver, GivesOneThingToEachPupilWithEnoughRightAnswers) {
  Classroom classroom(class_lesson(), 3);
  classroom.until_round_quiz();
  classroom.answer_cards(0, "rrrrrrrr");
  classroom.answer_cards(1, "rwrr");
  classroom.answer_cards(2, "wrwwrw");
  ASSERT_TRUE(classroom.perform(Control::end));
  ASSERT_TRUE(classroom.perform(Control::release));
  EXPECT_EQ(classroom.me(0).found.size(), 1);
  EXPECT_EQ(classroom.me(1).extras.size(), 1);
  EXPECT_TRUE(classroom.me(2).found.empty());
}

TEST(GameOver, GivesOneAtTheTurnsPaceToo) {
  Classroom classroom(lesson(), 1);
  classroom.tuning.collecting.right_answers = 1;
  classroom.until_round_quiz();
  ASSERT_TRUE(classroom.answer(0, "right"));
  ASSERT_TRUE(classroom.perform(Control::end));
  EXPECT_EQ(classroom.me(0).found.size(), 1);
}

TEST(ClassPupil, KeepsWhatTheyFoundUntilTheyAreErased) {
  Classroom classroom(class_lesson(), 0);
  ASSERT_TRUE(classroom.perform(Enrol{"0", {}, collector, "Ana", {}, {}}));
  classroom.until_round_quiz();
  classroom.answer_cards(0, "rrr");
  ASSERT_TRUE(classroom.perform(Control::end));
  const auto kept = [&] {
    return history_after(collector, std::vector{record(classroom.room)}).extras;
  };
  EXPECT_FALSE(classroom.me(0).guest);
  ASSERT_EQ(kept().size(), 1);
  EXPECT_EQ(kept(), classroom.me(0).found);
  std::vector<Event> last = classroom.entries.back().events;
  forget(last, SeatId{0});
  EXPECT_FALSE(std::ranges::any_of(
      last, [](const Event& event) { return std::holds_alternative<Found>(event); }));
  ASSERT_TRUE(classroom.perform(ErasePupil{collector}));
  EXPECT_TRUE(kept().empty());
}

TEST(Guest, BringsTheirAlbumWithinItsLimitsAndOnlyOnce) {
  Classroom classroom(class_lesson(), 0);
  const Look look{1, 2, Extra::crab};
  EXPECT_FALSE(classroom.move(0, Join{"Bo", look, Album{5, {Extra::owl}}}));
  ASSERT_TRUE(classroom.move(0, Join{"Bo", look, Album{1 << 30, {Extra::crab, Extra::crab}}}));
  ASSERT_TRUE(classroom.move(0, Leave{}));
  ASSERT_TRUE(classroom.move(0, Join{"Bo", {}, Album{7, {Extra::owl}}}));
  const Me me = classroom.me(0);
  EXPECT_EQ(std::tuple(me.guest, me.look, me.shells, me.extras),
            std::tuple(true, look, shipped().tuning.collecting.most_shells_brought,
                       std::vector{Extra::crab}));
  ASSERT_TRUE(classroom.move(1, Join{"Cy", {}, Album{-5, {}}}));
  EXPECT_EQ(classroom.room.seat(SeatId{1}).brought.shells, 0);
}

TEST(Guest, WhoIsMatchedToAPupilGivesThemOnlyWhatThisGameEarned) {
  Classroom classroom(class_lesson(), 0);
  classroom.tuning.shop = {{Extra::cape, 300}, {Extra::bow_tie, 2}};
  ASSERT_TRUE(classroom.move(0, Join{"Bo", {0, 0, Extra::owl}, Album{500, {Extra::owl}}}));
  classroom.until_round_quiz();
  classroom.answer_cards(0, "rrr");
  ASSERT_TRUE(classroom.move(0, Buy{Extra::cape}));
  ASSERT_TRUE(classroom.move(0, Buy{Extra::bow_tie}));
  ASSERT_TRUE(classroom.order(Match{SeatId{0}, collector}));
  const History next = history_after(collector, std::vector{record(classroom.room)});
  EXPECT_EQ(std::tuple(next.shells, next.extras, next.look),
            std::tuple(1, std::vector{Extra::bow_tie}, Look{}));
}

// A pupil opens ten chests in each game, and afterwards buys all that they can, cheapest first.
int games_to_fill_the_album(int shells_a_game, std::uint64_t seed) {
  Album album;
  int games = 0;
  for (; album.extras.size() < extra_count; ++games) {
    room::Setup setup = class_lesson();
    setup.seed = seed * 1000 + games;
    Classroom classroom(setup, 0);
    classroom.tuning.collecting.right_answers = 0;
    album.shells += shells_a_game;
    classroom.move(0, Join{"Bo", {}, album}).value();
    classroom.until_round_quiz();
    for (int chest = 0; chest < 10; ++chest) open_chest(classroom);
    classroom.perform(Control::end).value();
    std::vector<Price> shop = classroom.tuning.shop;
    std::ranges::stable_sort(shop, {}, &Price::shells);
    const auto bought = std::ranges::count_if(
        shop, [&](Price price) { return classroom.move(0, Buy{price.extra}).has_value(); });
    EXPECT_TRUE(games > 0 || bought > 0) << "Everyone can afford something after one game.";
    album = {classroom.me(0).shells, classroom.me(0).extras};
  }
  return games;
}

TEST(Album, TakesATermToFillAndNotTwiceAsLongForASlowReader) {
  constexpr int pupils = 10;
  int quick = 0;
  int slow = 0;
  for (int seed = 1; seed <= pupils; ++seed) {
    quick += games_to_fill_the_album(90, seed);
    slow += games_to_fill_the_album(20, seed);
  }
  RecordProperty("quick", quick / pupils);
  RecordProperty("slow", slow / pupils);
  EXPECT_GE(quick / pupils, 24);
  EXPECT_LT(slow, 2 * quick);
}

}  // namespace
}  // namespace qi::test
