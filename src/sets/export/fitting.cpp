#include "sets/export/fitting.hpp"

#include <utility>

#include "core/numbered.hpp"
#include "drills/drawing.hpp"
#include "quiz/kind.hpp"

namespace qi::sets {
namespace {

using quiz::Question;
using quiz::QuestionKind;

std::optional<Saying> obstacle_to(const Question& question, ExportFormat format) {
  if (format == ExportFormat::xml) return std::nullopt;
  if (question.kind == QuestionKind::listen) return say("this format cannot hold a sound");
  if (question.kind == QuestionKind::label)
    return say("this format cannot hold a picture to label");
  if (question.picture && drills::drawing_of(question.picture->id))
    return say("this format cannot hold a drill's drawing");
  if (format == ExportFormat::csv && slots_of(question))
    return say("this format cannot hold items to order or match");
  return std::nullopt;
}

// It returns what was changed.
std::vector<Saying> fit(Question& question, ExportFormat format) {
  std::vector<Saying> changes;
  if (question.kind == QuestionKind::expression) {
    question.kind = QuestionKind::text;
    changes.push_back(say("it is marked as text, so only the answers that it lists are right"));
  }
  if (format == ExportFormat::xml) return changes;
  if (const auto unit = std::exchange(question.unit, std::nullopt)) {
    question.text += " (" + *unit + ")";
    changes.push_back(say("its unit is in its text, and its answer is typed without it"));
  }
  if (question.kind == QuestionKind::order) {
    question.kind = QuestionKind::match;
    question.prompts.emplace();
    for (std::size_t slot = 1; slot <= question.correct.size(); ++slot)
      question.prompts->push_back(std::to_string(slot));
    changes.push_back(say("its items are matched with their numbers"));
  }
  if (format == ExportFormat::csv && !media_of(question).empty())
    changes.push_back(say("its pictures are left out"));
  return changes;
}

}  // namespace

Fitted fitted(std::span<const Question> questions, ExportFormat format) {
  if (format == ExportFormat::json) return {{questions.begin(), questions.end()}};
  Fitted made;
  for (const auto [place, question] : numbered(questions)) {
    const auto where = [&] { return with_opening(say("question {}", place + 1), question.text); };
    if (const std::optional<Saying> why = obstacle_to(question, format)) {
      made.losses.skipped.push_back({where(), *why});
      continue;
    }
    for (const Saying why : fit(made.questions.emplace_back(question), format)) {
      made.losses.changed.push_back({where(), why});
    }
  }
  return made;
}

}  // namespace qi::sets
