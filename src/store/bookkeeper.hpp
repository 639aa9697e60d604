#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "formats/api/school.hpp"
#include "room/state/room.hpp"
#include "store/readers.hpp"

namespace qi::store {

// One class's games, or else the practice games of one set. Every class's, if it names neither.
struct Scope {
  std::optional<formats::TeacherId> teacher;
  std::optional<room::ClassId> class_id;
  std::optional<std::string> practised_set;
  std::string except;  // A room's code.

  auto operator<=>(const Scope&) const = default;
};

// The codes of the games that have changed since they were entered in the gradebook, oldest first.
std::vector<std::string> games_behind(Database& database, const Scope& scope);

// Enters games in the gradebook, one at a time, so that no answer waits long for the writer.
class Bookkeeper {
 public:
  Bookkeeper(Writer& writer, Readers& readers) : writer_(writer), readers_(readers) {}

  // Calls `then` once the gradebook has all that was stored by now. A game that is damaged, or for
  // which the disk has no room, is passed over.
  void catch_up(const Scope& scope, std::function<void()> then = [] {});

 private:
  using Waiting = std::vector<std::function<void()>>;
  struct Round {
    Scope scope;
    Waiting waiting;
    std::vector<std::string> codes;
    std::size_t done = 0;
  };

  void begin_round(const Scope& scope);
  void go_on(const std::shared_ptr<Round>& round);

  Writer& writer_;
  Readers& readers_;
  // A scope is here while it has a round. A class that signs in together shares the next.
  std::map<Scope, Waiting> next_;
};

}  // namespace qi::store
