#include "drills/terms.hpp"

#include <cstdlib>

#include "quiz/expression.hpp"

namespace qi::drills {

std::string terms(std::initializer_list<Term> each) {
  std::string text;
  for (const auto& [times, letters] : each) {
    if (times == 0) continue;
    if (times < 0 || !text.empty()) text += times < 0 ? '-' : '+';
    if (std::abs(times) != 1 || letters.empty()) text += std::to_string(std::abs(times));
    text += letters;
  }
  return text.empty() ? "0" : text;
}

Question ask_algebra(Maker& maker, Pick asked, std::optional<quiz::AlgebraForm> form) {
  if (maker.types()) {
    return {.kind = quiz::QuestionKind::expression,
            .text = std::move(asked.text),
            .correct = {asked.key},
            .explanation = std::move(asked.working),
            .form = form};
  }
  std::erase_if(asked.wrong,
                [&](const std::string& wrong) { return quiz::same_expression(asked.key, wrong); });
  for (std::string& wrong : asked.wrong) wrong = maker.tex(wrong);
  asked.key = maker.tex(asked.key);
  return maker.ask(std::move(asked));
}

}  // namespace qi::drills
