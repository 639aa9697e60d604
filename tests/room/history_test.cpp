#include "room/rules/common/history.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "support/classroom.hpp"
#include "support/history.hpp"
#include "support/shipped.hpp"

namespace qi::test {
namespace {

using namespace qi::room;

constexpr PupilId ana{7};

quiz::Question old_question() {
  return {.text = "From last week", .choices = {"right", "far"}, .correct = {"right"}};
}

// Plays lessons in which the old question is answered whenever it is due. `marks` says how each
// try goes, and the result has an x for each lesson in which it came up.
std::string lessons_with_it(std::string marks) {
  const quiz::Question filler{.text = "Today's"};
  std::vector<Record> records;
  std::string came_up;
  for (int lesson = 0; lesson < 20; ++lesson) {
    const bool due = lesson == 0 || !history_after(ana, records).due.empty();
    came_up += due ? 'x' : '.';
    PupilRecord own{.pupil = ana, .tries = {{0, true}}};
    if (due) own.tries.push_back({1, !marks.starts_with('w')});
    if (due) marks.erase(0, 1);
    records.push_back({.questions = {filler, old_question()}, .pupils = {own}});
    records.emplace_back();  // A lesson that she missed does not count.
  }
  return came_up;
}

TEST(Review, AMissComesBackAtGrowingIntervalsAndThenNoMore) {
  EXPECT_EQ(lessons_with_it("wrrrr"), "xx.x...x.......x....");
  EXPECT_EQ(lessons_with_it("r"), "x...................");
}

TEST(Review, AnotherMissStartsTheIntervalsAgain) {
  EXPECT_EQ(lessons_with_it("wrrwrrr"), "xx.x...xx.x...x.....");
}

Result<> enrol(Classroom& classroom, const std::string& device, History history = {}) {
  return classroom.perform(
      Enrol{device, {}, ana, "Ana", {.larger_text = true}, std::move(history)});
}

TEST(ClassPupil, BringsTheirLookShellsSupportAndMissedQuestions) {
  Classroom classroom(class_lesson(), 0);
  const Look look{3, 4, Extra::cape};
  ASSERT_TRUE(enrol(classroom, "0", {look, {Extra::cape}, 12, 9, {old_question()}}));
  ASSERT_TRUE(classroom.join("Guest"));
  classroom.until_round_quiz();
  const Me me = classroom.me(0);
  EXPECT_EQ(std::tuple(me.look, me.shells, me.earlier_best_run, me.support.larger_text),
            std::tuple(look, 12, 9, true));
  EXPECT_EQ(classroom.hand(0)[2].question.text, "From last week");
  for (int card = 0; card < 25; ++card) {
    EXPECT_NE(classroom.hand(1)[0].question.text, "From last week");
    classroom.answer_card(1, true);
  }
  for (const bool right : {true, false, true}) classroom.answer_card(0, right);
  const std::vector records{record(classroom.room)};
  EXPECT_EQ(records[0].pupils.at(0).first, (Tally{2, 1})) << "A review is not a first try.";
  const History next = history_after(ana, records);
  EXPECT_EQ(next.shells, 2);
  EXPECT_EQ(next.due.size(), 1);
}

TEST(ClassPupil, HasOneSeatWhichTheirCardMovesOnlyFromADeviceThatHasGone) {
  Classroom classroom(class_lesson(), 0);
  ASSERT_TRUE(classroom.order(Lock{true}));
  ASSERT_TRUE(enrol(classroom, "old"));
  EXPECT_EQ(enrol(classroom, "new").error().cause, Cause::seat_in_use);
  ASSERT_TRUE(classroom.perform(Presence{SeatId{0}, false}));
  ASSERT_TRUE(enrol(classroom, "new"));
  EXPECT_EQ(classroom.room.holders, (decltype(State::holders){{"new", SeatId{0}}}));
  ASSERT_TRUE(classroom.order(SetStanding{{SeatId{0}}, Standing::banned}));
  EXPECT_EQ(enrol(classroom, "third").error().cause, Cause::banned);
}

TEST(Report, KeepsFirstTriesApartAndFindsTheCommonestWrongChoiceAndTheMostMissed) {
  Classroom classroom(class_lesson(quiz::QuizMode::buzz), 3);
  classroom.until_round_quiz();
  for (int pupil = 0; pupil < 2; ++pupil) classroom.answer_card(pupil, false);
  AnswerCard other = classroom.next_card(2, false);
  const std::vector<std::string> choices = classroom.hand(2)[0].question.choices;
  other.picked = {static_cast<int>(std::ranges::find(choices, "wild") - choices.begin())};
  ASSERT_TRUE(classroom.move(2, other));
  classroom.answer_card(1, false);
  for (int card = 0; card < 6; ++card) classroom.answer_card(0, true);

  const Report made = classroom.report();
  EXPECT_EQ(made.most_missed, classroom.room.current);
  EXPECT_EQ(made.pupils[0].first, (Tally{6, 5}));
  EXPECT_EQ(made.pupils[0].repeats, (Tally{1, 1}));
  EXPECT_EQ(made.pupils[0].unreached, 54);
  const ReportQuestion& worst = made.questions[index(made.most_missed[0])];
  EXPECT_EQ(worst.first, (Tally{3, 0}));
  EXPECT_TRUE(std::ranges::is_permutation(worst.shuffled.value(), worst.question.choices));
  ASSERT_EQ(worst.wrong.size(), 2);
  EXPECT_EQ(std::pair(worst.wrong[0].given.at(0), worst.wrong[0].pupils),
            std::pair(std::string("far"), 2));
}

}  // namespace
}  // namespace qi::test
