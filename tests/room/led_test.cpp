#include "support/led.hpp"

#include <gtest/gtest.h>

#include "formats/api/messages.hpp"
#include "room/views/console.hpp"
#include "simulation/simulation.hpp"
#include "support/shipped.hpp"

namespace qi::test {
namespace {

using namespace qi::room;
using namespace std::chrono_literals;
using Counts = std::vector<int>;

Classroom at_first_question(const room::Setup& setup, int pupils = 4) {
  Classroom room(setup, pupils);
  next(room, 2);
  return room;
}

std::string sent(const View& view) {
  return formats::write_message(formats::Update{0, view});
}

Setup typed_lesson(quiz::QuestionKind kind, const std::string& key) {
  room::Setup setup = led_lesson(2);
  setup.questions.front() = {.kind = kind, .text = "Which?", .correct = {key}};
  return setup;
}

TEST(Led, QuestionsComeInTheSetsOrderAndEachStepWaitsForTheTeacher) {
  room::Setup setup = led_lesson(4);
  setup.settings.moves_every = 0;
  Classroom room = at_first_question(setup);
  for (const quiz::Question& question : setup.questions) {
    EXPECT_EQ(room.quiz().questions.front().text, question.text);
    all_answer(room, {"right", "far", "right", "far"});
    for (const QuizStep step : {QuizStep::open, QuizStep::counted, QuizStep::revealed}) {
      EXPECT_EQ(room.quiz().step, step);
      EXPECT_FALSE(due(room.room, room.tuning));
      next(room);
    }
  }
  EXPECT_EQ(room.stage().ending.value().cause, board::EndCause::questions);
  EXPECT_EQ(points(room, 0), 400);
  EXPECT_EQ(points(room, 1), 0);
  EXPECT_EQ(room.room.game.piece(board::PieceId{0}).tile, setup.board.homes.front());
}

TEST(Led, NothingThatIsSentDependsOnTheKeyUntilItsReveal) {
  std::vector<std::vector<std::string>> seen;
  for (const char* key : {"right", "far"}) {
    room::Setup setup = led_lesson(2);
    setup.questions.front().correct = {key};
    Classroom room = at_first_question(setup);
    std::vector<std::string>& views = seen.emplace_back();
    const auto look = [&] { views.push_back(sent(room.stage()) + sent(room.seen_by(0))); };
    all_answer(room, {"right", "far", "right", "near"});
    look();
    next(room);
    look();
    room.order(Lead{LeadTo::ask_again}).value();
    all_answer(room, {"far", "far", "right", "right"});
    look();
    next(room);
    look();
  }
  EXPECT_EQ(seen[0], seen[1]);
}

TEST(Led, AskingAgainGivesASecondChartAndTheReportKeepsBothTries) {
  Classroom room = at_first_question(led_lesson(2));
  EXPECT_FALSE(room.order(Lead{LeadTo::ask_again}));
  all_answer(room, {"right", "far", "far"});
  next(room);
  room.order(Lead{LeadTo::ask_again}).value();
  EXPECT_FALSE(room.seen_by(0).quiz.value().questions.front().mine);
  for (const int pupil : {1, 2, 3}) room.answer(pupil, "right").value();
  next(room);
  EXPECT_FALSE(room.order(Lead{LeadTo::ask_again}));
  EXPECT_EQ(counts_for(room, "right"), (Counts{1, 3}));
  EXPECT_EQ(counts_for(room, "far"), (Counts{2, 0}));
  const ReportQuestion reported = room.report().questions.front();
  EXPECT_EQ(reported.first, (Tally{3, 1}));
  EXPECT_EQ(reported.repeats, (Tally{3, 3}));
  next(room, 2);
  EXPECT_EQ(points(room, 0), 100) << "Pupil 0 stood by their first answer.";
}

TEST(Led, ACrewIsPaidItsShareAndSilenceIsWrongUnlessThePupilIsAwayOrLate) {
  Classroom room = at_first_question(led_lesson(2), 4);
  all_answer(room, {"right", "right"});
  room.perform(Presence{SeatId{3}, false}).value();
  room.wait(1s);
  room.join("Late").value();
  next(room, 2);
  EXPECT_EQ(room.quiz().entrants[0].points, 50);
  EXPECT_EQ(room.quiz().entrants[1].points, 100);
  next(room);
  EXPECT_EQ(points(room, 0), 50);
  for (const ReportPupil& pupil : room.report().pupils) {
    EXPECT_EQ(pupil.unanswered.has_value(), pupil.seat == SeatId{2});
  }
}

TEST(Led, APupilWhoLetsTheQuestionsGoByNeedsHelp) {
  Classroom room = at_first_question(led_lesson(4), 2);
  while (!room.room.game.ending) {
    if (room.stage().quiz && room.quiz().step == QuizStep::open) room.answer(0, "right").value();
    next(room);
  }
  EXPECT_FALSE(room.report().pupils[0].needs_help);
  EXPECT_TRUE(room.report().pupils[1].needs_help);
  EXPECT_TRUE(console(room.room, room.tuning).pupils[1].struggling);
}

TEST(Led, AKeyCorrectedWhileItIsUpChangesTheChartAndThePay) {
  Classroom room = at_first_question(led_lesson(2));
  all_answer(room, {"far", "right", "far", "right"});
  next(room, 2);
  room.order(SetKey{quiz::QuestionId{0}, {"far"}}).value();
  EXPECT_EQ(chart(room).columns.front().right, 2);
  next(room);
  EXPECT_EQ(points(room, 0), 100);
  EXPECT_EQ(points(room, 1), 0);
}

TEST(Led, AnAnswerThatWaitedForTheWiFiCountsUntilTheKeyIsShown) {
  Classroom room = at_first_question(led_lesson(2));
  next(room);
  EXPECT_TRUE(room.answer(0, "right"));
  EXPECT_EQ(room.answer(0, "far").error().cause, Cause::already_answered);
  EXPECT_EQ(counts_for(room, "right"), Counts{1});
  next(room);
  EXPECT_EQ(room.answer(1, "right").error().cause, Cause::too_late);
}

TEST(Led, GoingBackShowsAnEarlierKeyAndPaysNothingTwice) {
  Classroom room = at_first_question(led_lesson(3));
  EXPECT_FALSE(room.order(Lead{LeadTo::back}));
  all_answer(room, {"right", "far", "right", "far"});
  next(room, 3);
  room.answer(0, "near").value();
  room.order(Lead{LeadTo::back}).value();
  EXPECT_EQ(led(room).number, 1);
  EXPECT_EQ(room.quiz().step, QuizStep::revealed);
  EXPECT_EQ(room.me(0).answered, 1) << "The open question's mark stays hidden.";
  next(room);
  EXPECT_EQ(led(room).number, 2);
  EXPECT_EQ(room.quiz().step, QuizStep::open);
  EXPECT_EQ(room.quiz().entrants[0].answers, 1);
  EXPECT_EQ(points(room, 0), 100);
  next(room);
  room.order(Lead{LeadTo::back}).value();
  EXPECT_EQ(room.quiz().step, QuizStep::open) << "A question closed by mistake opens again.";
}

TEST(Led, APressThatIsSentTwiceTakesOneStep) {
  Classroom room = at_first_question(led_lesson(2));
  const Lead press{LeadTo::next, led(room).step};
  for (int times = 0; times < 2; ++times) room.order(press).value();
  EXPECT_EQ(room.quiz().step, QuizStep::counted);
}

TEST(Led, ARestartKeepsTheStepAndNextOnlyResumes) {
  Classroom room = at_first_question(led_lesson(2));
  all_answer(room, {"right", "far"});
  next(room);
  room.perform(Reopen{}).value();
  EXPECT_EQ(counts_for(room, "far"), Counts{1});
  next(room);
  EXPECT_FALSE(room.stage().paused);
  EXPECT_EQ(room.quiz().step, QuizStep::counted);
}

TEST(Led, TabletsThatSleepDuringADiscussionPauseNothing) {
  Classroom room = at_first_question(led_lesson(2));
  all_answer(room, {"right", "far", "far", "far"});
  for (const SeatId seat : ids<SeatId>(4)) room.perform(Presence{seat, false}).value();
  EXPECT_FALSE(room.stage().paused);
}

TEST(Led, ATimerClosesTheQuestionButNeverShowsItsKey) {
  room::Setup setup = led_lesson(2);
  setup.settings.led_timer = true;
  Classroom room = at_first_question(setup, 2);
  room.order(SetSupport{SeatId{1}, {.more_time = true}}).value();
  room.answer(0, "right").value();
  EXPECT_EQ(room.tick(), 45s);
  room.wait(10min);
  EXPECT_EQ(room.quiz().step, QuizStep::counted);
  next(room, 2);
  room.perform(Control::add_time).value();
  EXPECT_EQ(room.quiz().timer.value().total_ms, 60s);
  all_answer(room, {"right", "far"});
  EXPECT_EQ(room.tick(), 0s);
}

TEST(Led, ARemovedQuestionIsLeftAtOnceAndPaysNothing) {
  Classroom room = at_first_question(led_lesson(3));
  all_answer(room, {"right", "far", "right", "far"});
  next(room, 2);
  room.order(SetVoid{quiz::QuestionId{0}, true}).value();
  EXPECT_EQ(room.quiz().step, QuizStep::open);
  EXPECT_EQ(led(room).count, 2);
  EXPECT_FALSE(led(room).has_earlier);
  EXPECT_EQ(points(room, 0), 0);
}

TEST(Led, TypedAnswersAreGroupedAndReachTheStageOnlyWhenPickedOrRight) {
  Classroom room = at_first_question(typed_lesson(quiz::QuestionKind::text, "Canberra"), 5);
  const std::vector<std::string> typed{"Sydney", "canberra", " SYDNEY", "Perth", "fuck"};
  for (int pupil = 0; pupil < 5; ++pupil) room.type(pupil, typed[pupil]);
  next(room);
  const auto on_stage = [&](const char* word) { return sent(room.stage()).contains(word); };
  EXPECT_FALSE(on_stage("ydney") || on_stage("anberra") || on_stage("Perth"));
  EXPECT_EQ(chart(room).bars.front().counts, Counts{2});
  EXPECT_TRUE(chart(room).bars.back().read_first);

  const TypedAnswer commonest = console(room.room, room.tuning).typed.front();
  EXPECT_EQ(commonest.text, "Sydney");
  room.order(ShowAnswer{commonest.answer, true}).value();
  EXPECT_TRUE(on_stage("Sydney"));
  EXPECT_FALSE(sent(room.seen_by(1)).contains("Sydney"));
  next(room);
  EXPECT_EQ(chart(room).bars.front().text, "canberra");
  EXPECT_FALSE(on_stage("Perth"));
  room.order(ShowAnswer{commonest.answer, false}).value();
  EXPECT_FALSE(on_stage("Sydney"));
}

TEST(Led, TheRightAnswersBarNamesEachWayThatItWasGiven) {
  room::Setup setup = typed_lesson(quiz::QuestionKind::text, "CO2");
  setup.questions.front().correct.emplace_back("carbon dioxide");
  Classroom room = at_first_question(setup, 2);
  room.type(0, "CO2");
  room.type(1, "carbon dioxide");
  next(room, 2);
  EXPECT_EQ(chart(room).bars.front().text, "CO2 · carbon dioxide");
}

TEST(Led, NumbersAreGroupedByValueAndAChartOfManyStillCountsEveryone) {
  Classroom room = at_first_question(typed_lesson(quiz::QuestionKind::number, "0.5"), 12);
  const std::vector<std::string> halves{"1/2", "0.50", "0,5"};
  for (int pupil = 0; pupil < 12; ++pupil) {
    room.type(pupil, pupil < 3 ? halves[pupil] : std::to_string(pupil));
  }
  next(room);
  EXPECT_EQ(chart(room).bars.size(), 6);
  EXPECT_EQ(chart(room).bars.front().counts, Counts{3});
  EXPECT_EQ(chart(room).bars.back().counts, Counts{5});
}

TEST(Led, OnOneScreenTheTeacherAnswersForEachCrew) {
  room::Setup setup = led_lesson(1);
  setup.settings.one_screen = true;
  Classroom room = at_first_question(setup, 0);
  const std::vector<std::string> choices = room.quiz().questions.front().choices;
  const auto right = static_cast<int>(std::ranges::find(choices, "right") - choices.begin());
  for (const int keyed : {(right + 1) % 4, right}) {
    room.order(ActFor{board::PieceId{1}, Answer{room.quiz().id, 0, {keyed}}}).value();
  }
  EXPECT_EQ(room.report().questions.front().first, (Tally{1, 1})) << "A slip can be mended.";

  next(room, 3);
  EXPECT_EQ(room.stage().ending.value().winners, std::vector{board::PieceId{1}});
}

TEST(Led, CrewsMoveAfterEveryThirdQuestionInUnderTwentySeconds) {
  for (int seed = 0; seed < 60; ++seed) {
    room::Setup setup = led_lesson(7, static_cast<board::GameMode>(seed % 3));
    setup.seed = seed;
    Classroom room = at_first_question(setup);
    for (int number = 1; number < 7; ++number) {
      all_answer(room, {"right", "right", "far", "far"});
      next(room, 3);
      Millis moving{};
      while (!room.stage().quiz) moving += room.tick();
      EXPECT_LT(moving, 20s);
      EXPECT_TRUE(room.room.board_over || (moving > 0s) == (number % 3 == 0));
    }
  }
}

TEST(Led, AKrakenThatIsBeatenEarlyDoesNotCutTheSetShort) {
  Classroom room = at_first_question(led_lesson(12, board::GameMode::coop));
  while (!room.room.game.ending) {
    if (room.stage().quiz && room.quiz().step == QuizStep::open) {
      all_answer(room, {"right", "right", "right", "right"});
    }
    next(room);
  }
  EXPECT_TRUE(room.room.board_over);
  EXPECT_EQ(room.me(0).answered, 12);
  EXPECT_EQ(room.stage().ending.value().cause, board::EndCause::boss_beaten);
}

TEST(Led, FifteenQuestionsWithNoTalkTakeUnderEightMinutes) {
  const std::vector<CrewModel> crews(2, {.size = 15, .accuracy = 0.7, .words_per_minute = 120});
  const Room played = simulate(led_lesson(15), shipped().tuning, crews).room;
  EXPECT_EQ(played.answer_count, 450);
  EXPECT_LT(played.now, 8min);
}

TEST(Pause, KeepsARevealedQuestionAndItsCountsAtTheTurnsPace) {
  Classroom room(lesson(), 3);
  room.until_round_quiz();
  all_answer(room, {"right", "far", "far"});
  room.tick();
  room.perform(Control::pause).value();
  EXPECT_TRUE(room.quiz().questions.front().key);
  EXPECT_EQ(counts_for(room, "far"), Counts{2});
  EXPECT_FALSE(room.seen_by(0).quiz.value().questions.front().chart);
}

TEST(Pause, ShowsATogetherRoundsCommonQuestionsOnlyOnceItHasClosed) {
  Classroom room(class_lesson(), 2);
  room.until_round_quiz();
  const std::string text = room.hand(0).front().question.text;
  for (const int pupil : {0, 1}) room.answer_card(pupil, true);
  room.perform(Control::pause).value();
  EXPECT_FALSE(room.stage().recap);
  for (const Control control : {Control::resume, Control::skip, Control::pause}) {
    room.perform(control).value();
  }
  const std::vector<QuestionView> recap = room.stage().recap.value();
  const auto shown = std::ranges::find(recap, text, &QuestionView::text);
  ASSERT_NE(shown, recap.end());
  EXPECT_GE(shown->chart.value().columns.front().right, 1);
  EXPECT_FALSE(room.seen_by(0).recap);
}

}  // namespace
}  // namespace qi::test
