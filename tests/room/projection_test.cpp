#include <gtest/gtest.h>

#include "formats/api/messages.hpp"
#include "support/classroom.hpp"
#include "support/follower.hpp"

namespace qi::test {
namespace {

using namespace qi::room;
using quiz::QuizMode;

// All that the stage and the first pupil's own and rival crews are sent, byte for byte.
std::string everything_sent(const Classroom& classroom) {
  std::string sent;
  for (const Viewer viewer :
       std::vector<Viewer>{Stage{}, Visitor{}, SeatId{0}, SeatId{1}, SeatId{2}}) {
    sent += formats::write_message(formats::Update{
        classroom.room.entries, view(classroom.room, classroom.tuning, classroom.now, viewer),
        public_events(classroom.entries.back())});
  }
  return sent;
}

// Two lessons that differ only in their keys and explanations must look the same to everyone.
TEST(Projection, NothingSentDependsOnAKeyUntilItsReveal) {
  for (const QuizMode mode : {QuizMode::normal, QuizMode::buzz, QuizMode::time_rush}) {
    std::vector<std::string> before;
    std::vector<std::string> after;
    for (const char* key : {"right", "wild"}) {
      room::Setup setup = lesson(mode);
      for (quiz::Question& question : setup.questions) {
        question.correct = {key};
        question.explanation = key;
      }
      Classroom classroom(setup, 3);
      classroom.until_round_quiz();
      const std::string sent = everything_sent(classroom);
      if (mode == QuizMode::buzz) {
        classroom.tick();
        ASSERT_TRUE(classroom.buzz(0));
      }
      ASSERT_TRUE(classroom.answer(0, "right"));
      before.push_back(sent + everything_sent(classroom));
      ASSERT_TRUE(classroom.perform(Control::skip));
      after.push_back(everything_sent(classroom));
    }
    EXPECT_EQ(before[0], before[1]);
    EXPECT_NE(after[0], after[1]);
  }
}

TEST(Projection, AnAnswerSendsThePupilAFractionOfTheirView) {
  Classroom classroom(class_lesson(), 8);
  classroom.until_round_quiz();
  Follower pupil{SeatId{0}};
  const std::size_t whole = pupil.catch_up(classroom);
  for (const bool right : {true, false, true, false}) {
    classroom.answer_card(0, right);
    EXPECT_LT(pupil.catch_up(classroom), whole / 2);
  }
  EXPECT_LT(pupil.catch_up(classroom), 60U);
}

TEST(Projection, TheRevealShowsTheKeyWhereItWasShownAndOnlyMyOwnAnswer) {
  Classroom classroom(lesson(), 2);
  classroom.until_round_quiz();
  ASSERT_TRUE(classroom.answer(0, "far"));
  classroom.tick();
  const QuestionView question = classroom.seen_by(0).quiz.value().questions[0];
  EXPECT_EQ(question.choices[question.key.value().choices.at(0)], "right");
  EXPECT_EQ(question.choices[question.mine.value().picked.at(0)], "far");
  EXPECT_EQ(question.mine.value().right, false);
  EXPECT_EQ(classroom.seen_by(0).me.value().answered, 1);
  EXPECT_FALSE(classroom.seen_by(1).quiz.value().questions[0].mine);
  EXPECT_FALSE(classroom.quiz().questions[0].mine);
}

TEST(Projection, AVisitorSeesNoNamesAndNoQuestion) {
  Classroom classroom(lesson(), 2);
  classroom.until_round_quiz();
  const View seen = view(classroom.room, classroom.tuning, classroom.now, Visitor{});
  EXPECT_FALSE(formats::write_message(formats::Update{.view = seen}).contains("Pupil"));
  EXPECT_FALSE(seen.quiz);
}

TEST(Projection, AForkShowsWhatLiesAheadAndHowFarHomeIs) {
  Classroom classroom(lesson(), 2);
  ASSERT_TRUE(classroom.perform(Control::start));
  while (!classroom.stage().ballot || classroom.stage().ballot->prompt != board::Prompt::way) {
    classroom.tick();
  }
  const View seen = classroom.seen_by(0);
  for (const OptionView& way : seen.ballot.value().options) {
    const board::TileId to = std::get<board::Go>(way.option).to;
    EXPECT_EQ(way.ahead.at(0), classroom.room.setup.board.tile(to).type);
    EXPECT_LE(std::ssize(way.ahead), seen.steps_left);
    EXPECT_GT(way.steps_home, 0);
  }
}

}  // namespace
}  // namespace qi::test
