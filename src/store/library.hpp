#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "formats/api/school.hpp"
#include "sets/library/resources.hpp"
#include "store/writer.hpp"

namespace qi::store {

// Erases the sets that were deleted, and the pictures and sounds that nothing uses, after 30 days.
void tidy_library(Database& database);

struct PracticeLink {
  formats::TeacherId teacher{};
  std::string set;
};

// A teacher's sets and practice links. They can read the sets that others share, but not change
// them. Pictures and links are found by keys that cannot be guessed, whoever they belong to.
class Library {
 public:
  using Saved = std::function<void(Result<sets::SetDetails>)>;

  Library(Writer& writer, Database& reader, formats::TeacherId teacher)
      : writer_(writer), reader_(reader), teacher_(teacher) {}

  // Those that have every word, the latest changed first. The words are in searchable form.
  sets::SetList list(const std::vector<std::string>& words);
  Result<sets::Set> find(const std::string& id);
  bool owns(const std::string& id);
  // A number that changes whenever this teacher would read the set differently. It is quick to get.
  std::int64_t edition(const std::string& id);

  void add(sets::Set set, Saved saved);
  // The set is read and changed in the writer's turn, so that no edit overtakes another. Editing a
  // deleted set brings it back. The entries that follow its own change with it.
  void edit(std::string id, sets::SetEdits edits, Saved saved);

  // Changes the key in each of the teacher's sets that has the question, and keeps the correction
  // for the questions that they cannot edit.
  void correct(quiz::Correction correction, Done done);
  // Oldest first.
  std::vector<quiz::Correction> corrections();

  void set_deleted(std::string id, bool deleted, Done done);
  // For good, with the pictures and sounds that nothing else uses.
  void erase_deleted(std::string id, Done done);
  void set_shared(std::string id, bool shared, Done done);

  // A picture or a sound.
  std::optional<std::string> media(const std::string& id);
  void keep(formats::Pictures pictures, Done done);

  std::optional<std::string> practice_key(const std::string& set);
  std::vector<std::string> practised_sets();
  std::optional<PracticeLink> practice_link(const std::string& key);
  // A set that has a key keeps it.
  void offer_practice(std::string set, std::string key, Done done);
  void revoke_practice(std::string set, Done done);

 private:
  void set_flag(const char* sql, std::string id, bool on, Done done,
                Writer::Kind kind = Writer::Kind::change);
  void save(std::optional<std::string> id, std::function<Result<sets::Set>(Database&)> make,
            Saved saved);

  Writer& writer_;
  Database& reader_;
  formats::TeacherId teacher_;
};

}  // namespace qi::store
