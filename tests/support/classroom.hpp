#pragma once

#include <string>
#include <vector>

#include "room/rules/perform.hpp"
#include "room/views/audience.hpp"
#include "room/views/projection.hpp"
#include "room/views/report.hpp"

namespace qi::test {

// The default lesson with two crews and no bell. Each question's key is the choice "right".
room::Setup lesson(quiz::QuizMode quiz_mode = quiz::QuizMode::normal,
                   board::GameMode game_mode = board::GameMode::ffa);

// The same at the together pace, with the default bell.
room::Setup class_lesson(quiz::QuizMode quiz_mode = quiz::QuizMode::normal,
                         board::GameMode game_mode = board::GameMode::ffa);

// A room with a clock that the test turns by hand. Pupils are known by their seat numbers.
class Classroom {
 public:
  // The pupils join in turn, so with two crews the even seats are one crew and the odd the other.
  Classroom(room::Setup setup, int pupils);

  room::Tuning tuning;
  room::Room room;
  std::vector<room::Entry> entries;
  Millis now{};

  Result<> perform(const room::Command& command);
  Result<> move(int pupil, room::Move move);
  Result<> join(const std::string& name);

  // Picks the choice with this text in one of the open quiz's questions.
  Result<> answer(int pupil, const std::string& choice, int slot = 0);
  void type(int pupil, const std::string& typed);
  // At the together pace, reads the next card for two seconds and answers it rightly or not.
  void answer_card(int pupil, bool right);
  // `marks` has a letter for each answer: r is right and w is wrong.
  void answer_cards(int pupil, std::string_view marks);
  [[nodiscard]] room::AnswerCard next_card(int pupil, bool right) const;
  Result<> order(room::Order order) { return perform(std::move(order)); }
  Result<> buzz(int pupil);
  Result<> vote(int pupil, int option);

  // Lets time pass, doing whatever falls due.
  void wait(Millis time);
  // Jumps to the next thing that is due, and returns how long that took.
  Millis tick();
  // Starts the game if need be, and plays on with nobody acting until the next round's quiz or
  // sprint, or a ballot.
  void until_round_quiz();
  void until_ballot(board::PieceId crew, std::size_t fewest_options);

  [[nodiscard]] room::View stage() const;
  [[nodiscard]] room::View seen_by(int pupil) const;
  [[nodiscard]] room::Report report() const { return room::report(room, tuning); }
  [[nodiscard]] room::Me me(int pupil) const { return seen_by(pupil).me.value(); }
  [[nodiscard]] std::vector<room::CardView> hand(int pupil) const {
    return seen_by(pupil).sprint.value().hand;
  }
  [[nodiscard]] room::QuizView quiz() const { return stage().quiz.value(); }
  [[nodiscard]] std::optional<quiz::Reward> reward(int crew) const;

 private:
  int attempts_ = 0;
};

}  // namespace qi::test
