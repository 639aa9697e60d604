#include "quiz/kind.hpp"

#include <ranges>
#include <utility>

#include "algebra/syntax.hpp"

namespace qi::quiz {
namespace {

template <class Item>
std::span<const Item> items_in(const std::optional<std::vector<Item>>& list) {
  return list ? *list : std::span<const Item>{};
}

std::string_view text_in(const std::optional<std::string>& text) {
  return text ? *text : std::string_view{};
}

}  // namespace

Texts in_order(const Texts& texts, const std::vector<int>& order) {
  return order | std::views::transform([&](int at) { return texts[at]; }) |
         std::ranges::to<Texts>();
}

Kind kind_of(const Question& question) {
  const Picked picked{question.choices, question.correct, question.keep_order == true,
                      items_in(question.choice_pictures)};
  const Slotted slotted{question.choices, question.correct};
  const Typed typed{question.correct};
  const Words words{typed, question.ignore_accents == true, question.match_case == true};
  switch (question.kind) {
    case QuestionKind::choice:
      return Choice{picked};
    case QuestionKind::multi:
      return Multi{picked};
    case QuestionKind::true_false:
      return TrueFalse{{picked.choices, picked.correct, picked.keep_order}};
    case QuestionKind::text:
      return words;
    case QuestionKind::number:
      return Number{typed, text_in(question.tolerance), text_in(question.unit)};
    case QuestionKind::order:
      return Ordering{slotted};
    case QuestionKind::match:
      return Matching{slotted, items_in(question.prompts)};
    case QuestionKind::label:
      return Labelling{slotted, items_in(question.places), question.picture.has_value()};
    case QuestionKind::listen:
      return Dictation{words, text_in(question.sound)};
    case QuestionKind::expression:
      return Algebra{typed, question.form};
  }
  std::unreachable();
}

std::optional<Slotted> slots_of(const Question& question) {
  using Found = std::optional<Slotted>;
  return match(
      kind_of(question), [](const Slotted& kind) { return Found(kind); },
      [](const Picked&) { return Found(); }, [](const Typed&) { return Found(); });
}

const Texts& listed_answers(const Question& question) {
  return match(kind_of(question), [](const auto& kind) -> const Texts& { return kind.listed(); });
}

Texts in_words(const Question& question, const Response& response) {
  return match(kind_of(question), [&](const auto& kind) { return kind.in_words(response); });
}

std::optional<std::vector<bool>> parts_right(const Question& question, const Response& response) {
  return slots_of(question).transform([&](const Slotted& kind) { return kind.parts(response); });
}

std::string as_drawn(const Question& question, const std::string& answer) {
  if (question.kind != QuestionKind::expression) return answer;
  const auto read = algebra::parse(answer);
  return read ? "\\(" + algebra::tex_of(*read) + "\\)" : answer;
}

Question pared(const Question& question) {
  Question own{.kind = question.kind,
               .text = question.text,
               .correct = question.correct,
               .explanation = question.explanation,
               .picture = question.picture,
               .origin = question.origin};
  match(kind_of(question), [&](const auto& kind) { kind.write(own); });
  return own;
}

}  // namespace qi::quiz
