#include "quiz/marking.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>
#include <utility>

#include "core/text.hpp"
#include "quiz/number.hpp"
#include "quiz/typed.hpp"

namespace qi::quiz {
namespace {

constexpr std::size_t longest_typed = 300;

// The very edge is inside, though in binary 0.4 - 0.3 is a little over 0.1.
bool is_near(double given, double key, double tolerance) {
  const double rounding = (std::abs(key) + tolerance) * (tolerance == 0 ? 3e-16 : 1e-15);
  return std::abs(given - key) <= tolerance + rounding;
}

}  // namespace

Result<> check(const Question& question, const Response& response) {
  if (is_typed(question.kind)) {
    if (!response.picked.empty() || response.typed.empty()) {
      return refuse(Cause::illegal_move, "Type an answer to this question.");
    }
    if (length(response.typed) > longest_typed) {
      return refuse(Cause::too_large, "An answer can be {} characters at most.", longest_typed);
    }
    if (question.kind == QuestionKind::number && !typed_value(response.typed, response.thousands)) {
      return refuse(Cause::not_a_number, "Type only a number, such as 12, 0.5 or 3/4.");
    }
    return {};
  }
  const std::set<int> picks(response.picked.begin(), response.picked.end());
  if (picks.empty() || !response.typed.empty() || *picks.begin() < 0 ||
      std::cmp_greater_equal(*picks.rbegin(), question.choices.size()) ||
      picks.size() != response.picked.size()) {
    return refuse(Cause::illegal_move, "Pick from the choices shown.");
  }
  if (picks.size() > 1 && question.kind != QuestionKind::multi) {
    return refuse(Cause::illegal_move, "Pick just one choice.");
  }
  return {};
}

bool is_key(const Question& question, int choice) {
  return std::ranges::contains(question.correct, question.choices[choice]);
}

bool is_right(const Question& question, const Response& response) {
  switch (question.kind) {
    case QuestionKind::text:
      return std::ranges::any_of(question.correct, [&](const std::string& key) {
        return says_the_same(key, response, question);
      });
    case QuestionKind::number: {
      const std::optional<double> given = typed_value(response.typed, response.thousands);
      const double tolerance = key_value(question.tolerance.value_or("0")).value_or(0);
      return given && std::ranges::any_of(question.correct, [&](const std::string& answer) {
               const std::optional<double> key = key_value(answer);
               return key && is_near(*given, *key, tolerance);
             });
    }
    case QuestionKind::multi:
      return std::ranges::all_of(
          std::views::iota(0, static_cast<int>(question.choices.size())), [&](int choice) {
            return is_key(question, choice) == std::ranges::contains(response.picked, choice);
          });
    case QuestionKind::choice:
    case QuestionKind::true_false:
      return is_key(question, response.picked.front());
  }
  std::unreachable();
}

}  // namespace qi::quiz
