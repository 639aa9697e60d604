#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "support/led.hpp"

namespace qi::test {
namespace {

using namespace qi::room;

room::Setup as_drill(room::Setup setup, std::size_t questions) {
  const quiz::Question model = setup.questions.front();
  setup.questions.assign(questions, model);
  for (std::size_t at = 0; at < questions; ++at) setup.questions[at].text += std::to_string(at);
  setup.drill = "drill";
  setup.settings.time_limit = 300;
  setup.settings.minutes = 0;
  return setup;
}

TEST(Endless, APupilAlwaysHasAQuestionHoweverFewTheDrillHas) {
  for (const std::size_t questions : {1, 3, 9}) {
    Classroom classroom(as_drill(class_lesson(), questions), 2);
    classroom.until_round_quiz();
    for (int answers = 0; answers < 200; ++answers) {
      ASSERT_FALSE(classroom.hand(0).empty()) << questions << " " << answers;
      classroom.answer_card(0, answers % 5 != 0);
    }
  }
}

TEST(Endless, AClassMeetsNewQuestionsAndMuchTheSameOnes) {
  Classroom classroom(as_drill(class_lesson(), 300), 10);
  classroom.until_round_quiz();
  for (int pupil = 0; pupil < 10; ++pupil) {
    for (int answers = 0; answers < 25; ++answers) classroom.answer_card(pupil, true);
  }
  std::set<quiz::QuestionId> met;
  const Report report = classroom.report();
  for (const ReportAnswer& answer : report.answers) {
    EXPECT_TRUE(answer.first_try);
    met.insert(answer.question);
  }
  EXPECT_LE(met.size(), 32);
}

TEST(Endless, ALedDrillComesRoundAgainUntilTheTeacherEndsIt) {
  room::Setup setup = as_drill(led_lesson(1), 3);
  setup.settings.moves_every = 0;
  Classroom classroom(setup, 2);
  next(classroom, 2);
  for (int number = 1; number <= 8; ++number) {
    EXPECT_EQ(led(classroom).number, number);
    EXPECT_EQ(led(classroom).count, 0);
    EXPECT_EQ(classroom.quiz().questions.front().text, setup.questions[(number - 1) % 3].text);
    all_answer(classroom, {"right", "right"});
    while (led(classroom).number == number) next(classroom);
  }
  classroom.perform(Control::end).value();
  EXPECT_EQ(classroom.room.status(), Status::ended);
  EXPECT_EQ(classroom.report().pupils.front().first.answered, 3);
  EXPECT_EQ(classroom.report().pupils.front().repeats.right, 5);
}

}  // namespace
}  // namespace qi::test
