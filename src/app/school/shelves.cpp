#include "app/school/shelves.hpp"

#include "app/school/drill_sets.hpp"

namespace qi::app {

const std::vector<quiz::Correction>& Shelves::corrections() {
  if (!corrections_) corrections_ = library_.corrections();
  return *corrections_;
}

Result<sets::Set> Shelves::uncorrected(const std::string& id) {
  if (const std::optional<DrillSet> drill = drill_set(id)) return drill->page();
  const auto built_in = content_.sets.find(id);
  if (built_in == content_.sets.end()) return library_.find(id);
  return sets::set_of(built_in->second.title, built_in->second.questions);
}

Result<sets::Set> Shelves::set(const std::string& id) {
  Result<sets::Set> found = uncorrected(id);
  if (!found || library_.owns(id)) return found;
  for (const quiz::Correction& correction : corrections())
    sets::correct(*found, id, correction, false);
  return found;
}

Result<formats::LessonQuestions> Shelves::questions(const std::string& id) {
  return set(id).and_then([&](const sets::Set& found) -> Result<formats::LessonQuestions> {
    // A drill's questions have no place in the library, and are known by their wording.
    std::vector<quiz::Question> questions =
        drill_set(id) ? sets::playable(found) : sets::playable(found, id);
    if (questions.empty())
      return refuse(Cause::illegal_move, "That set has no finished question yet.");
    return formats::LessonQuestions{found.title, id, std::move(questions)};
  });
}

const std::optional<Shelves::Entries>& Shelves::entries(const std::string& id) {
  const auto [kept, is_new] = entries_.try_emplace(id);
  if (!is_new) return kept->second;
  if (const Result<sets::Set> found = set(id)) {
    Entries& entries = kept->second.emplace();
    for (const sets::SetEntry& entry : found->entries) {
      entries.emplace(entry.id, sets::finished(entry.question));
    }
  }
  return kept->second;
}

std::optional<quiz::Question> Shelves::latest(quiz::Question question) {
  if (const std::optional<quiz::Origin> origin = question.origin) {
    if (const std::optional<Entries>& set = entries(origin->set)) {
      const auto entry = set->find(origin->entry);
      if (entry == set->end()) return std::nullopt;
      if (const Result<quiz::Question>& finished = entry->second) {
        question = *finished;
        question.origin = origin;
        return question;
      }
    }
  }
  for (const quiz::Correction& correction : corrections()) {
    if (auto mended = corrected(question, correction, false)) question = std::move(*mended);
  }
  return question;
}

}  // namespace qi::app
