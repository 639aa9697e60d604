#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "formats/api/messages.hpp"
#include "room/views/console.hpp"
#include "support/classroom.hpp"

namespace qi::test {
namespace {

using namespace qi::room;
using namespace std::chrono_literals;

constexpr SeatId bo{0};

Classroom playing(Setup setup, int pupils) {
  Classroom classroom(std::move(setup), pupils);
  classroom.until_round_quiz();
  return classroom;
}

TEST(Names, RudeOnesAreRefusedHoweverTheyAreSpeltAndRealOnesAreNot) {
  Classroom classroom(lesson(), 0);
  for (const char* name : {"Big SH1T", "f.u.c.k", "p o o p", "ａｓｓ", "poo123"}) {
    EXPECT_EQ(classroom.join(name).error().cause, Cause::rude_name) << name;
  }
  for (const char* name :
       {"Hassan", "Cassie", "Harshit", "Nazia", "Pooja", "Dickson", "Bo", "李"}) {
    EXPECT_TRUE(classroom.join(name)) << name;
  }
}

TEST(Names, CanBeGeneratedInPlaceOfWhateverIsTyped) {
  room::Setup setup = lesson();
  setup.settings.generated_names = true;
  const Classroom classroom(setup, 100);
  std::set<std::string> names;
  for (const Seat& seat : classroom.room.seats) names.insert(seat.name);
  EXPECT_EQ(names.size(), 100);
  EXPECT_FALSE(std::ranges::any_of(names, [](const auto& name) { return name.contains("Pupil"); }));
}

TEST(ScriptedJoins, MeetACapALockAndBulkRemoval) {
  room::Setup setup = lesson();
  setup.settings.max_pupils = 200;
  Classroom classroom(setup, 200);
  EXPECT_EQ(classroom.join("More").error().cause, Cause::room_full);
  ASSERT_TRUE(classroom.order(Lock{true}));
  const auto spam = ids<SeatId>(200) | std::views::drop(2) | std::ranges::to<std::vector>();
  ASSERT_TRUE(classroom.order(SetStanding{spam, Standing::removed}));
  EXPECT_EQ(classroom.room.seated_count(), 2);
  EXPECT_EQ(classroom.report().pupils.size(), 2);
  EXPECT_EQ(classroom.move(5, Join{"Again", {}}).error().cause, Cause::locked);
  ASSERT_TRUE(classroom.order(Lock{false}));
  EXPECT_TRUE(classroom.join("More"));
}

TEST(Moderation, RenameRemoveAndBanAreSeparateAndEachCanBeUndone) {
  Classroom classroom = playing(class_lesson(), 2);
  classroom.answer_card(0, true);
  ASSERT_TRUE(classroom.order(Rename{bo, "Bo"}));
  EXPECT_EQ(classroom.me(0).name, "Bo");
  const AnswerCard next = classroom.next_card(0, true);

  ASSERT_TRUE(classroom.order(SetStanding{{bo}, Standing::removed}));
  EXPECT_FALSE(classroom.seen_by(0).sprint);
  EXPECT_EQ(classroom.move(0, next).error().cause, Cause::no_seat);
  EXPECT_TRUE(Classroom(classroom).move(0, Join{"Bo", {}}));

  ASSERT_TRUE(classroom.order(SetStanding{{bo}, Standing::banned}));
  EXPECT_EQ(classroom.move(0, Join{"Other", {}}).error().cause, Cause::banned);

  ASSERT_TRUE(classroom.order(SetStanding{{bo}, Standing::seated}));
  EXPECT_EQ(classroom.next_card(0, true).card, next.card);
  EXPECT_EQ(classroom.me(0).right, 1);
}

TEST(Moderation, OnlyASeatThatHasAnsweredNothingCanLeave) {
  Classroom classroom = playing(class_lesson(), 2);
  classroom.answer_card(0, false);
  EXPECT_FALSE(classroom.move(0, Leave{}));
  EXPECT_TRUE(classroom.move(1, Leave{}));
  EXPECT_EQ(classroom.stage().crews[1].size, 0);
}

TEST(Moderation, APupilCanBeMovedToAnotherCrewInMidGame) {
  Classroom classroom = playing(class_lesson(), 4);
  ASSERT_TRUE(classroom.order(Reseat{bo, board::PieceId{1}}));
  EXPECT_EQ(classroom.stage().crews[1].size, 3);
  EXPECT_EQ(classroom.order(Reseat{bo, board::PieceId{2}}).error().cause, Cause::not_found);
  EXPECT_EQ(classroom.order(Reseat{SeatId{-1}, {}}).error().cause, Cause::not_found);
}

TEST(Handover, MovesASeatToAnotherDeviceOnce) {
  Classroom classroom = playing(class_lesson(), 2);
  const AnswerCard next = classroom.next_card(0, true);
  EXPECT_EQ(classroom.move(8, Claim{""}).error().cause, Cause::bad_code);
  ASSERT_TRUE(classroom.perform(OfferHandover{bo, "code"}));
  ASSERT_TRUE(classroom.move(8, Claim{"code"}));
  EXPECT_EQ(classroom.move(9, Claim{"code"}).error().cause, Cause::bad_code);
  EXPECT_EQ(classroom.move(0, next).error().cause, Cause::no_seat);
  EXPECT_TRUE(classroom.move(8, next));
  EXPECT_EQ(classroom.me(0).right, 1);
}

TEST(Drops, ManyAtOncePauseTheGameUntilMostAreBack) {
  Classroom classroom = playing(class_lesson(), 12);
  for (int pupil = 0; pupil < 12; ++pupil) classroom.answer_card(pupil, true);
  for (const SeatId seat : ids<SeatId>(6)) {
    EXPECT_FALSE(classroom.stage().paused);
    ASSERT_TRUE(classroom.perform(Presence{seat, false}));
  }
  for (const SeatId seat : ids<SeatId>(3)) {
    EXPECT_EQ(classroom.stage().paused, PauseCause::drops);
    ASSERT_TRUE(classroom.perform(Presence{seat, true}));
  }
  EXPECT_FALSE(classroom.stage().paused);
}

TEST(Time, CanBeAddedToAQuestionOrToTheGame) {
  Classroom classroom = playing(class_lesson(), 2);
  const Millis bell = classroom.stage().bell.value().remaining_ms;
  ASSERT_TRUE(classroom.perform(Control::add_time));
  ASSERT_TRUE(classroom.perform(Control::delay_bell));
  EXPECT_EQ(classroom.stage().bell.value().remaining_ms, bell + 5min);
  EXPECT_EQ(classroom.tick(), 105s);
}

TEST(Support, MoreTimeHoldsTheQuestionOpenForThatPupilAlone) {
  Classroom classroom = playing(lesson(), 2);
  ASSERT_TRUE(classroom.order(SetSupport{bo, {.more_time = true}}));
  EXPECT_EQ(classroom.seen_by(0).quiz.value().timer.value().remaining_ms, 45s);
  classroom.wait(40s);
  EXPECT_EQ(classroom.answer(1, "right").error().cause, Cause::too_late);
  EXPECT_TRUE(classroom.answer(0, "right"));

  Classroom together = playing(class_lesson(), 2);
  ASSERT_TRUE(together.order(SetSupport{bo, {.more_time = true}}));
  together.wait(100s);
  together.answer_card(1, true);
  together.answer_card(0, true);
  together.answer_card(0, true);
  EXPECT_EQ(together.tick(), 0s);
  EXPECT_EQ(together.me(0).crew_result, 100);
}

TEST(Support, FewerChoicesHidesWrongOnesAndNobodyElseCanTell) {
  for (const room::Setup& setup : {lesson(), class_lesson()}) {
    Classroom classroom = playing(setup, 3);
    const auto others = [&] {
      return formats::write_message(formats::Update{.view = classroom.stage()}) +
             formats::write_message(formats::Update{.view = classroom.seen_by(2)});
    };
    const std::string before = others();
    ASSERT_TRUE(classroom.order(SetSupport{bo, {true, true, true, true}}));
    EXPECT_EQ(others(), before);
    const View seen = classroom.seen_by(0);
    const QuestionView question =
        seen.quiz ? seen.quiz->questions[0] : classroom.hand(0)[0].question;
    EXPECT_EQ(question.hidden.size(), 2);
    for (const int hidden : question.hidden) EXPECT_NE(question.choices[hidden], "right");
  }
}

TEST(Console, ShowsWhoIsConnectedAndWhoIsStruggling) {
  Classroom classroom = playing(class_lesson(), 3);
  for (const bool right : {false, true, false, false}) {
    classroom.answer_card(0, right);
    classroom.answer_card(1, !right);
  }
  ASSERT_TRUE(classroom.perform(Presence{SeatId{2}, false}));
  std::string seen;
  for (const ConsolePupil& pupil : console(classroom.room, classroom.tuning).pupils) {
    seen += std::string(pupil.present ? "here" : "away") + (pupil.struggling ? "! " : " ");
  }
  EXPECT_EQ(seen, "here! here away ");
  EXPECT_TRUE(classroom.report().pupils[0].needs_help);
  EXPECT_FALSE(classroom.report().pupils[1].needs_help);
}

TEST(Voiding, TakesAQuestionOutOfTheRoundAndTheReportUntilItIsUndone) {
  Classroom classroom = playing(class_lesson(), 2);
  classroom.answer_card(0, false);
  classroom.answer_card(0, true);
  const quiz::QuestionId missed = classroom.room.seat(bo).answers[0].question;
  ASSERT_TRUE(classroom.order(SetVoid{missed, true}));
  EXPECT_FALSE(classroom.hand(1)[1].scored);
  EXPECT_EQ(classroom.report().pupils[0].first, (Tally{1, 1}));
  ASSERT_TRUE(classroom.perform(Control::skip));
  EXPECT_EQ(classroom.me(0).crew_result, 100);
  ASSERT_TRUE(classroom.order(SetVoid{missed, false}));
  EXPECT_EQ(classroom.report().pupils[0].first, (Tally{2, 1}));
}

TEST(Voiding, AnOpenQuestionAtTheTurnsPaceDealsAnother) {
  Classroom classroom = playing(lesson(), 2);
  const std::string text = classroom.quiz().questions[0].text;
  ASSERT_TRUE(classroom.answer(0, "far"));
  ASSERT_TRUE(classroom.order(SetVoid{classroom.room.current[0], true}));
  EXPECT_NE(classroom.quiz().questions[0].text, text);
  EXPECT_TRUE(classroom.answer(0, "right"));
}

TEST(Keys, ChangingOneOrAcceptingASpellingMarksTheAnswersAgain) {
  room::Setup setup = lesson();
  setup.questions = {{.kind = quiz::QuestionKind::text, .text = "?", .correct = {"Paris"}}};
  Classroom classroom = playing(setup, 2);
  ASSERT_TRUE(classroom.move(0, Answer{classroom.quiz().id, 0, {}, "pariss"}));
  ASSERT_TRUE(classroom.move(1, Answer{classroom.quiz().id, 0, {}, "paris"}));
  ASSERT_TRUE(classroom.perform(Control::end));
  const auto rights = [&](const std::vector<std::string>& correct) {
    classroom.order(SetKey{{}, correct}).value();
    return std::pair{classroom.report().pupils[0].first.right, classroom.me(1).right};
  };
  EXPECT_EQ(rights({"Paris", "Pariss"}), std::pair(1, 1));
  EXPECT_EQ(rights({"Lyon"}), std::pair(0, 0));
  EXPECT_FALSE(classroom.order(SetKey{{}, {}}));
}

TEST(OneScreen, TheTeacherPlaysForEachCrewAndNoDeviceJoins) {
  room::Setup setup = class_lesson();
  setup.settings.one_screen = true;
  Classroom classroom = playing(setup, 0);
  EXPECT_EQ(classroom.join("Bo").error().cause, Cause::locked);
  ASSERT_TRUE(classroom.perform(Reopen{}));
  ASSERT_TRUE(classroom.perform(Control::resume));
  classroom.wait(100s);
  for (const board::PieceId crew : classroom.room.game.crews()) {
    ASSERT_TRUE(classroom.order(ActFor{crew, Answer{classroom.quiz().id, 0, {0}, {}}}));
  }
  EXPECT_EQ(classroom.tick(), 0s);
  EXPECT_EQ(classroom.report().pupils[1].name, "Crew 2");
  EXPECT_FALSE(playing(lesson(), 2).order(ActFor{{}, Buzz{}}));
}

}  // namespace
}  // namespace qi::test
