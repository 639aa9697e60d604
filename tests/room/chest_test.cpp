#include <gtest/gtest.h>

#include <algorithm>

#include "formats/api/messages.hpp"
#include "simulation/simulation.hpp"
#include "support/classroom.hpp"
#include "support/shipped.hpp"

namespace qi::test {
namespace {

using namespace qi::room;
using namespace std::chrono_literals;
using quiz::Form;

Classroom with_chests(int pupils, std::size_t questions = 60) {
  room::Setup setup = class_lesson();
  setup.questions.resize(questions);
  Classroom classroom(setup, pupils);
  classroom.until_round_quiz();
  return classroom;
}

ChestView chest(const Classroom& classroom, int pupil = 0) {
  return classroom.me(pupil).chest.value();
}

void fill_chest(Classroom& classroom, int pupil = 0) {
  while (classroom.room.seats[pupil].chest.left() < full_chest) classroom.answer_card(pupil, true);
}

PlayCard first_card(const ChestView& chest) {
  const board::PowerCard& card = chest.cards.at(0);
  return {chest.opened, card.power,
          card.spots.empty() ? std::nullopt : std::optional{card.spots[0]}};
}

std::vector<Experience> means(const std::vector<CrewModel>& crews) {
  constexpr int games = 30;
  room::Setup setup = class_lesson();
  setup.questions = lesson_questions(12);
  setup.settings.minutes = 10;
  std::vector<Experience> all(crews.size());
  for (int game = 0; game < games; ++game) {
    setup.seed = game;
    const std::vector<Experience> played = simulate(setup, shipped().tuning, crews).crews;
    for (auto [mean, one] : std::views::zip(all, played)) {
      mean.chests += one.chests / games;
      mean.answerable_share += one.answerable_share / games;
      mean.longest_wait = std::max(mean.longest_wait, one.longest_wait);
      mean.most_showings = std::max(mean.most_showings, one.most_showings);
    }
  }
  return all;
}

TEST(Chest, IsFilledByEveryRightAnswerAndByNoWrongOne) {
  Classroom classroom = with_chests(2);
  for (const bool right : {true, false, false, true, true, false, true}) {
    const int before = chest(classroom).percent;
    classroom.answer_card(0, right);
    EXPECT_EQ(chest(classroom).percent > before, right);
  }
  EXPECT_EQ(classroom.me(0).streak, 1);
}

TEST(Chest, FillsAsOftenForASlowReaderAndNoMoreForAnyTrick) {
  const std::vector<Experience> readers = means({{5, 0.7, 64}, {5, 0.7, 300}});
  EXPECT_NEAR(readers[0].chests / readers[1].chests, 1, 0.1);
  EXPECT_NEAR(readers[1].chests, 6, 1.5);
  for (const Habit habit : {Habit::skip, Habit::wait, Habit::mash, Habit::quit}) {
    const std::vector<Experience> crews = means({{5, 0.7, 150, habit}, {5, 0.7, 150}});
    EXPECT_LT(crews[0].chests, crews[1].chests * 1.03) << static_cast<int>(habit);
  }
}

TEST(Chest, ItsCardLandsOnTheStageAtOnceAndIsPlayedOnlyOnce) {
  Classroom classroom = with_chests(2);
  fill_chest(classroom);
  ASSERT_EQ(chest(classroom).cards.size(), 3);
  const PlayCard play = first_card(chest(classroom));
  ASSERT_TRUE(classroom.move(0, play));
  EXPECT_EQ(classroom.move(0, play).error().cause, Cause::too_late);
  const LandingView landing = classroom.stage().landings.value().at(0);
  EXPECT_EQ(landing.card.power, play.power);
  EXPECT_EQ(landing.name, classroom.me(0).name);
  EXPECT_TRUE(classroom.stage().sprint) << "The questions go on.";
}

TEST(Chest, WaitsBehindTheCommonQuestionsAndIsPaidAtTheEnd) {
  Classroom classroom = with_chests(2);
  fill_chest(classroom);
  const PlayCard play = first_card(chest(classroom));
  classroom.until_round_quiz();
  EXPECT_TRUE(chest(classroom).cards.empty());
  EXPECT_EQ(classroom.move(0, play).error().cause, Cause::too_late);
  const int before = classroom.stage().crews[0].points;
  ASSERT_TRUE(classroom.perform(Control::end));
  EXPECT_GE(classroom.stage().crews[0].points, before + 60);
}

TEST(Chest, TellsNothingOfAMarkThatIsHeldBack) {
  std::vector<std::string> sent;
  for (const bool right : {true, false}) {
    Classroom classroom = with_chests(4);
    ASSERT_TRUE(classroom.perform(ShareDevices{{{SeatId{0}, SeatId{2}}}}));
    classroom.now += 60s;
    classroom.answer_card(0, right);
    sent.push_back(formats::write_message(formats::Update{.view = classroom.seen_by(0)}) +
                   formats::write_message(formats::Update{.view = classroom.stage()}));
  }
  EXPECT_EQ(sent[0], sent[1]);
}

TEST(Climbing, ARightAnswerGoesUpAFormAndAMissComesDown) {
  Classroom classroom = with_chests(2, 1);
  std::vector<Form> forms;
  for (const bool right : {true, true, false, false, true}) {
    forms.push_back(classroom.hand(0).at(0).question.form.value_or(Form::own));
    classroom.answer_card(0, right);
  }
  EXPECT_EQ(forms, (std::vector{Form::own, Form::judge, Form::recall, Form::judge, Form::own}));
  const ReportPupil pupil = classroom.report().pupils.at(0);
  EXPECT_EQ(pupil.first, (Tally{1, 1}));
  EXPECT_EQ(pupil.repeats, (Tally{4, 2}));
}

TEST(Climbing, ACorrectedKeyMarksTheHarderFormsAgain) {
  Classroom classroom = with_chests(2, 1);
  for (int time = 0; time < 3; ++time) classroom.answer_card(0, true);
  const std::vector<std::string> judged = classroom.report().answers.at(1).given;
  ASSERT_TRUE(classroom.order(SetKey{quiz::QuestionId{0}, {"far"}}));
  const std::vector<ReportAnswer> answers = classroom.report().answers;
  EXPECT_EQ(answers.at(1).right, judged[0] == "near ✗" || judged[0] == "wild ✗");
  EXPECT_EQ(std::pair(answers.at(2).form, answers.at(2).right),
            std::pair(std::optional{Form::recall}, false));
}

TEST(Climbing, KeepsAQuickReaderBusyOnTwelveQuestionsWithoutGoingRoundAndRound) {
  for (const Experience& crew : means({{5, 0.8, 300}, {5, 0.8, 64}})) {
    EXPECT_GE(crew.answerable_share, 0.7);
    EXPECT_LE(crew.longest_wait, 25s);
    EXPECT_LE(crew.most_showings, 3);
  }
}

}  // namespace
}  // namespace qi::test
