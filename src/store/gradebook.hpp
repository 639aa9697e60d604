#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/api/resources.hpp"
#include "room/rules/common/history.hpp"
#include "store/writer.hpp"

namespace qi::store {

// What pupils did in their games, as the bookkeeper last entered it.
class Gradebook {
 public:
  Gradebook(Writer& writer, Database& reader) : writer_(writer), reader_(reader) {}

  // All of a pupil's games but one added up. It keeps the sum, so that the next call has only the
  // latest few to add.
  room::Learner learner(room::PupilId pupil, const room::Care& care, const std::string& except);

  // As it was last asked.
  std::optional<quiz::Question> question(int id);

  // A game's first tries, and each pupil's who made any.
  room::Tally tally(const std::string& code);
  std::vector<formats::PupilTally> tallies(const std::string& code);

  // A pupil's, in all their games.
  room::Tally tally(room::PupilId pupil);

  // The codes of the games in which a pupil has a seat, oldest first.
  std::vector<std::string> games_of(room::PupilId pupil);

 private:
  Writer& writer_;
  Database& reader_;
};

}  // namespace qi::store
