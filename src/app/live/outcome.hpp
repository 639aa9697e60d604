#pragma once

#include "ai/protocol/job.hpp"

namespace qi::app {

// What a script is given of a job.
struct JobOutcome {
  std::string model;
  std::optional<std::vector<ai::DraftQuestion>> questions;
  std::optional<std::vector<ai::Item>> items;
  std::optional<std::string> message;
};

inline JobOutcome outcome_of(const ai::Job& job) {
  JobOutcome outcome{job.model};
  if (job.kind <= ai::TaskKind::check_questions) outcome.questions = job.questions;
  if (job.kind == ai::TaskKind::find_objects) outcome.items = job.items;
  if (job.message) outcome.message = job.message->english();
  return outcome;
}

}  // namespace qi::app
