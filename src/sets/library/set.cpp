#include "sets/library/set.hpp"

#include <algorithm>
#include <format>
#include <ranges>
#include <set>
#include <utility>

#include "core/text.hpp"
#include "quiz/kind.hpp"
#include "sets/reading/scan.hpp"
#include "sets/reading/tex.hpp"

namespace qi::sets {
namespace {

constexpr std::size_t most_tags = 30;

Result<Set> checked(Set set) {
  if (set.entries.size() > quiz::most_questions) {
    return refuse(Cause::too_large, "A set can have {} questions at most.", quiz::most_questions);
  }
  set.title = std::format("{:.{}}", one_line(set.title), longest_title);
  Texts tags;
  for (const std::string& typed : set.tags) {
    const std::string tag = std::format("{:.{}}", one_line(typed), longest_title);
    if (!tag.empty() && !std::ranges::contains(tags, folded(tag), folded) &&
        tags.size() < most_tags)
      tags.push_back(tag);
  }
  set.tags = std::move(tags);
  return set;
}

void apply(Set& set, const EntryEdit& edit, const std::string& editor) {
  std::vector<SetEntry>& entries = set.entries;
  auto place = std::ranges::find(entries, edit.id, &SetEntry::id);
  std::optional<quiz::Origin> source;
  if (place != entries.end()) {
    if (place->question == edit.question) source = place->source;
    const bool unseen = place->revision > edit.seen && place->editor != editor;
    if (unseen && !edit.question) return;
    if (unseen && place->question != edit.question) {
      place->id = std::format("{}+{}", edit.id, set.revision);
    } else {
      place = entries.erase(place);
    }
  }
  if (!edit.question) return;
  if (edit.after) {
    const auto before = std::ranges::find(entries, *edit.after, &SetEntry::id);
    place = edit.after->empty() ? entries.begin() : before == entries.end() ? before : before + 1;
  }
  entries.insert(place, {edit.id, *edit.question, set.revision, editor, source});
}

// An editor that has the set open meets this as it would another tab's change.
void revise(Set& set, SetEntry& entry, quiz::Question question) {
  entry.question = std::move(question);
  entry.question.origin.reset();
  entry.revision = ++set.revision;
  entry.editor = "correction";
}

Texts without_blanks(const Texts& texts) {
  Texts kept = texts | std::views::transform(trimmed) | std::ranges::to<Texts>();
  std::erase(kept, "");
  return kept;
}

// A picture stays beside its choice, and keeps one that has no name yet.
void drop_blank_choices(quiz::Question& question) {
  Texts pictures = question.choice_pictures.value_or(Texts{});
  pictures.resize(question.choices.size());
  const Texts written = std::exchange(question.choices, {});
  question.choice_pictures.emplace();
  for (const auto [choice, picture] : std::views::zip(written, pictures)) {
    if (trimmed(choice).empty() && picture.empty()) continue;
    question.choices.push_back(trimmed(choice));
    question.choice_pictures->push_back(picture);
  }
}

// One side of a pair stays without the other, so that it can be asked for.
void drop_blank_pairs(quiz::Question& question) {
  Texts prompts = std::exchange(question.prompts, Texts{}).value_or(Texts{});
  Texts answers = std::exchange(question.correct, {});
  prompts.resize(std::max(prompts.size(), answers.size()));
  answers.resize(prompts.size());
  for (const auto [prompt, answer] : std::views::zip(prompts, answers)) {
    if (!trimmed(prompt + answer).empty()) question.prompts.value().push_back(trimmed(prompt));
    if (!trimmed(answer).empty()) question.correct.push_back(trimmed(answer));
  }
}

}  // namespace

Result<Set> edited(Set set, const SetEdits& edits) {
  if (edits.entries.size() > quiz::most_questions)
    return refuse(Cause::too_large, "That is too many edits at once.");
  ++set.revision;
  if (edits.title) set.title = *edits.title;
  if (edits.tags) set.tags = *edits.tags;
  for (const EntryEdit& edit : edits.entries) apply(set, edit, edits.editor);
  return checked(std::move(set));
}

bool correct(Set& set, const std::string& id, const quiz::Correction& correction, bool fresh) {
  const int before = set.revision;
  const quiz::Question& was = correction.was;
  for (SetEntry& entry : set.entries) {
    const quiz::Origin origin{id, entry.id};
    if (origin != was.origin && !entry.question.text.contains(was.text)) continue;
    Result<quiz::Question> question = finished(entry.question);
    if (!question) continue;
    question->origin = origin;
    if (auto mended = corrected(*question, correction, fresh))
      revise(set, entry, std::move(*mended));
  }
  return set.revision != before;
}

bool follow(Set& set, const Set& source, const std::string& source_id) {
  const int before = set.revision;
  for (SetEntry& entry : set.entries) {
    if (!entry.source || entry.source->set != source_id) continue;
    const auto found = std::ranges::find(source.entries, entry.source->entry, &SetEntry::id);
    if (found == source.entries.end()) continue;
    Result<quiz::Question> latest = finished(found->question);
    if (latest && *latest != entry.question) revise(set, entry, std::move(*latest));
  }
  return set.revision != before;
}

Set set_of(std::string title, std::span<const quiz::Question> questions) {
  Set set{std::move(title)};
  for (const quiz::Question& question : questions) {
    set.entries.push_back({std::to_string(set.entries.size() + 1), question});
    set.entries.back().question.origin.reset();
  }
  return set;
}

Result<Set> merged(std::string title, std::span<const Set> sets) {
  std::vector<quiz::Question> questions;
  std::set<quiz::Question> earlier;
  Texts tags;
  for (const Set& set : sets) {
    tags.append_range(set.tags);
    const auto own = set.entries | std::views::transform(&SetEntry::question);
    std::ranges::copy_if(own, std::back_inserter(questions),
                         [&](const auto& each) { return !earlier.contains(each); });
    earlier.insert_range(own);
  }
  Set set = set_of(std::move(title), questions);
  set.tags = std::move(tags);
  return checked(std::move(set));
}

Result<quiz::Question> finished(const quiz::Question& draft) {
  quiz::Question question = pared(draft);
  question.text = trimmed(draft.text);
  question.explanation = trimmed(draft.explanation);
  drop_blank_choices(question);
  if (question.prompts) drop_blank_pairs(question);
  question.correct = without_blanks(question.correct);
  question.tolerance = trimmed(draft.tolerance.value_or(""));
  question.unit = one_line(draft.unit.value_or(""));
  question = pared(question);
  question.origin.reset();
  const Texts named = without_blanks(question.choices);
  if (std::set(named.begin(), named.end()).size() < named.size()) {
    return refuse(Cause::malformed, "two of its choices are the same");
  }
  return quiz::check(question).and_then([&] { return check_tex(question); }).transform([&] {
    return std::move(question);
  });
}

std::vector<quiz::Question> playable(const Set& set) {
  std::vector<quiz::Question> questions;
  for (const SetEntry& entry : set.entries) {
    if (auto question = finished(entry.question)) questions.push_back(std::move(*question));
  }
  return questions;
}

std::vector<quiz::Question> playable(const Set& set, const std::string& id) {
  std::vector<quiz::Question> questions;
  for (const SetEntry& entry : set.entries) {
    auto question = finished(entry.question);
    if (!question) continue;
    question->origin = {id, entry.id};
    questions.push_back(std::move(*question));
  }
  return questions;
}

std::string searchable(std::string_view text) {
  return without_accents(folded(text));
}

std::string searchable(const Set& set) {
  std::string text = set.title + " " + joined(set.tags, " ");
  for (const SetEntry& entry : set.entries) {
    text += " " + entry.question.text + " " + joined(entry.question.correct, " ");
    if (const auto& prompts = entry.question.prompts) text += " " + joined(*prompts, " ");
  }
  return searchable(text);
}

}  // namespace qi::sets
