#include "ai/language/handover.hpp"

#include <algorithm>

namespace qi::ai {

DraftQuestion Tried::draft() const {
  DraftQuestion made = draft_of(question, doubts, verdict.value_or(Verdict{}));
  made.quote = quote;
  return made;
}

Handover::Handover(const WriteQuestions& task, const Content& content, const Tell& tell,
                   Repeats repeats)
    : tell_(tell),
      count_(task.count),
      tries_((task.count * content.tuning.writing.tries_per_question) +
             content.tuning.writing.spare_tries),
      asked_(content, repeats),
      pacer_(tell, JobStep::writing, task.count, content.tuning.seconds.question) {
  for (const quiz::Question& had : task.avoid.value_or(std::vector<quiz::Question>{}))
    asked_.add(had);
  if (task.like) asked_.add(*task.like);
}

bool Handover::may_try() {
  pacer_.reached(given_);
  return wanted() > 0 && tries_-- > 0;
}

void Handover::give(const Tried& tried) {
  asked_.add(tried.question);
  tell_(tried.draft());
  pacer_.reached(++given_);
}

void Handover::consider(Tried tried) {
  if (wanted() == 0 || has(tried.question) ||
      std::ranges::contains(tried.doubts, Doubt::repeated_choice)) {
    return;
  }
  tried.draft().doubts.empty() ? give(tried) : doubted_.push_back(std::move(tried));
}

Result<> Handover::close(const std::function<Result<>(Tried&)>& finish) {
  std::ranges::stable_sort(doubted_, std::greater{},
                           [](const Tried& tried) { return tried.draft().doubts.front(); });
  for (Tried& tried : doubted_) {
    if (wanted() == 0 || has(tried.question)) continue;
    if (const Result<> finished = finish ? finish(tried) : Result<>{}; !finished) return finished;
    give(tried);
  }
  if (wanted() == 0) return {};
  const Saying advice = say("Try a wider subject, more material or a larger model.");
  if (given_ == 0)
    return refuse(Cause::model_failed, "The model wrote no usable question. {}", advice);
  tell_(Remark{say("Only {} of the {} could be written. {}", given_, count_, advice)});
  return {};
}

}  // namespace qi::ai
