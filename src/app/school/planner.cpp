#include "app/school/planner.hpp"

#include <memory>
#include <ranges>
#include <utility>

#include "app/school/drill_sets.hpp"
#include "app/school/shelves.hpp"
#include "core/text.hpp"
#include "formats/json/json.hpp"

namespace qi::app {
namespace {

using formats::Config;

Result<std::string> lesson_name(std::string_view typed) {
  std::string name = one_line(typed);
  if (length(name) <= formats::longest_lesson_name) return name;
  return refuse(Cause::bad_name, "A lesson's name can have {} characters at most.",
                formats::longest_lesson_name);
}

}  // namespace

Planner::Planner(const Content& content, store::Holdings& store)
    : content_(content), store_(store), boards_(content) {
  load();
}

void Planner::load() {
  lessons_.clear();
  for (const store::StoredLesson& stored : store_.lessons().all())
    lessons_.emplace(stored.id, read_lesson(stored, content_));
  current_ = store_.lessons().current();
  boards_.own = store_.lessons().own_board().transform(read_own_board);
}

store::Done Planner::undoing(store::Done done) {
  return [this, done = std::move(done)](Result<> saved) {
    if (!saved) load();
    done(std::move(saved));
  };
}

// While its set is deleted, no longer shared or without a finished question, a lesson keeps the
// questions that it had.
void Planner::catch_up_with_set(Lesson& lesson) {
  if (!lesson.followed) return;
  const std::int64_t edition = store_.library().edition(*lesson.followed);
  if (std::exchange(lesson.edition, edition) == edition) return;
  Result<formats::LessonQuestions> latest =
      Shelves(content_, store_.library()).questions(*lesson.followed);
  if (!latest) {
    lesson.questions.set =
        latest.error().cause == Cause::not_found ? std::nullopt : lesson.followed;
    return;
  }
  if (latest->title != lesson.questions.title || latest->questions != lesson.questions.questions)
    lesson.unsaved = true;
  lesson.questions = std::move(*latest);
}

Result<Lesson*> Planner::lesson(LessonId id) {
  const auto found = lessons_.find(id);
  if (found == lessons_.end())
    return refuse(Cause::not_found, "There is no such lesson. It may have been deleted.");
  catch_up_with_set(found->second);
  return &found->second;
}

Result<const Lesson*> Planner::find(LessonId id) {
  return lesson(id);
}

LessonId Planner::current() const {
  if (current_ && lessons_.contains(*current_)) return *current_;
  return lessons_.empty() ? LessonId{} : lessons_.rbegin()->first;
}

Result<formats::LessonQuestions> Planner::questions(LessonId id) {
  return find(id).transform([](const Lesson* found) { return found->questions; });
}

Result<Config> Planner::config(LessonId id) {
  return find(id).transform([&](const Lesson* found) { return config_in_play(*found); });
}

Result<formats::LessonSummary> Planner::summary(LessonId id) {
  return find(id).transform([&](const Lesson* found) {
    return formats::LessonSummary{.id = id,
                                  .name = found->name,
                                  .title = found->questions.title,
                                  .set = found->questions.set,
                                  .questions = static_cast<int>(found->questions.questions.size()),
                                  .config = config_in_play(*found)};
  });
}

formats::LessonList Planner::list() {
  formats::LessonList list{.current = current()};
  for (const LessonId id : lessons_ | std::views::keys | std::views::reverse)
    list.lessons.push_back(summary(id).value());
  return list;
}

Result<Lesson> Planner::draft(const std::string& set) {
  Result<formats::LessonQuestions> questions = Shelves(content_, store_.library()).questions(set);
  if (!questions) return pass_on(questions);
  Lesson fresh = fresh_lesson(std::move(*questions), content_);
  // These two are a teacher's habits, so they need not be chosen for each lesson.
  if (const Result<const Lesson*> last = find(current())) {
    fresh.config.explain = (*last)->config.explain;
    fresh.config.generated_names = (*last)->config.generated_names;
  }
  return fresh;
}

Result<Lesson> Planner::changed(Lesson lesson, std::string_view changes) {
  const Result<Config> config = changed_config(lesson.config, changes, boards_);
  if (!config) return pass_on(config);
  if (config->class_id && config->class_id != lesson.config.class_id) {
    const auto found = store_.classes().find(*config->class_id);
    if (!found) return pass_on(found);
  }
  lesson.config = *config;
  return lesson;
}

Config Planner::config_in_play(const Lesson& lesson) {
  Config shown = worked_out(lesson, boards_, content_.tuning);
  // The class may have been erased since it was chosen.
  if (shown.class_id && !store_.classes().find(*shown.class_id)) shown.class_id.reset();
  return shown;
}

Result<room::Setup> Planner::setup(const Lesson& lesson, std::uint64_t seed) {
  const Config config = config_in_play(lesson);
  return boards_.for_game(config).transform([&](board::Board board) {
    room::Setup setup{lesson.questions.title,
                      settings_of(config),
                      std::move(board),
                      lesson.questions.questions,
                      seed,
                      config.class_id};
    deal_drill(setup, lesson.questions.set, drill_game_questions);
    return setup;
  });
}

void Planner::add(const formats::NewLesson& wanted,
                  const std::function<void(Result<LessonId>)>& added) {
  if (lessons_.size() + being_added_ >= formats::most_lessons) {
    return added(refuse(Cause::not_allowed,
                        "You can keep {} lessons at most. Delete one that you no longer need.",
                        formats::most_lessons));
  }
  if (wanted.from && wanted.set)
    return added(refuse(Cause::malformed, "Give a lesson to copy or a set, not both."));
  const Result<std::string> name = lesson_name(wanted.name.value_or(""));
  if (!name) return added(pass_on(name));
  Result<Lesson> made =
      wanted.from ? find(*wanted.from).transform([](const Lesson* found) { return *found; })
                  : draft(wanted.set.value_or(default_set));
  if (!made) return added(pass_on(made));
  if (wanted.name) made->name = *name;
  made->unsaved = false;
  ++being_added_;
  store_.lessons().add(stored_form(*made), wanted.from,
                       [this, lesson = *made, added](const Result<LessonId>& id) {
                         --being_added_;
                         if (id) {
                           lessons_.try_emplace(*id, lesson).first->second.id = *id;
                           current_ = *id;
                         }
                         added(id);
                       });
}

void Planner::make_current(LessonId id, const store::Done& done) {
  if (const auto found = find(id); !found) return done(pass_on(found));
  if (current() == id) return done({});
  current_ = id;
  store_.lessons().make_current(id, undoing(done));
}

void Planner::rename(LessonId id, std::string_view name, const store::Done& done) {
  const Result<Lesson*> found = lesson(id);
  if (!found) return done(pass_on(found));
  const Result<std::string> tidy = lesson_name(name);
  if (!tidy) return done(pass_on(tidy));
  (*found)->name = *tidy;
  store_.lessons().rename(id, *tidy, undoing(done));
}

void Planner::erase(LessonId id, const store::Done& done) {
  if (const auto found = find(id); !found) return done(pass_on(found));
  if (lessons_.size() == 1)
    return done(refuse(Cause::not_allowed, "Your only lesson cannot be deleted."));
  lessons_.erase(id);
  store_.lessons().erase(id, undoing(done));
}

void Planner::save_questions(Lesson& lesson, store::Done done) {
  lesson.unsaved = false;
  store_.lessons().save_questions(lesson.id, lesson.followed, formats::to_text(lesson.questions),
                                  undoing(std::move(done)));
}

void Planner::set_questions(LessonId id, formats::LessonQuestions questions,
                            const store::Done& done) {
  const Result<Lesson*> found = lesson(id);
  if (!found) return done(pass_on(found));
  Lesson& chosen = **found;
  chosen.followed = questions.set;
  chosen.edition.reset();
  chosen.questions = std::move(questions);
  save_questions(chosen, done);
}

void Planner::change_config(LessonId id, std::string_view changes, const store::Done& done) {
  const Result<Lesson*> found = lesson(id);
  if (!found) return done(pass_on(found));
  const Result<Lesson> next = changed(**found, changes);
  if (!next) return done(pass_on(next));
  (*found)->config = next->config;
  store_.lessons().save_config(id, formats::to_text(next->config), undoing(done));
}

void Planner::set_own_board(LessonId id, board::Board board, const store::Done& done) {
  const auto fits = find(id).and_then([&](const Lesson* found) {
    return board::for_crews(board, found->config.number_of_players);
  });
  if (!fits) return done(pass_on(fits));
  boards_.own = std::move(board);
  const auto play_on_it = [this, id, done](const Result<>& saved) {
    if (!saved) return done(saved);
    change_config(id, formats::Json{{"boardNumber", own_board}}.dump(), done);
  };
  store_.lessons().save_own_board(formats::to_text(*boards_.own), undoing(play_on_it));
}

void Planner::follow_sets(const store::Done& done) {
  std::vector<Lesson*> behind;
  for (Lesson& lesson : lessons_ | std::views::values) {
    catch_up_with_set(lesson);
    if (lesson.unsaved) behind.push_back(&lesson);
  }
  if (behind.empty()) return done({});
  // Writes are done in order, so the last can report for them all.
  const auto outcome = std::make_shared<Result<>>();
  for (Lesson* lesson : behind) {
    save_questions(*lesson, [outcome, done, last = lesson == behind.back()](Result<> saved) {
      if (!saved) *outcome = std::move(saved);
      if (last) done(*outcome);
    });
  }
}

void Planner::correct(const quiz::Correction& correction) {
  for (Lesson& lesson : lessons_ | std::views::values) {
    catch_up_with_set(lesson);
    if (lesson.questions.set) continue;
    for (quiz::Question& question : lesson.questions.questions) {
      if (auto mended = corrected(question, correction, true)) {
        question = std::move(*mended);
        lesson.unsaved = true;
      }
    }
  }
}

}  // namespace qi::app
