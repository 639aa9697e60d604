#include "room/views/awards.hpp"

#include <gtest/gtest.h>

#include <cctype>

#include "support/classroom.hpp"

namespace qi::test::awarding {
namespace {

using namespace qi::room;
using enum AwardKind;

// A finished game. Each letter is an answer to the question of that letter, and a capital is right.
Classroom after(const std::vector<std::string>& pupils) {
  Classroom classroom(class_lesson(), static_cast<int>(pupils.size()));
  classroom.until_round_quiz();
  classroom.perform(Control::end).value();
  for (auto [seat, letters] : std::views::zip(classroom.room.seats, pupils)) {
    for (const char letter : letters) {
      GivenAnswer& answer = seat.answers.emplace_back();
      answer.question = static_cast<quiz::QuestionId>(std::tolower(letter) - 'a');
      answer.right = std::isupper(letter) != 0;
    }
  }
  return classroom;
}

std::vector<Award> awards_for(const std::string& letters) {
  return after({letters}).me(0).awards;
}

TEST(Awards, SayWhatIsTrueOfThePupil) {
  using Awards = std::vector<Award>;
  EXPECT_EQ(awards_for("abcDABCE"), (Awards{{improved, 3},
                                            {put_right, 3},
                                            {streak, 5},
                                            {strong_finish, 5},
                                            {wide_ranging, 5},
                                            {kept_going, 8}}));
  EXPECT_EQ(awards_for("ABCd"), (Awards{{streak, 3}, {wide_ranging, 3}, {kept_going, 4}}));
  EXPECT_EQ(awards_for("aAa"), (Awards{{kept_going, 3}})) << "It did not stay right.";
  EXPECT_EQ(awards_for("ab"), (Awards{{kept_going, 2}}));
  EXPECT_EQ(awards_for(""), Awards{});
}

TEST(Awards, ARecordIsOverThePupilsOwnEarlierRun) {
  Classroom classroom = after({"ABCD", "ABCD"});
  classroom.room.seats[0].brought.best_run = 3;
  classroom.room.seats[1].brought.best_run = 4;
  EXPECT_EQ(classroom.me(0).awards.front(), (Award{AwardKind::record, 4}));
  EXPECT_EQ(classroom.me(1).awards.front(), (Award{streak, 4}));
}

TEST(Awards, AVoidQuestionCountsForNothing) {
  Classroom classroom = after({"aA"});
  classroom.room.voided.insert(quiz::QuestionId{0});
  EXPECT_TRUE(classroom.me(0).awards.empty());
}

TEST(Awards, OnTheStageGoOneToAPupilAndTellOfNoWrongAnswer) {
  const Classroom classroom =
      after({"ABCDEFGHIJKLABCDEFGHIJKL", "abCABD", "aABCd", "abcdefghijklmnoABC", "ABCd", "a"});
  using Shown = std::tuple<AwardKind, int, std::optional<int>>;
  std::vector<Shown> shown;
  const View stage = classroom.stage();
  for (const Honour& each : stage.honours.value()) {
    shown.emplace_back(each.kind, static_cast<int>(each.seat), each.count);
  }
  EXPECT_EQ(shown, (std::vector<Shown>{{improved, 1, std::nullopt},
                                       {put_right, 2, std::nullopt},
                                       {streak, 0, 24},
                                       {wide_ranging, 4, std::nullopt}}));
  EXPECT_FALSE(classroom.seen_by(0).honours);
}

TEST(Awards, WaitForTheEnd) {
  Classroom classroom(class_lesson(), 1);
  classroom.until_round_quiz();
  classroom.answer_card(0, true);
  EXPECT_TRUE(classroom.me(0).awards.empty());
  EXPECT_FALSE(classroom.stage().honours);
}

}  // namespace
}  // namespace qi::test::awarding
