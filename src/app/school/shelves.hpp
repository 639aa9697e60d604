#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "app/common/content.hpp"
#include "store/library.hpp"

namespace qi::app {

// Every set that one teacher can play: their own, those that others share, the built-in ones and
// the drills. All but the first come with the keys that this teacher has corrected. It remembers
// what it has read, so one is made for each piece of work.
class Shelves {
 public:
  Shelves(const Content& content, store::Library& library) : content_(content), library_(library) {}

  Result<sets::Set> set(const std::string& id);
  // A set's playable questions with their origins, unless it has none.
  Result<formats::LessonQuestions> questions(const std::string& id);

  // A question from an earlier game as it stands today, unless it has been taken out of its set.
  std::optional<quiz::Question> latest(quiz::Question question);

 private:
  using Entries = std::map<std::string, Result<quiz::Question>>;

  Result<sets::Set> uncorrected(const std::string& id);
  const std::vector<quiz::Correction>& corrections();
  const std::optional<Entries>& entries(const std::string& id);

  const Content& content_;
  store::Library& library_;
  std::optional<std::vector<quiz::Correction>> corrections_;
  std::map<std::string, std::optional<Entries>> entries_;
};

}  // namespace qi::app
