#include <algorithm>
#include <utility>

#include "quiz/kind.hpp"
#include "sets/reading/harvest.hpp"

// The part of a `Candidate` that reads questions with slots.
namespace qi::sets {
namespace {

using quiz::Question;
using quiz::QuestionKind;
using quiz::Texts;

// Those that are right stay, with as many of the others as there is room for.
bool drop_spare_choices(Question& question) {
  const std::size_t before = question.choices.size();
  for (std::size_t at = before; at-- > 0 && question.choices.size() > quiz::most_choices;) {
    if (std::ranges::contains(question.correct, question.choices[at])) continue;
    question.choices.erase(question.choices.begin() + static_cast<std::ptrdiff_t>(at));
  }
  return question.choices.size() < before;
}

// The pairs from one position up to another. One alone is a question with choices.
Question part_of(Question whole, std::ptrdiff_t from, std::ptrdiff_t to) {
  const auto cut = [&](const Texts& texts) {
    return Texts(texts.begin() + from, texts.begin() + to);
  };
  const Texts prompts = cut(whole.prompts.value());
  whole.correct = cut(whole.correct);
  whole.prompts = prompts;
  drop_spare_choices(whole);
  if (prompts.size() > 1) return whole;
  whole.kind = QuestionKind::choice;
  whole.text += "\n" + prompts.front();
  whole.prompts.reset();
  return whole;
}

}  // namespace

void Candidate::add_pair(const Rich& prompt, const Rich& answer) {
  question.kind = QuestionKind::match;
  if (!question.prompts) question.prompts.emplace();
  if (question.correct.size() + question.choices.size() > 2 * quiz::most_answers) {
    return reject(say("it has far too many choices"));
  }
  const std::string left = words_of(prompt);
  const std::string right = words_of(answer);
  if (!right.empty() && !std::ranges::contains(question.choices, right))
    question.choices.push_back(right);
  if (left.empty()) return;
  if (right.empty()) return reject(say("one of its pairs lacks a side"));
  question.prompts.value().push_back(left);
  question.correct.push_back(right);
}

void Candidate::add_next_item(const Rich& item) {
  question.kind = QuestionKind::order;
  if (question.choices.size() > quiz::most_answers)
    return reject(say("it has far too many choices"));
  const std::string words = words_of(item);
  if (words.empty()) return;
  question.choices.push_back(words);
  question.correct.push_back(words);
}

// Too many pairs are shared evenly among several questions, and too few are asked one at a time.
// The question becomes the first of them, and the rest are returned.
std::vector<Question> Candidate::settle_slots() {
  const auto pairs = question.prompts ? std::ssize(*question.prompts) : 0;
  constexpr auto most = static_cast<std::ptrdiff_t>(quiz::most_parts);
  const auto count = std::cmp_less(pairs, quiz::fewest_parts) ? pairs : (pairs + most - 1) / most;
  if (count == 0 || (count == 1 && pairs > 1)) {
    if (slots_of(question) && drop_spare_choices(question))
      note(say("some of its wrong choices were left out"));
    return {};
  }
  if (count > 1) note(say("its {} pairs are asked as {} questions", pairs, count));
  std::vector<Question> parts;
  for (std::ptrdiff_t part = 0; part < count; ++part) {
    parts.push_back(part_of(question, pairs * part / count, pairs * (part + 1) / count));
  }
  question = std::move(parts.front());
  parts.erase(parts.begin());
  return parts;
}

}  // namespace qi::sets
