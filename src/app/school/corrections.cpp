#include "app/school/corrections.hpp"

#include <algorithm>

#include "app/school/library.hpp"
#include "app/school/shelves.hpp"
#include "room/rules/common/tries.hpp"

namespace qi::app {
namespace {

// Questions that were uploaded straight into the lesson stay as they were given.
quiz::Question latest_of(Shelves& shelves, const quiz::Question& question) {
  return question.origin ? shelves.latest(question).value_or(question) : question;
}

std::optional<std::string> set_like(store::Library& library, const sets::Set& wanted) {
  for (const sets::SetSummary& summary : library.list({}).sets) {
    if (!summary.own || summary.title != wanted.title) continue;
    const Result<sets::Set> set = library.find(summary.id);
    if (set && sets::playable(*set) == sets::playable(wanted)) return summary.id;
  }
  return std::nullopt;
}

}  // namespace

void correct_key(Teacher& teacher, LiveRoom& live, const room::SetKey& order,
                 const store::Done& done) {
  const room::Room& room = live.stored().room;
  if (index(order.question) >= room.questions.size()) return live.command(order, done);
  quiz::Correction correction{room.question(order.question)};
  // The room changes at once. What it made of the key is passed on when that is stored.
  const auto refusal = std::make_shared<Result<>>();
  live.command(order, [refusal](const Result<>& changed) { *refusal = changed; });
  correction.correct = room.question(order.question).correct;
  live.when_stored([&teacher, correction, refusal, done](const Result<>& stored) {
    if (!stored || correction.correct == correction.was.correct) return done(*refusal);
    teacher.own.library().correct(correction, [&teacher, correction, done](const Result<>& saved) {
      if (!saved) return done(saved);
      teacher.planner.correct(correction);
      follow_library(teacher, done);
    });
  });
}

void refresh_questions(Teacher& teacher, LiveRoom& live) {
  Shelves shelves(teacher.school.content, teacher.own.library());
  room::Refresh refresh;
  for (const quiz::Question& question : live.stored().room.questions) {
    refresh.questions.push_back(latest_of(shelves, question));
  }
  live.command(refresh);
}

void keep_missed_set(Teacher& teacher, const room::Room& room,
                     const std::function<void(Result<std::string>)>& done) {
  store::Library& library = teacher.own.library();
  Shelves shelves(teacher.school.content, library);
  std::vector<quiz::Question> questions;
  for (const quiz::QuestionId id : missed(room)) {
    questions.push_back(latest_of(shelves, room.question(id)));
  }
  if (questions.empty()) return done(refuse(Cause::illegal_move, "Nobody missed a question."));
  sets::Set set = sets::set_of("Missed in " + room.setup.title, questions);
  for (auto [entry, question] : std::views::zip(set.entries, questions))
    entry.source = question.origin;
  if (const auto made = set_like(library, set)) return done(*made);
  library.add(std::move(set), [done](const Result<sets::SetDetails>& added) {
    done(added.transform([](const sets::SetDetails& details) { return details.id; }));
  });
}

}  // namespace qi::app
