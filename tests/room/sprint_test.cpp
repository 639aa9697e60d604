#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "formats/api/messages.hpp"
#include "simulation/simulation.hpp"
#include "support/classroom.hpp"
#include "support/shipped.hpp"

namespace qi::test {
namespace {

using namespace qi::room;
using namespace std::chrono_literals;
using quiz::QuizMode;
using Texts = std::vector<std::string>;

Classroom in_sprint(int pupils, Setup setup = class_lesson()) {
  Classroom classroom(std::move(setup), pupils);
  classroom.until_round_quiz();
  return classroom;
}

Texts texts(const std::vector<CardView>& cards, bool scored) {
  Texts found;
  for (const CardView& card : cards) {
    if (card.scored == scored) found.push_back(card.question.text);
  }
  return found;
}

int result(Classroom classroom, int pupil = 0) {
  classroom.perform(Control::skip).value();
  return classroom.me(pupil).crew_result.value();
}

TEST(Pace, IsTogetherByDefaultAboveSixPupils) {
  room::Setup setup = lesson();
  setup.settings.pace = shipped().tuning.defaults.pace;
  EXPECT_EQ(in_sprint(6, setup).stage().pace, board::Pace::turns);
  EXPECT_EQ(in_sprint(7, setup).stage().pace, board::Pace::together);
}

TEST(Sprint, EveryoneGetsTheSameTwoScoredQuestionsFirstEachInTheirOwnOrder) {
  const Classroom classroom = in_sprint(20);
  std::set<Texts> orders;
  for (int pupil = 0; pupil < 20; ++pupil) {
    EXPECT_TRUE(classroom.hand(pupil).front().scored);
    orders.insert(texts(classroom.hand(pupil), true));
  }
  ASSERT_EQ(orders.size(), 2);
  EXPECT_EQ(orders.begin()->size(), 2);
  EXPECT_TRUE(std::ranges::is_permutation(*orders.begin(), *orders.rbegin()));
  EXPECT_EQ(classroom.stage().sprint.value().timer.value().total_ms, 75s);
}

TEST(Sprint, InTimeRushAllFiveAreScored) {
  Classroom classroom = in_sprint(2, class_lesson(QuizMode::time_rush));
  EXPECT_EQ(texts(classroom.hand(0), true).size(), 5);
  classroom.answer_cards(0, "rrrw");
  EXPECT_EQ(result(classroom), 60);
}

TEST(Sprint, InBuzzEveryoneAnswersAndTheFirstRightOneEarnsABonus) {
  Classroom classroom = in_sprint(2, class_lesson(QuizMode::buzz));
  EXPECT_EQ(texts(classroom.hand(0), true), texts(classroom.hand(1), true));
  classroom.answer_cards(0, "rw");
  classroom.answer_cards(1, "rw");
  ASSERT_TRUE(classroom.perform(Control::skip));
  EXPECT_EQ(classroom.stage().crews[0].points, classroom.stage().crews[1].points + 20);
}

TEST(Sprint, TheNextQuestionsAreOnTheDeviceAndNothingSentDependsOnTheirKeys) {
  Texts sent;
  for (const char* key : {"right", "wild"}) {
    room::Setup setup = class_lesson();
    for (quiz::Question& question : setup.questions)
      question.correct = {question.explanation = key};
    Classroom classroom = in_sprint(3, setup);
    EXPECT_EQ(classroom.hand(0).size(), 6);
    const std::vector<std::string> choices = classroom.hand(2).front().question.choices;
    const auto pick = static_cast<int>(std::ranges::find(choices, key) - choices.begin());
    ASSERT_TRUE(classroom.move(2, AnswerCard{0, {pick}, {}}));
    sent.push_back(formats::write_message(formats::Update{.view = classroom.seen_by(0)}) +
                   formats::write_message(formats::Update{.view = classroom.stage()}));
  }
  EXPECT_EQ(sent[0], sent[1]);
}

TEST(Sprint, AMissShowsTheAnswerAndWhyAndComesBack) {
  Classroom classroom = in_sprint(2);
  classroom.answer_cards(0, "w");
  const QuestionView missed = classroom.me(0).marked.back().question;
  EXPECT_EQ(missed.key.value().answers, Texts{"right"});
  EXPECT_FALSE(missed.key.value().explanation.empty());
  EXPECT_EQ(texts(classroom.hand(0), false).back(), missed.text);
  classroom.answer_cards(0, "rrrrrr");
  EXPECT_EQ(classroom.me(0).marked.back().question.text, missed.text);
  EXPECT_EQ(classroom.me(0).shells, 6) << "A corrected answer earns a shell too.";
}

TEST(Sprint, NobodyMeetsACommonQuestionBeforeItsRound) {
  std::set<quiz::QuestionId> practised;
  int scored = 0;
  const auto witness = [&](const Room& room, const Entry& entry) {
    for (const Event& event : entry.events) {
      if (const auto* dealt = std::get_if<Dealt>(&event); dealt != nullptr && !dealt->scored) {
        for (const quiz::Card& card : dealt->cards) practised.insert(card.question);
      }
      if (!std::holds_alternative<SprintOpened>(event)) continue;
      for (const quiz::QuestionId id : room.current) scored += practised.contains(id) ? 1000 : 1;
    }
  };
  simulate(class_lesson(), shipped().tuning, std::vector<CrewModel>(2, {3, 0.7, 179}), witness);
  EXPECT_NEAR(scored, 32, 2);
}

TEST(Sprint, ShortensWhenHalfTheClassHasNothingLeft) {
  room::Setup setup = class_lesson();
  setup.questions.resize(1);
  Classroom classroom = in_sprint(2, setup);
  while (!classroom.hand(0).empty()) classroom.answer_cards(0, "r");
  EXPECT_EQ(
      classroom.now + Classroom(classroom).tick() - std::get<Sprint>(classroom.room.activity).from,
      75s)
      << "It waits for a slower reader's common question.";
  classroom.answer_cards(1, "r");
  EXPECT_EQ(classroom.tick(), 3s);
}

TEST(Sprint, AShortSetIsSpreadOverTheGameAndKeepsSomeToStartOn) {
  room::Setup setup = class_lesson();
  setup.questions.resize(12);
  setup.settings.minutes = 10;
  Classroom classroom = in_sprint(2, setup);
  EXPECT_EQ(texts(classroom.hand(0), false).size(), 3);
  std::multiset<quiz::QuestionId> common;
  for (PromptId last{-1}; !classroom.room.game.ending; classroom.tick()) {
    const auto* sprint = std::get_if<Sprint>(&classroom.room.activity);
    if (sprint != nullptr && std::exchange(last, sprint->id) != sprint->id)
      common.insert(sprint->scored.begin(), sprint->scored.end());
  }
  EXPECT_GE(common.size(), 8);
  EXPECT_EQ(std::ranges::adjacent_find(common), common.end());
}

TEST(Sprint, AVeryFastWrongTapBringsAShortPause) {
  Classroom classroom = in_sprint(2);
  classroom.answer_cards(0, "w");
  ASSERT_TRUE(classroom.move(0, classroom.next_card(0, true)));
  EXPECT_FALSE(classroom.seen_by(0).sprint.value().slow_down);
  ASSERT_TRUE(classroom.move(0, classroom.next_card(0, false)));
  EXPECT_EQ(classroom.seen_by(0).sprint.value().slow_down.value().remaining_ms, 4s);
}

TEST(Sprint, ABurstOfQueuedAnswersIsNotTakenForTapping) {
  Classroom classroom = in_sprint(2);
  classroom.wait(40s);
  for (int card = 0; card < 6; ++card) {
    classroom.now += 300ms;
    ASSERT_TRUE(classroom.move(0, classroom.next_card(0, false)));
    EXPECT_FALSE(classroom.seen_by(0).sprint.value().slow_down);
  }
}

TEST(Sprint, DoesNotEndBecauseItsOnlyPupilRefreshes) {
  Classroom classroom = in_sprint(1);
  classroom.answer_cards(0, "rr");
  ASSERT_TRUE(classroom.perform(Presence{SeatId{0}, false}));
  EXPECT_EQ(classroom.tick(), 71s);
}

TEST(Sprint, AnAnswerThatWaitedForTheWiFiIsKeptAfterItsRound) {
  Classroom classroom = in_sprint(2);
  const AnswerCard queued = classroom.next_card(0, true);
  classroom.until_round_quiz();
  ASSERT_TRUE(classroom.move(0, queued));
  EXPECT_EQ(classroom.move(0, queued).error().cause, Cause::already_answered);
  EXPECT_EQ(classroom.me(0).right, 1);
  EXPECT_EQ(result(classroom), 0) << "It is no answer to this round's questions.";
}

TEST(CrewResult, IsTheShareOfScoredQuestionsRightWhateverTheSpeedOrTheOtherAnswers) {
  Classroom classroom = in_sprint(4);
  classroom.answer_cards(0, "rrwwww");
  classroom.answer_cards(2, "r");
  EXPECT_EQ(result(classroom), 75) << "The question left unanswered is wrong.";
}

TEST(CrewResult, CountsAnAwayPupilAtTheLowerOfTheirOwnMeanAndTheirCrewmates) {
  Classroom classroom = in_sprint(4);
  classroom.answer_cards(2, "rw");
  classroom.until_round_quiz();
  ASSERT_TRUE(classroom.perform(Presence{SeatId{2}, false}));
  Classroom weak_mate = classroom;
  weak_mate.answer_cards(0, "ww");
  EXPECT_EQ(result(weak_mate), 0);
  classroom.answer_cards(0, "rr");
  EXPECT_EQ(result(classroom), 75);
  classroom.wait(40s);
  ASSERT_TRUE(classroom.perform(Presence{SeatId{2}, true}));
  EXPECT_EQ(result(classroom), 75) << "A stall is excused even once it is over.";
}

TEST(CrewResult, IsNotHurtByAPupilWhoComesLate) {
  Classroom classroom = in_sprint(2);
  classroom.answer_cards(0, "rr");
  classroom.wait(60s);
  ASSERT_TRUE(classroom.join("Late"));
  EXPECT_EQ(texts(classroom.hand(2), true).size(), 0);
  EXPECT_EQ(result(classroom), 100);
}

Classroom in_poll() {
  Classroom classroom = in_sprint(6);
  while (!classroom.stage().poll || classroom.stage().poll->offers[0].routes.size() < 2 ||
         classroom.stage().poll->offers[0].crew != board::PieceId{0}) {
    classroom.tick();
  }
  return classroom;
}

TEST(Poll, VotesAreSecretAndTheMostWin) {
  Texts sent;
  for (const int route : {0, 1}) {
    Classroom classroom = in_poll();
    const PollView poll = classroom.stage().poll.value();
    ASSERT_TRUE(classroom.move(2, Steer{poll.id, route, {}}));
    ASSERT_TRUE(classroom.move(4, Steer{poll.id, route, {}}));
    sent.push_back(formats::write_message(formats::Update{.view = classroom.seen_by(0)}) +
                   formats::write_message(formats::Update{.view = classroom.stage()}));
    EXPECT_EQ(classroom.move(0, Steer{poll.id, 3, {}}).error().cause, Cause::illegal_move);
    ASSERT_TRUE(classroom.move(0, Steer{poll.id, 1 - route, {}}));
    EXPECT_LE(classroom.tick(), 10s);
    EXPECT_EQ(classroom.stage().crews[0].piece.tile, poll.offers[0].routes[route].path.back());
  }
  EXPECT_EQ(sent[0], sent[1]);
}

TEST(Rounds, KeepNobodyWaitingOverTwentyFiveSecondsEvenIfNoOneVotesAndEndByTheBell) {
  for (const board::GameMode mode : {board::GameMode::ffa, board::GameMode::coop}) {
    Classroom classroom = in_sprint(2, class_lesson(QuizMode::normal, mode));
    Millis waited{};
    while (!classroom.room.game.ending) {
      const bool answering = classroom.stage().sprint.has_value();
      const bool voting = classroom.stage().poll.has_value();
      const Millis passed = classroom.tick();
      waited = answering || voting ? 0s : waited + passed;
      ASSERT_LE(waited, 25s);
    }
    EXPECT_LT(classroom.now, 26min);
    EXPECT_TRUE(classroom.now > 24min ||
                classroom.room.game.ending->cause != board::EndCause::bell);
  }
}

TEST(Shells, BuyThingsToWear) {
  Classroom classroom = in_sprint(2);
  const Dress smart{{0, 0, Extra::bow_tie}};
  classroom.answer_cards(0, "rrrrrwrrrr");
  EXPECT_EQ(classroom.move(0, Buy{Extra::bow_tie}).error().cause, Cause::too_few_shells);
  EXPECT_FALSE(classroom.move(0, smart));
  classroom.answer_cards(0, "rr");
  ASSERT_TRUE(classroom.move(0, Buy{Extra::bow_tie}));
  EXPECT_TRUE(classroom.move(0, smart));
  EXPECT_EQ(classroom.me(0).shells, 1);
  EXPECT_EQ(classroom.me(0).best_run, 6);
}

}  // namespace
}  // namespace qi::test
