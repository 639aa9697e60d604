#pragma once

#include <boost/describe/enum.hpp>
#include <optional>
#include <string>
#include <vector>

#include "ai/protocol/news.hpp"
#include "ai/protocol/task.hpp"

namespace qi::ai {

BOOST_DEFINE_ENUM_CLASS(JobState, waiting, running, done, failed, cancelled)

// A task and all that has come of it. One that fails or is cancelled keeps what it had made.
struct Job {
  std::string id;
  TaskKind kind = TaskKind::write_questions;
  std::string about;  // The subject, or the model being downloaded.
  std::optional<formats::Place> place;
  JobState state = JobState::waiting;
  std::optional<Headway> headway;
  std::string model;
  std::vector<DraftQuestion> questions;
  std::vector<Item> items;
  std::optional<Cause> cause;     // Why it failed.
  std::optional<Phrase> message;  // What to do about that, or a remark on one that is done.

  [[nodiscard]] bool is_over() const { return state > JobState::running; }
};

// Oldest first, and without their questions.
struct JobList {
  std::vector<Job> jobs;
};

}  // namespace qi::ai
