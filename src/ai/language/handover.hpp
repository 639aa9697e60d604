#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "ai/language/screening.hpp"
#include "ai/language/solver.hpp"
#include "ai/models/pacer.hpp"
#include "ai/protocol/task.hpp"

namespace qi::ai {

// A question, with what the checks have found so far.
struct Tried {
  quiz::Question question;
  std::vector<Doubt> doubts;
  std::optional<std::string> quote;
  std::optional<Verdict> verdict;

  [[nodiscard]] DraftQuestion draft() const;
};

// Passes a job's questions to the teacher, however they were written, and keeps the count.
class Handover {
 public:
  Handover(const WriteQuestions& task, const Content& content, const Tell& tell,
           Repeats repeats = Repeats::nearly);

  [[nodiscard]] int given() const { return given_; }
  [[nodiscard]] int wanted() const { return count_ - given_; }

  // Uses up one of the job's tries, unless it has all its questions or no tries left.
  bool may_try();

  // Whether the teacher has this question already, or one much like it.
  [[nodiscard]] bool has(const quiz::Question& question) const { return asked_.has(question); }

  // Gives a question that is wanted and new, but keeps it back if it is doubted.
  void consider(Tried tried);

  // Makes up the count with the least doubted, each once `finish` has done the slow work that it
  // was spared. Says so if there are still too few, and fails if there are none.
  Result<> close(const std::function<Result<>(Tried&)>& finish = {});

 private:
  void give(const Tried& tried);

  const Tell& tell_;
  int count_;
  int tries_;
  int given_ = 0;
  Asked asked_;
  std::vector<Tried> doubted_;
  Pacer pacer_;
};

}  // namespace qi::ai
