#pragma once

#include "support/classroom.hpp"

// Helpers for a class that a teacher leads.
namespace qi::test {

inline room::Setup led_lesson(std::size_t questions, board::GameMode mode = board::GameMode::ffa) {
  room::Setup setup = lesson(quiz::QuizMode::normal, mode);
  setup.settings.pace = room::PaceChoice::led;
  setup.questions.resize(questions);
  return setup;
}

inline void next(Classroom& room, int presses = 1) {
  for (; presses > 0; --presses) room.perform(room::Control::next).value();
}

// Pupil 0 picks the first of these, pupil 1 the second, and so on.
inline void all_answer(Classroom& room, const std::vector<std::string>& choices) {
  for (int pupil = 0; pupil < std::ssize(choices); ++pupil) {
    room.answer(pupil, choices[pupil]).value();
  }
}

inline room::LedView led(const Classroom& room) {
  return room.stage().led.value();
}

inline room::Chart chart(const Classroom& room) {
  return room.quiz().questions.front().chart.value();
}

inline std::vector<int> counts_for(const Classroom& room, const std::string& choice) {
  const std::vector<std::string> choices = room.quiz().questions.front().choices;
  return chart(room).bars.at(std::ranges::find(choices, choice) - choices.begin()).counts;
}

inline int points(const Classroom& room, int crew) {
  return room.stage().crews.at(crew).points;
}

}  // namespace qi::test
