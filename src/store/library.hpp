#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "sets/resources.hpp"
#include "store/writer.hpp"

namespace qi::store {

// The teacher's own sets, their pictures, and practice links. A deleted set, and a picture that
// nothing uses, are kept for 30 days and erased at the next start.
class Library {
 public:
  using Saved = std::function<void(Result<sets::SetDetails>)>;

  Library(Writer& writer, Database& reader);

  // Those that have every word, the latest changed first. The words are in searchable form.
  sets::SetList list(const std::vector<std::string>& words);
  Result<sets::Set> find(const std::string& id);

  void add(sets::Set set, Saved saved);
  // The set is read and changed in the writer's turn, so that no edit overtakes another. Editing a
  // deleted set brings it back.
  void edit(std::string id, sets::SetEdits edits, Saved saved);
  void set_deleted(std::string id, bool deleted, Done done);

  std::optional<std::string> picture(const std::string& id);
  void keep(formats::Pictures pictures, Done done);

  std::optional<std::string> practice_key(const std::string& set);
  std::optional<std::string> practised_set(const std::string& key);
  // A set that has a key keeps it.
  void offer_practice(std::string set, std::string key, Done done);
  void revoke_practice(std::string set, Done done);

 private:
  void save(std::optional<std::string> id, std::function<Result<sets::Set>(Database&)> make,
            Saved saved);

  Writer& writer_;
  Database& reader_;
};

}  // namespace qi::store
