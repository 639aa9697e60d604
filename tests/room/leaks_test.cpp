#include <gtest/gtest.h>

#include <algorithm>

#include "formats/api/messages.hpp"
#include "room/state/apply.hpp"
#include "room/views/console.hpp"
#include "simulation/simulation.hpp"
#include "support/classroom.hpp"

namespace qi::test {
namespace {

using namespace qi::room;
using namespace std::chrono_literals;

std::string sent_to(const Classroom& room, int pupil) {
  return formats::write_message(formats::Update{0, room.seen_by(pupil)});
}

Setup with_class() {
  auto setup = class_lesson();
  setup.class_id = ClassId{1};
  return setup;
}

Result<> sign_in(Classroom& room, const std::string& key, int pupil) {
  return room.perform(Enrol{key, AttemptId{1}, static_cast<PupilId>(pupil), "Card"});
}

TEST(LateSeat, MeetsNoneOfThisRoundsScoredQuestionsAndAllOfTheNext) {
  auto setup = class_lesson();
  setup.questions = model_questions(40);
  Classroom room(setup, 2);
  room.until_round_quiz();
  room.join("Late").value();
  EXPECT_EQ(room.seen_by(2).sprint.value().wait, SprintWait::came_late);
  while (!room.hand(2).empty()) room.answer_card(2, true);
  EXPECT_FALSE(room.room.seats[2].answers.empty());
  for (const GivenAnswer& answer : room.room.seats[2].answers) {
    EXPECT_FALSE(std::ranges::contains(room.room.current, answer.question));
  }
  room.until_round_quiz();
  EXPECT_TRUE(room.hand(2).front().scored);
}

TEST(SharedDevice, ShowsNothingOfAMarkUntilItsOtherSeatHasAnswered) {
  std::vector<std::string> seen;
  for (const bool right : {true, false}) {
    Classroom room(class_lesson(), 3);
    room.until_round_quiz();
    room.perform(ShareDevices{{{SeatId{0}, SeatId{1}}}}).value();
    for (int card = 0; card < 2; ++card) room.move(0, room.next_card(0, right)).value();
    seen.push_back(sent_to(room, 0));
    EXPECT_TRUE(room.me(0).marked.empty());

    room.answer_card(2, true);
    EXPECT_EQ(room.me(2).marked.size(), 1) << "Nobody else waits.";
    room.answer_card(1, true);
    EXPECT_EQ(room.me(1).marked.size(), 1);
    room.answer_card(1, true);
    EXPECT_TRUE(concerns(room.room, room.entries.back(), SeatId{0}));
    EXPECT_EQ(room.me(0).marked.size(), 2);
  }
  EXPECT_EQ(seen[0], seen[1]);
}

TEST(ClassGame, AGuestWhoComesAfterTheStartWaitsForTheTeacher) {
  Classroom room(with_class(), 1);
  room.until_round_quiz();
  room.join("Sam").value();
  room.join("Sam").value();
  EXPECT_EQ(room.me(1).standing, Standing::waiting);
  EXPECT_EQ(room.me(2).name, "Sam 2");
  EXPECT_FALSE(room.seen_by(1).sprint);
  EXPECT_EQ(room.stage().guests_waiting, 2);
  room.order(SetStanding{{SeatId{1}, SeatId{2}}, Standing::seated}).value();
  EXPECT_TRUE(room.seen_by(1).sprint);
  EXPECT_NE(room.me(1).crew, room.me(2).crew);
}

TEST(ClassGame, ACardNeedsNoLettingInAndEndsItsDevicesWait) {
  Classroom room(with_class(), 1);
  room.until_round_quiz();
  room.join("Sam").value();
  sign_in(room, "1", 7).value();
  EXPECT_EQ(room.me(2).standing, Standing::seated);
  EXPECT_FALSE(room.stage().guests_waiting);
}

TEST(ScriptedJoins, ThatLeaveAgainNeverFillARoomOrItsConsole) {
  Classroom room(with_class(), 0);
  for (int pupil = 0; pupil < 2100; ++pupil) {
    room.move(pupil, Join{"Bot", {}}).value();
    room.move(pupil, Leave{}).value();
  }
  EXPECT_EQ(room.room.seats.size(), 2000);
  EXPECT_TRUE(sign_in(room, "card", 7));
  EXPECT_TRUE(room.move(-1, Join{"Bo", {}}));
  EXPECT_EQ(console(room.room, room.tuning).pupils.size(), 2);
  Room again(room.room.setup);
  for (const Entry& entry : room.entries) apply(again, entry);
  EXPECT_TRUE(static_cast<const State&>(again) == room.room);
}

TEST(ScriptedJoins, ThatStayGiveWayToACardAndOnceGoneToAnyone) {
  auto setup = with_class();
  setup.settings.max_pupils = 3;
  Classroom room(setup, 3);
  EXPECT_EQ(room.join("Bo").error().cause, Cause::room_full);
  EXPECT_TRUE(sign_in(room, "card", 7));
  room.perform(Presence{SeatId{0}, false}).value();
  room.wait(15s);
  EXPECT_TRUE(room.join("Bo"));
  EXPECT_EQ(room.room.seated_count(), 3);
}

TEST(Names, OneThatShowsNothingIsRefused) {
  Classroom room(lesson(), 0);
  for (const char* blank : {"\u2800", "\u3164 \u2800", "\u0301", "\u200B"}) {
    EXPECT_EQ(room.join(blank).error().cause, Cause::bad_name);
  }
  room.join("Sam").value();
  room.join("Sam\u2800").value();
  EXPECT_EQ(room.me(1).name, "Sam 2");
}

TEST(Names, OneThatIsLongerThanAPupilMayTypeStaysWithASeatThatIsTakenBack) {
  Classroom room(lesson(), 1);
  const std::string name(30, 'B');
  room.order(Rename{SeatId{0}, name}).value();
  room.order(SetStanding{{SeatId{0}}, Standing::removed}).value();
  EXPECT_TRUE(room.move(0, Join{name, {}}));
  EXPECT_EQ(room.me(0).name, name);
}

TEST(Support, NeighboursWithFewerChoicesAreLeftTheSameOnes) {
  Classroom room(class_lesson(), 8);
  for (const SeatId seat : room.room.seated()) {
    room.order(SetSupport{seat, {.fewer_choices = true}}).value();
  }
  room.until_round_quiz();
  std::map<std::string, std::set<std::set<std::string>>> hidden;
  for (int pupil = 0; pupil < 8; ++pupil) {
    for (const CardView& card : room.hand(pupil)) {
      std::set<std::string> own;
      for (const int choice : card.question.hidden) own.insert(card.question.choices[choice]);
      EXPECT_EQ(own.size(), 2);
      hidden[card.question.text].insert(own);
    }
  }
  for (const auto& [text, ways] : hidden) EXPECT_EQ(ways.size(), 1) << text;
}

TEST(Support, MoreTimeLeavesNoCrewLookingLate) {
  for (const auto& setup : {lesson(), class_lesson()}) {
    Classroom room(setup, 2);
    room.order(SetSupport{SeatId{1}, {.more_time = true}}).value();
    room.until_round_quiz();
    const auto timer = room.stage().quiz ? room.quiz().timer : room.stage().sprint.value().timer;
    room.wait(timer.value().remaining_ms);
    if (const auto quiz = room.stage().quiz) {
      EXPECT_EQ(quiz->step, QuizStep::open);
      EXPECT_EQ(quiz->entrants[1].answers, 1);
    } else {
      EXPECT_EQ(room.stage().sprint.value().crews[1].answers, 2);
    }
  }
}

TEST(Practice, AStoppedGameShowsNoMoreKeys) {
  auto setup = class_lesson();
  setup.solo = Solo{"set", "key"};
  Classroom room(setup, 1);
  room.until_round_quiz();
  const AnswerCard held = room.next_card(0, true);
  room.perform(Control::end).value();
  EXPECT_EQ(room.move(0, held).error().cause, Cause::game_over);
  EXPECT_TRUE(room.me(0).marked.empty());
}

}  // namespace
}  // namespace qi::test
