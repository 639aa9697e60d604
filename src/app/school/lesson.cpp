#include "app/school/lesson.hpp"

#include <utility>

#include "app/school/shelves.hpp"
#include "board/plan.hpp"
#include "formats/json/json.hpp"
#include "room/rules/common/pace.hpp"

namespace qi::app {
namespace {

using formats::Config;
using store::LessonPart;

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

Result<Config> with_changes(const Config& config, std::string_view text) {
  const Result<formats::Json> changes = formats::parse_json(text);
  if (!changes) return pass_on(changes);
  if (!changes->is_object()) return refuse(Cause::malformed, "The settings must be an object.");
  formats::Json merged = formats::encode(config);
  merged.update(*changes);
  merged.erase("minutesFilled");
  merged.erase("minutesSuggested");
  merged.erase("minutesLed");
  merged.erase("notice");
  return formats::decode<Config>(merged);
}

template <class Value>
std::optional<Value> stored(store::Holdings& store, LessonPart part) {
  return store.lesson_part(part).transform([](const std::string& body) {
    Result<Value> value = formats::from_text<Value>(body);
    if (!value)
      throw store::Failure(say("the stored lesson is damaged: {}", value.error().message));
    return std::move(*value);
  });
}

formats::LessonQuestions built_in(const Content& content, const std::string& id) {
  const formats::QuestionSet& set = content.sets.at(id);
  return {set.title, id, set.questions};
}

}  // namespace

Lesson::Lesson(const Content& content, store::Holdings& store) : content_(content), store_(store) {
  load();
}

void Lesson::load() {
  questions_ = stored<formats::LessonQuestions>(store_, LessonPart::questions)
                   .value_or(built_in(content_, default_set));
  followed_ = questions_.set;
  catch_up_with_set();
  // A setting that is newer than the stored config has its default.
  Result<Config> config = with_changes(config_of(content_.tuning.defaults),
                                       store_.lesson_part(LessonPart::config).value_or("{}"));
  if (!config)
    throw store::Failure(say("the stored lesson is damaged: {}", config.error().message));
  config_ = std::move(*config);
  own_board_ = stored<board::Board>(store_, LessonPart::board);
}

void Lesson::save(LessonPart part, std::string body, store::Done done) {
  store_.save_lesson_part(part, std::move(body), [this, done = std::move(done)](Result<> saved) {
    if (!saved) load();
    done(std::move(saved));
  });
}

const board::Board* Lesson::find_board(int number) const {
  if (number == own_board && own_board_) return &*own_board_;
  const auto found = content_.boards.find(number);
  return found == content_.boards.end() ? nullptr : &found->second;
}

const board::Board& Lesson::board_or_default(int number) const {
  const board::Board* found = find_board(number);
  return found != nullptr ? *found : content_.boards.at(default_board);
}

Config Lesson::config() const {
  Config shown = config_;
  // The class may have been erased since it was chosen.
  if (shown.class_id && !store_.classes().find(*shown.class_id)) shown.class_id.reset();
  shown.minutes_filled =
      room::minutes_filled(questions_.questions.size(), settings_of(shown), content_.tuning);
  shown.minutes_suggested = room::minutes_suggested(questions_.questions.size(), content_.tuning);
  shown.minutes_led =
      room::minutes_led(questions_.questions.size(), settings_of(shown), content_.tuning);
  if (find_board(shown.board_number) == nullptr) {
    shown.notice = say("There is no board {}, so the game will use {}.", shown.board_number,
                       Phrase(board_or_default(default_board).name, {}));
    shown.board_number = default_board;
  }
  return shown;
}

formats::BoardList Lesson::boards() const {
  formats::BoardList list;
  for (const auto& [number, board] : content_.boards) list.boards.push_back({number, false, board});
  if (own_board_) list.boards.push_back({own_board, true, *own_board_});
  return list;
}

Result<room::Setup> Lesson::setup(std::uint64_t seed) const {
  return board::for_crews(board_or_default(config_.board_number), config_.number_of_players)
      .transform([&](board::Board board) {
        return room::Setup{
            questions_.title, settings_of(config_), std::move(board), questions_.questions, seed,
            config().class_id};
      });
}

void Lesson::set_questions(formats::LessonQuestions questions, const store::Done& done) {
  questions_ = std::move(questions);
  followed_ = questions_.set;
  save_questions(done);
}

void Lesson::save_questions(const store::Done& done) {
  formats::LessonQuestions kept = questions_;
  kept.set = followed_;
  save(LessonPart::questions, formats::to_text(kept), done);
}

// Says whether there is anything new to store.
bool Lesson::catch_up_with_set() {
  if (!followed_) return false;
  Result<formats::LessonQuestions> latest =
      Shelves(content_, store_.library()).questions(*followed_);
  if (!latest) {
    questions_.set = latest.error().cause == Cause::not_found ? std::nullopt : followed_;
    return false;
  }
  const bool changed =
      latest->title != questions_.title || latest->questions != questions_.questions;
  questions_ = std::move(*latest);
  return changed;
}

void Lesson::follow_set(const store::Done& done) {
  catch_up_with_set() ? save_questions(done) : done({});
}

void Lesson::correct(const quiz::Correction& correction, const store::Done& done) {
  if (questions_.set) return follow_set(done);
  for (quiz::Question& question : questions_.questions) {
    if (auto mended = corrected(question, correction, true)) question = std::move(*mended);
  }
  save_questions(done);
}

void Lesson::change_config(std::string_view changes, const store::Done& done) {
  const Result<Config> changed = with_changes(config_, changes);
  if (!changed) return done(pass_on(changed));
  if (const auto checked = room::check(settings_of(*changed)); !checked) return done(checked);
  const auto fits =
      board::for_crews(board_or_default(changed->board_number), changed->number_of_players);
  if (!fits) return done(pass_on(fits));
  if (changed->class_id && changed->class_id != config_.class_id) {
    const auto found = store_.classes().find(*changed->class_id);
    if (!found) return done(pass_on(found));
  }
  config_ = *changed;
  save(LessonPart::config, formats::to_text(config_), done);
}

void Lesson::set_own_board(board::Board board, const store::Done& done) {
  const auto fits = board::for_crews(board, config_.number_of_players);
  if (!fits) return done(pass_on(fits));
  own_board_ = std::move(board);
  save(LessonPart::board, formats::to_text(*own_board_), [this, done](const Result<>& saved) {
    if (!saved) return done(saved);
    config_.board_number = own_board;
    save(LessonPart::config, formats::to_text(config_), done);
  });
}

}  // namespace qi::app
