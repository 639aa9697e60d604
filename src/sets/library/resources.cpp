#include "sets/library/resources.hpp"

namespace qi::sets {

SetDetails details_of(std::string id, bool own, Set set) {
  SetDetails details{std::move(id), own, std::move(set)};
  for (const SetEntry& entry : details.set.entries) {
    if (const auto question = finished(entry.question); !question) {
      details.faults.push_back({entry.id, question.error().message});
    }
  }
  return details;
}

SetSummary summary_of(const SetDetails& details) {
  const int unfinished = static_cast<int>(details.faults.size());
  return {details.id,       details.set.title,
          details.set.tags, static_cast<int>(details.set.entries.size()) - unfinished,
          unfinished,       details.own};
}

}  // namespace qi::sets
