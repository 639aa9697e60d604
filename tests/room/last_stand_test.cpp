#include <gtest/gtest.h>

#include "formats/stored/upgrade.hpp"
#include "room/state/apply.hpp"
#include "support/led.hpp"

namespace qi::test {
namespace {

using namespace qi::room;
using board::GameMode;

// Both pupils answer each round's common questions, until the bell has gone.
Classroom after_the_bell(bool rightly, GameMode mode = GameMode::ffa) {
  room::Setup setup = class_lesson(quiz::QuizMode::normal, mode);
  setup.settings.minutes = 5;
  setup.settings.last_stand = true;
  Classroom room(setup, 2);
  room.until_round_quiz();
  while (due(room.room, room.tuning)) {
    for (const int pupil : {0, 1}) {
      while (room.stage().sprint && room.room.seats[pupil].has_scored_card()) {
        room.answer_card(pupil, rightly);
      }
    }
    room.tick();
  }
  return room;
}

void play_stand(Classroom& room, const std::vector<std::string>& choices) {
  next(room);
  while (!room.room.game.ending) {
    all_answer(room, choices);
    next(room, 3);
  }
}

TEST(LastStand, AsksTheReportsMostMissedQuestionsAndLeavesFirstTriesAlone) {
  Classroom room = after_the_bell(false);
  const Report before = room.report();
  EXPECT_EQ(led(room).count, 3);
  EXPECT_FALSE(room.stage().quiz || room.stage().bell || room.me(0).chest);
  next(room);
  for (const quiz::QuestionId id : before.most_missed) {
    EXPECT_EQ(room.quiz().questions.front().text, room.room.question(id).text);
    EXPECT_TRUE(room.me(0).marked.empty());
    all_answer(room, {"right", "right"});
    next(room, 3);
    EXPECT_EQ(room.report().questions[index(id)].first, before.questions[index(id)].first);
    EXPECT_EQ(room.report().questions[index(id)].last_stand, (Tally{2, 2}));
  }
  EXPECT_EQ(room.stage().stand_won, true);
}

TEST(LastStand, ItsVerdictOutlastsAChangeOfTuningAndAnOlderGameGetsOne) {
  for (const bool won : {true, false}) {
    Classroom room = after_the_bell(false);
    play_stand(room, {won ? "right" : "far", "far"});
    room.tuning.led.stand_percent = 100;
    EXPECT_EQ(room.stage().stand_won, won);

    Room older(room.room.setup);
    for (Entry entry : room.entries) {
      std::erase_if(entry.events,
                    [](const Event& event) { return std::holds_alternative<StandEnded>(event); });
      apply(older, entry);
      formats::upgrade_room(older, entry);
    }
    EXPECT_TRUE(static_cast<const State&>(older) == room.room);
  }
}

TEST(LastStand, TheKrakenHoldsTheCommonestWrongAnswerAndIsHurtOnlyByAReveal) {
  Classroom room = after_the_bell(false);
  const ReportQuestion reported = room.report().questions[index(room.room.stand.front())];
  next(room);
  const HeldAnswer held = led(room).stand.value().held.value();
  const std::string choice = room.quiz().questions.front().choices.at(held.choice.value());
  const auto wrong = std::ranges::find(reported.wrong, std::vector{choice}, &WrongAnswer::given);
  ASSERT_NE(wrong, reported.wrong.end());
  EXPECT_EQ(held.pupils, reported.wrong.front().pupils);
  all_answer(room, {"right", "far"});
  next(room);
  EXPECT_EQ(led(room).stand.value().health, 100);
  EXPECT_EQ(chart(room).columns.size(), 1);
  next(room);
  EXPECT_EQ(led(room).stand.value().before, 0);
  EXPECT_EQ(led(room).stand.value().after, 50);
  EXPECT_EQ(led(room).stand.value().health, 67);
  EXPECT_TRUE(chart(room).columns.front().earlier);
}

TEST(LastStand, IsNotWonBeforeItsLastQuestion) {
  Classroom room = after_the_bell(false);
  for (int question = 0; question < 2; ++question) {
    next(room);
    all_answer(room, {"right", "right"});
    next(room, 2);
  }
  EXPECT_GT(led(room).stand.value().health, 0);
}

TEST(LastStand, ChestsArePaidBeforeItSoThatThePodiumHoldsNoSurprise) {
  room::Setup setup = class_lesson();
  setup.settings.minutes = 1;
  setup.settings.last_stand = true;
  Classroom room(setup, 2);
  room.until_round_quiz();
  room.answer_card(0, true);
  room.answer_card(1, false);
  while (due(room.room, room.tuning)) room.tick();
  const board::PowerPlayed paid = room.room.landings.at(0).card;
  EXPECT_EQ(paid.power, board::Power::treasure);
  play_stand(room, {"far", "far"});
  EXPECT_EQ(room.room.landings.size(), 1);
}

TEST(LastStand, InCoopItIsASecondChanceToWin) {
  for (const bool improves : {true, false}) {
    Classroom room = after_the_bell(false, GameMode::coop);
    play_stand(room, {improves ? "right" : "far", "far"});
    EXPECT_EQ(room.stage().stand_won, improves);
    EXPECT_EQ(room.stage().ending.value().winners.empty(), !improves);
  }
}

TEST(LastStand, ItsAnswersPayTheCrews) {
  Classroom room = after_the_bell(false);
  const int before = points(room, 0);
  play_stand(room, {"right", "far"});
  EXPECT_GE(points(room, 0), before + 300);
}

TEST(LastStand, AClassThatMissedNothingHasNone) {
  const Classroom room = after_the_bell(true);
  EXPECT_EQ(room.stage().ending.value().cause, board::EndCause::bell);
  EXPECT_FALSE(room.stage().stand_won);
}

TEST(LastStand, TheTeacherCanEndTheGameInIt) {
  Classroom room = after_the_bell(false);
  next(room);
  room.perform(Control::end).value();
  EXPECT_EQ(room.stage().ending.value().cause, board::EndCause::bell);
}

}  // namespace
}  // namespace qi::test
