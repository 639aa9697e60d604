#include "app/school/lesson.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/school/drill_sets.hpp"
#include "formats/json/json.hpp"
#include "room/rules/common/pace.hpp"

namespace qi::app {
namespace {

using formats::Config;

Config config_of(const room::Settings& settings) {
  return {.time_limit = settings.time_limit,
          .team_mode = static_cast<formats::ConfigTeamMode>(settings.game_mode),
          .number_of_players = settings.crews,
          .quiz_mode = static_cast<formats::ConfigQuizMode>(settings.quiz_mode),
          .board_number = default_board,
          .minutes = settings.minutes,
          .teams = settings.teams,
          .bot_level = settings.bot_level,
          .pace = settings.pace,
          .max_pupils = settings.max_pupils,
          .generated_names = settings.generated_names,
          .one_screen = settings.one_screen,
          .explain = settings.explain,
          .breaks = settings.breaks,
          .moves_every = settings.moves_every,
          .led_timer = settings.led_timer,
          .last_stand = settings.last_stand};
}

Result<Config> with_changes(const Config& config, std::string_view text) {
  const Result<formats::Json> changes = formats::parse_json(text);
  if (!changes) return pass_on(changes);
  if (!changes->is_object()) return refuse(Cause::malformed, "The settings must be an object.");
  formats::Json merged = formats::encode(config);
  merged.update(*changes);
  merged.erase("minutesFilled");
  merged.erase("minutesSuggested");
  merged.erase("minutesLed");
  merged.erase("minutesTurns");
  merged.erase("minutesOneScreen");
  merged.erase("notice");
  return formats::decode<Config>(merged);
}

template <class Value>
Value undamaged(Result<Value> value) {
  if (!value) throw store::Failure(say("the stored lesson is damaged: {}", value.error().message));
  return std::move(*value);
}

bool is_drill(const formats::LessonQuestions& questions) {
  return questions.set && drill_set(*questions.set);
}

std::size_t count_in_play(const formats::LessonQuestions& questions) {
  return is_drill(questions) ? drill_game_questions : questions.questions.size();
}

// Time to ask each question about once, to the nearest five minutes, and no more than a usual game.
int minutes_in_turns(std::size_t questions, bool one_screen, const room::Tuning& tuning) {
  constexpr int step = 5;
  room::Settings usual = tuning.defaults;
  usual.one_screen = one_screen;
  const double minutes =
      static_cast<double>(questions) * usual.minutes / room::expected_turns(usual, tuning);
  return std::max(step,
                  std::min(static_cast<int>(std::lround(minutes / step)) * step, usual.minutes));
}

}  // namespace

room::Settings settings_of(const Config& config) {
  return {.game_mode = static_cast<board::GameMode>(config.team_mode),
          .quiz_mode = static_cast<quiz::QuizMode>(config.quiz_mode),
          .crews = config.number_of_players,
          .time_limit = config.time_limit,
          .minutes = config.minutes,
          .teams = config.teams,
          .bot_level = config.bot_level,
          .pace = config.pace,
          .max_pupils = config.max_pupils,
          .generated_names = config.generated_names,
          .one_screen = config.one_screen,
          .explain = config.explain,
          .breaks = config.breaks,
          .moves_every = config.moves_every,
          .led_timer = config.led_timer,
          .last_stand = config.last_stand};
}

Lesson fresh_lesson(formats::LessonQuestions questions, const Content& content) {
  Lesson lesson{.config = config_of(content.tuning.defaults), .followed = questions.set};
  lesson.config.minutes = room::minutes_suggested(count_in_play(questions), content.tuning);
  lesson.questions = std::move(questions);
  return lesson;
}

Lesson read_lesson(const store::StoredLesson& stored, const Content& content) {
  Lesson lesson{.id = stored.id, .name = stored.name, .followed = stored.set};
  // A setting that is newer than the stored config has its default.
  lesson.config =
      undamaged(with_changes(config_of(content.tuning.defaults), stored.config.value_or("{}")));
  if (stored.questions) {
    lesson.questions = undamaged(formats::from_text<formats::LessonQuestions>(*stored.questions));
  } else {
    const formats::QuestionSet& set = content.sets.at(default_set);
    lesson.questions = {set.title, default_set, set.questions};
    lesson.followed = default_set;
  }
  return lesson;
}

board::Board read_own_board(const std::string& stored) {
  return undamaged(formats::from_text<board::Board>(stored));
}

store::StoredLesson stored_form(const Lesson& lesson) {
  return {.id = lesson.id,
          .name = lesson.name,
          .set = lesson.followed,
          .questions = formats::to_text(lesson.questions),
          .config = formats::to_text(lesson.config)};
}

Result<Config> changed_config(const Config& config, std::string_view changes,
                              const Boards& boards) {
  Result<Config> changed = with_changes(config, changes);
  if (!changed) return changed;
  if (const auto checked = room::check(settings_of(*changed)); !checked) return pass_on(checked);
  // A board that had already ceased to fit must not stand in the way of other changes.
  if (changed->board_number == config.board_number && boards.why_not(config)) return changed;
  if (const auto fits = boards.for_game(*changed); !fits) return pass_on(fits);
  return changed;
}

Config worked_out(const Lesson& lesson, const Boards& boards, const room::Tuning& tuning) {
  Config shown = lesson.config;
  const std::size_t questions = count_in_play(lesson.questions);
  shown.minutes_filled = room::minutes_filled(questions, settings_of(shown), tuning);
  shown.minutes_suggested = room::minutes_suggested(questions, tuning);
  shown.minutes_led = room::minutes_led(questions, settings_of(shown), tuning);
  if (is_drill(lesson.questions)) shown.minutes_led = tuning.defaults.minutes;
  shown.minutes_turns = minutes_in_turns(questions, false, tuning);
  shown.minutes_one_screen = minutes_in_turns(questions, true, tuning);
  shown.notice = boards.why_not(shown);
  if (shown.notice) shown.board_number = default_board;
  return shown;
}

}  // namespace qi::app
