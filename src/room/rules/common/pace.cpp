#include "room/rules/common/pace.hpp"

#include <algorithm>

#include "room/rules/common/breaks.hpp"

namespace qi::room {
namespace {

Millis playing_time(const Settings& settings, const Tuning& tuning) {
  Millis length = planned_length(settings, tuning);
  for (const isles::Isle isle : plan_breaks(settings, tuning).coming) {
    length -= break_length(isle, tuning.breaks);
  }
  return length;
}

// The last round's questions may run a little past the bell.
int rounds_in(Millis time, const Settings& settings, const Tuning& tuning) {
  const Millis usable = time + tuning.together.overrun_ms + tuning.together.between_ms;
  return std::max(1, static_cast<int>(usable / ordinary_round(settings, tuning)));
}

}  // namespace

Millis ordinary_round(const Settings& settings, const Tuning& tuning) {
  const Millis reading = Millis{std::chrono::minutes{1}} * scored_per_round(settings, tuning) *
                         tuning.quiz.words_within_limit / tuning.quiz.words_per_minute;
  return sprint_length(settings, tuning, reading, Millis{0}) + tuning.together.between_ms;
}

board::Pace pace_of(const Room& room, const Tuning& tuning) {
  if (room.started) return room.game.pace;
  const Settings& settings = room.setup.settings;
  if (settings.pace == PaceChoice::led) return board::Pace::led;
  const bool together = settings.pace == PaceChoice::automatic
                            ? room.seated_count() > tuning.together.above_pupils
                            : settings.pace == PaceChoice::together;
  return together && !settings.one_screen ? board::Pace::together : board::Pace::turns;
}

int scored_per_round(const Settings& settings, const Tuning& tuning) {
  const bool rush = settings.quiz_mode == quiz::QuizMode::time_rush;
  return rush ? tuning.quiz.rush_questions : tuning.together.scored;
}

Millis sprint_length(const Settings& settings, const Tuning& tuning, Millis reading, Millis extra) {
  const Millis limit = std::chrono::seconds{settings.time_limit != 0 ? settings.time_limit
                                                                     : tuning.defaults.time_limit};
  const Millis plain = limit * tuning.together.sprint_percent / 100;
  if (settings.quiz_mode != quiz::QuizMode::time_rush) return plain + extra;
  return std::max(plain, limit + reading);
}

Millis planned_length(const Settings& settings, const Tuning& tuning) {
  return std::chrono::minutes{settings.minutes != 0 ? settings.minutes : tuning.defaults.minutes};
}

int expected_rounds(const Settings& settings, const Tuning& tuning) {
  return rounds_in(playing_time(settings, tuning), settings, tuning);
}

int rounds_left(const Room& room, Millis now, const Tuning& tuning) {
  const Settings& settings = room.setup.settings;
  const Millis end = room.bell.value_or(room.started.value() + planned_length(settings, tuning));
  return rounds_in(end - now, settings, tuning);
}

double expected_turns(const Settings& settings, const Tuning& tuning) {
  const Millis limit = std::chrono::seconds{tuning.defaults.time_limit};
  const Millis round =
      (limit + tuning.breaks.turn_ms * settings.crews) * (settings.one_screen ? 2 : 1);
  return std::chrono::duration<double>(playing_time(settings, tuning)) / round;
}

int minutes_suggested(std::size_t questions, const Tuning& tuning) {
  constexpr int step = 5;
  const int minutes = minutes_filled(questions, tuning.defaults, tuning);
  return std::clamp((minutes + (step / 2)) / step * step, step, tuning.defaults.minutes);
}

int minutes_led(std::size_t questions, const Settings& settings, const Tuning& tuning) {
  const auto count = static_cast<int>(questions);
  const int moves = settings.moves_every == 0 ? 0 : count / settings.moves_every;
  const Millis asking = tuning.led.question_ms * count * (settings.one_screen ? 2 : 1);
  return static_cast<int>(
      std::chrono::ceil<std::chrono::minutes>(asking + tuning.led.moves_ms * moves).count());
}

int minutes_filled(std::size_t questions, const Settings& settings, const Tuning& tuning) {
  const int rounds = std::max(1, static_cast<int>(questions) / scored_per_round(settings, tuning));
  return static_cast<int>(
      std::chrono::round<std::chrono::minutes>(ordinary_round(settings, tuning) * rounds).count());
}

}  // namespace qi::room
