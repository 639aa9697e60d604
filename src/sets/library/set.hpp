#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/refusal.hpp"
#include "quiz/identity.hpp"
#include "quiz/question.hpp"

// A set in the library. It keeps whatever the teacher has typed, playable or not.
namespace qi::sets {

constexpr std::size_t longest_title = 200;

// `revision` is the set's when the question last changed, and `editor` the tab that changed it. An
// entry with a `source` follows that one, until it is edited itself.
struct SetEntry {
  std::string id;
  quiz::Question question;
  int revision = 0;
  std::string editor;
  std::optional<quiz::Origin> source;
};

struct Set {
  std::string title;
  std::vector<std::string> tags;
  int revision = 0;
  std::vector<SetEntry> entries;
};

// Without a question it removes the entry. `after` puts it behind another, or first if empty.
// `seen` is the entry's revision as the editor last had it.
struct EntryEdit {
  std::string id;
  int seen = 0;
  std::optional<quiz::Question> question;
  std::optional<std::string> after;
};

struct SetEdits {
  std::string editor;
  std::optional<std::string> title;
  std::optional<std::vector<std::string>> tags;
  std::vector<EntryEdit> entries;
};

// Sending edits twice changes nothing more. Where another editor has changed a question unseen,
// both versions are kept.
Result<Set> edited(Set set, const SetEdits& edits);

// Each of these says whether it changed the set.
bool correct(Set& set, const std::string& id, const quiz::Correction& correction, bool fresh);
bool follow(Set& set, const Set& source, const std::string& source_id);

// One set with the questions of all, each once.
Result<Set> merged(std::string title, std::span<const Set> sets);

Set set_of(std::string title, std::span<const quiz::Question> questions);

// A draft as it would be played, trimmed and without its blank answers, or what it lacks.
Result<quiz::Question> finished(const quiz::Question& draft);

std::vector<quiz::Question> playable(const Set& set);
// The same, each with its origin in the set of that id.
std::vector<quiz::Question> playable(const Set& set, const std::string& id);

// What a search is matched against. A search is put in the same form.
std::string searchable(std::string_view text);
std::string searchable(const Set& set);

}  // namespace qi::sets
