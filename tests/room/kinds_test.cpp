#include "support/kinds.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "formats/api/messages.hpp"
#include "formats/stored/records.hpp"
#include "room/state/apply.hpp"
#include "simulation/pupil.hpp"
#include "support/led.hpp"

namespace qi::test {
namespace {

using namespace qi::room;
using namespace std::chrono_literals;
using quiz::Question;
using quiz::QuizMode;
using quiz::Texts;

room::Setup with(room::Setup setup, std::vector<Question> questions) {
  setup.questions = std::move(questions);
  return setup;
}

std::vector<int> picks_of(const QuestionView& shown, const Texts& texts) {
  std::vector<int> picks;
  for (const std::string& text : texts) {
    picks.push_back(
        static_cast<int>(std::ranges::find(shown.choices, text) - shown.choices.begin()));
  }
  return picks;
}

void fill(Classroom& room, int pupil, const Texts& texts) {
  room.move(pupil, Answer{room.quiz().id, 0, picks_of(room.quiz().questions.front(), texts), {}})
      .value();
}

Classroom led_on(Question question, int pupils) {
  Classroom room(with(led_lesson(1), {std::move(question)}), pupils);
  room.until_round_quiz();
  return room;
}

std::string sent_to_all(const Classroom& room) {
  return formats::write_message(formats::Update{0, room.stage()}) +
         formats::write_message(formats::Update{0, room.seen_by(0)});
}

// Its key is another, and so is the order that its choices were written in.
Question rekeyed(Question question) {
  if (slots_of(question)) {
    std::ranges::rotate(question.choices, question.choices.begin() + 1);
    std::ranges::rotate(question.correct, question.correct.begin() + 1);
  } else {
    question.correct = {question.choices.empty() ? "7" : question.choices.front()};
  }
  return question;
}

TEST(Kinds, NothingSentDependsOnAKeyUntilItsReveal) {
  for (Question question : one_of_each()) {
    // A shuffle that lands on the right order is made again, which eight items seldom need.
    if (question.kind == quiz::QuestionKind::order)
      question.correct = question.choices = {"a", "b", "c", "d", "e", "f", "g", "h"};
    for (const auto& setup :
         {lesson(), lesson(QuizMode::time_rush), class_lesson(), led_lesson(1)}) {
      std::vector<std::string> sent;
      for (const Question& each : {question, rekeyed(question)}) {
        Classroom room(with(setup, {each}), 3);
        room.until_round_quiz();
        sent.push_back(sent_to_all(room));
        if (!room.stage().quiz) continue;
        const std::size_t slots =
            slots_of(each) ? each.correct.size() : std::size_t{!each.choices.empty()};
        Answer answer{room.quiz().id, 0, {0, 1, 2, 3, 4, 5, 6, 7}, slots == 0 ? "5" : ""};
        answer.picked.resize(slots);
        room.move(0, answer).value();
        if (room.stage().led) next(room);
        sent.back() += sent_to_all(room);
      }
      EXPECT_EQ(sent[0], sent[1]) << question.text;
    }
  }
}

TEST(Kinds, ItemsAreShownInEveryWrongOrderAlikeEvenIfTheirOrderIsToBeKept) {
  Question question = to_order();
  question.keep_order = true;
  std::map<Texts, int> seen;
  Random random(1);
  for (int deal = 0; deal < 2300; ++deal) {
    ++seen[quiz::in_order(question.choices,
                          lay_out({}, question, pins_of(question, {}), random).order)];
  }
  EXPECT_EQ(seen.size(), 23);
  EXPECT_FALSE(seen.contains(question.correct));
  for (const int times : std::views::values(seen)) EXPECT_NEAR(times, 100, 40);
}

TEST(Kinds, TheRevealTheChartAndTheReportShowEachPart) {
  Classroom room = led_on(to_match(), 3);
  fill(room, 0, {"bird", "fish", "bird"});
  fill(room, 1, {"bird", "fish", "reptile"});
  fill(room, 2, {"fish", "fish", "reptile"});
  next(room);
  const int reptile = picks_of(room.quiz().questions.front(), {"reptile"}).front();
  EXPECT_EQ(chart(room).parts.value().at(2).bars.at(reptile).counts, std::vector{2});
  EXPECT_FALSE(chart(room).parts.value().at(2).bars.at(reptile).right);

  room.order(Lead{LeadTo::ask_again}).value();
  fill(room, 1, {"bird", "fish", "bird"});
  next(room, 2);
  EXPECT_EQ(chart(room).parts.value().at(2).bars.at(reptile).counts, (std::vector{2, 0}));
  EXPECT_EQ(chart(room).parts.value().at(2).bars.at(reptile).right, false);

  const QuestionView own = room.seen_by(2).quiz.value().questions.front();
  EXPECT_EQ(own.rows, to_match().prompts);
  EXPECT_EQ(own.mine.value().picked, picks_of(own, {"fish", "fish", "reptile"}));
  EXPECT_EQ(own.mine.value().parts, (std::vector{false, true, false}));
  EXPECT_EQ(own.key.value().choices, picks_of(own, to_match().correct));
  EXPECT_EQ(own.key.value().answers, to_match().correct);

  const std::vector<ReportPart> parts = room.report().questions.front().parts.value();
  EXPECT_EQ(parts.at(1).first, (Tally{3, 3}));
  EXPECT_EQ(parts.at(2).first, (Tally{3, 1}));
  EXPECT_EQ(parts.at(2).wrong.at(0).given, Texts{"reptile"});
  EXPECT_EQ(parts.at(2).wrong.at(0).pupils, 2);
  EXPECT_EQ(room.report().answers.back().parts, own.mine.value().parts);
}

TEST(Kinds, ACorrectedKeyMayUseOneChoiceTwiceAndMarksEveryAnswerAgain) {
  Classroom room = led_on(to_match(), 2);
  fill(room, 0, {"bird", "fish", "bird"});
  fill(room, 1, {"bird", "fish", "fish"});
  EXPECT_FALSE(room.order(SetKey{{}, {"bird", "fish"}}));
  room.order(SetKey{{}, {"bird", "fish", "fish"}}).value();
  EXPECT_FALSE(room.report().answers.at(0).right);
  EXPECT_TRUE(room.report().answers.at(1).right);
}

TEST(Kinds, AnAnswerCanBeAcceptedUnlessItsUnitOrFormIsWrong) {
  for (const auto& [question, fair, unfair] :
       {std::tuple{to_measure(), "6 m/s", "6 km"}, std::tuple{to_expand(), "3x+1", "2(x+1)"}}) {
    Classroom room = led_on(question, 2);
    room.type(0, fair);
    room.type(1, unfair);
    const std::vector<WrongAnswer> wrong = room.report().questions.front().wrong;
    EXPECT_TRUE(wrong.at(0).acceptable);
    EXPECT_FALSE(wrong.at(1).acceptable);
    room.order(SetKey{{}, {question.correct.front(), fair}}).value();
    EXPECT_TRUE(room.report().answers.at(0).right);
    EXPECT_FALSE(room.report().answers.at(1).right);
  }
}

TEST(Kinds, AChartGroupsOneAmountHoweverItsUnitIsSpelt) {
  Classroom room = led_on(to_measure(), 3);
  room.type(0, "6");
  room.type(1, "6 metres per second");
  room.type(2, "6 km");
  next(room);
  ASSERT_EQ(chart(room).bars.size(), 2);
  EXPECT_EQ(chart(room).bars[0].counts, std::vector{2});
}

TEST(Kinds, AlgebraThatCannotBeReadIsTriedAgainAndItsKeyIsDrawn) {
  Classroom room = led_on(to_expand(), 1);
  EXPECT_EQ(room.move(0, Answer{room.quiz().id, 0, {}, "3(x"}).error().message.english(),
            "A bracket is not closed.");
  room.type(0, "3+3x");
  next(room, 2);
  EXPECT_EQ(room.me(0).right, 1);
  EXPECT_TRUE(room.quiz().questions.front().key.value().answers.at(0).starts_with("\\("));
}

TEST(Kinds, PicturesAreShuffledWithTheirNamesAndFewerChoicesHidesOnlyWrongOnes) {
  Classroom room(with(class_lesson(QuizMode::time_rush), {to_point_at(), to_match(), to_order()}),
                 6);
  for (const SeatId seat : room.room.seated())
    room.order(SetSupport{seat, {.fewer_choices = true}}).value();
  room.until_round_quiz();
  for (int pupil = 0; pupil < 6; ++pupil) {
    ASSERT_EQ(room.hand(pupil).size(), 3);
    for (const CardView& card : room.hand(pupil)) {
      const QuestionView& shown = card.question;
      const Texts hidden = quiz::in_order(shown.choices, shown.hidden);
      if (shown.choice_pictures) {
        EXPECT_EQ(shown.choice_pictures->at(picks_of(shown, {"dog"}).front()),
                  std::string(32, 'd'));
      } else {
        EXPECT_TRUE(
            std::ranges::is_permutation(hidden, shown.rows ? Texts{"reptile", "insect"} : Texts{}));
      }
    }
  }
}

// Each pupil does whatever is before them, and is right about half of the time.
void let_pupils_act(Classroom& room, Random& random) {
  const auto response_to = [&](const quiz::Card& card) {
    return attempt(room.room, card, true, {.accuracy = 0.5, .words_per_minute = 120}, {}, random)
        .response;
  };
  for (int pupil = 0; pupil < std::ssize(room.room.seats); ++pupil) {
    const Seat& seat = room.room.seats[pupil];
    const View view = room.seen_by(pupil);
    if (view.sprint && !seat.hand.empty()) {
      for (const CardView& card : view.sprint->hand) {
        ASSERT_FALSE(
            formats::write_message(formats::Update{0, View{.sprint = SprintView{.hand = {card}}}})
                .contains("rhythm"));
      }
      const quiz::Response given = response_to(seat.cards[seat.hand.front()].card);
      ASSERT_TRUE(room.move(pupil, AnswerCard{seat.hand.front(), given.picked, given.typed}));
    }
    if (!view.quiz || view.quiz->step == QuizStep::revealed) continue;
    const auto* open = std::get_if<Quiz>(&room.room.activity);
    const std::vector cards =
        open != nullptr ? open->cards : std::vector{room.room.led.back().card};
    std::ignore = room.buzz(pupil);
    for (int slot = 0; slot < std::ssize(cards); ++slot) {
      const quiz::Response given = response_to(cards[slot]);
      const Result<> taken =
          room.move(pupil, Answer{view.quiz->id, slot, given.picked, given.typed});
      ASSERT_TRUE(taken || taken.error().cause != Cause::illegal_move)
          << taken.error().message.english();
    }
  }
}

class EveryKind : public testing::TestWithParam<std::tuple<PaceChoice, QuizMode>> {};

TEST_P(EveryKind, IsPlayedToTheEndAndRebuiltFromWhatIsStored) {
  room::Setup setup = with(lesson(std::get<QuizMode>(GetParam())), one_of_each());
  setup.settings.pace = std::get<PaceChoice>(GetParam());
  setup.settings.minutes = 25;
  setup.settings.last_stand = true;
  Classroom room(setup, 4);
  Random random(1);
  room.until_round_quiz();
  while (!room.room.game.ending) {
    ASSERT_NO_FATAL_FAILURE(let_pupils_act(room, random));
    room.room.waits_for_teacher() ? next(room) : room.wait(4s);
  }
  for (const ReportQuestion& each : room.report().questions) {
    EXPECT_GT(each.first.answered, 0) << each.question.text;
    EXPECT_EQ(each.parts.has_value(), slots_of(each.question).has_value());
  }
  EXPECT_EQ(room.stage().stand_won.has_value(), setup.settings.pace == PaceChoice::together);

  Room rebuilt(formats::read_setup(formats::write_setup(setup)).value());
  for (Entry entry : room.entries) {
    entry.events = formats::read_events(formats::write_events(entry.events)).value();
    apply(rebuilt, entry);
  }
  EXPECT_TRUE(static_cast<const State&>(rebuilt) == room.room);
}

INSTANTIATE_TEST_SUITE_P(
    Paces, EveryKind,
    testing::Combine(testing::Values(PaceChoice::turns, PaceChoice::together, PaceChoice::led),
                     testing::Values(QuizMode::normal, QuizMode::buzz, QuizMode::time_rush)));

TEST(Kinds, TheKrakenHoldsUpTheCommonestWrongPart) {
  room::Setup setup = with(class_lesson(), {to_match()});
  setup.settings.minutes = 5;
  setup.settings.last_stand = true;
  Classroom room(setup, 2);
  room.until_round_quiz();
  for (const int pupil : {0, 1}) {
    const CardView card = room.hand(pupil).front();
    room.move(pupil, AnswerCard{card.card, picks_of(card.question, {"bird", "insect", "bird"})})
        .value();
  }
  while (due(room.room, room.tuning)) room.tick();
  next(room);
  const HeldAnswer held = led(room).stand.value().held.value();
  EXPECT_EQ(held.slot, 1);
  EXPECT_EQ(held.pupils, 2);
  EXPECT_EQ(room.quiz().questions.front().choices.at(held.choice.value()), "insect");
  next(room);
  EXPECT_EQ(chart(room).parts.value().at(1).bars.at(held.choice.value()).counts, std::vector{0})
      << "First tries wait for the key.";
}

}  // namespace
}  // namespace qi::test
