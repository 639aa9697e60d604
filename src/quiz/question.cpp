#include "quiz/question.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "quiz/number.hpp"

namespace qi::quiz {
namespace {

std::unexpected<Refusal> fault(Phrase message) {
  return refuse(Cause::malformed, std::move(message));
}

Result<> check_choices(const Question& question) {
  if (question.choices.size() < 2 || question.choices.size() > most_choices) {
    return fault(
        say("it needs 2 to {} choices, and has {}", most_choices, question.choices.size()));
  }
  for (const std::string& choice : question.choices) {
    if (choice.empty()) return fault(say("one of its choices is empty"));
    if (length(choice) > longest_choice) {
      return fault(say("a choice is longer than {} characters", longest_choice));
    }
  }
  for (const std::string& answer : question.correct) {
    if (!std::ranges::contains(question.choices, answer)) {
      return fault(say("the right answer \"{}\" is not one of its choices", answer));
    }
  }
  return {};
}

Result<> check_number(const std::string& answer) {
  if (key_value(answer)) return {};
  if (!typed_value(answer, Thousands::comma)) {
    return fault(say("the right answer \"{}\" is not a number", answer));
  }
  return fault(
      say("the comma in \"{}\" could mark thousands or decimals. Leave it out, "
          "or write a decimal point",
          answer));
}

}  // namespace

Result<> check(const Question& question) {
  if (question.text.empty()) return fault(say("it has no text"));
  if (length(question.text) > longest_text || length(question.explanation) > longest_text) {
    return fault(say("its text or explanation is longer than {} characters", longest_text));
  }
  if (question.correct.empty()) return fault(say("it has no right answer"));
  if (question.correct.size() > most_answers) {
    return fault(say("it has more than {} right answers", most_answers));
  }
  for (const std::string& answer : question.correct) {
    if (answer.empty()) return fault(say("its right answer is empty"));
    if (length(answer) > longest_choice) {
      return fault(say("its right answer is longer than {} characters", longest_choice));
    }
    if (question.kind != QuestionKind::number) continue;
    if (const auto checked = check_number(answer); !checked) return checked;
  }
  if (question.tolerance && key_value(*question.tolerance).value_or(-1) < 0) {
    return fault(say("its tolerance must be a number of 0 or more, such as 0.5"));
  }
  if (question.picture && length(question.picture->alt) > longest_choice) {
    return fault(say("its picture's description is over {} characters", longest_choice));
  }
  if (question.kind == QuestionKind::true_false && question.correct.size() > 1) {
    return fault(say("it cannot be both true and false"));
  }
  return is_typed(question.kind) ? Result<>{} : check_choices(question);
}

}  // namespace qi::quiz
