#include "quiz/marking.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <ranges>
#include <set>
#include <utility>

#include "core/text.hpp"
#include "quiz/number.hpp"

namespace qi::quiz {
namespace {

constexpr std::size_t longest_typed = 300;

bool is_digit(char letter) {
  return letter >= '0' && letter <= '9';
}

std::string comparable(const std::string& text) {
  std::string plain = folded(text);
  for (std::size_t at = 1; at + 1 < plain.size(); ++at) {
    if (plain[at] == ',' && is_digit(plain[at - 1]) && is_digit(plain[at + 1])) plain[at] = '.';
  }
  return plain;
}

// The very edge is inside, though in binary 0.4 - 0.3 is a little over 0.1.
bool is_near(const std::vector<double>& meant, double key, double tolerance) {
  const double reach = tolerance == 0 ? 0 : tolerance + (std::abs(key) + tolerance) * 1e-15;
  return std::ranges::any_of(meant, [&](double value) { return std::abs(value - key) <= reach; });
}

}  // namespace

Result<> check(const Question& question, const Response& response) {
  if (is_typed(question.kind)) {
    if (!response.picked.empty() || response.typed.empty()) {
      return refuse(Cause::illegal_move, "Type an answer to this question.");
    }
    if (length(response.typed) > longest_typed) {
      return refuse(Cause::too_large,
                    std::format("An answer can be {} characters at most.", longest_typed));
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
    case QuestionKind::text: {
      const auto plain = [&](const std::string& text) {
        return comparable(question.ignore_accents == true ? without_accents(text) : text);
      };
      return std::ranges::contains(question.correct, plain(response.typed), plain);
    }
    case QuestionKind::number: {
      const std::vector<double> meant = readings(response.typed);
      const double tolerance = readings(question.tolerance.value_or("0")).front();
      return std::ranges::any_of(question.correct, [&](const std::string& answer) {
        return is_near(meant, readings(answer).front(), tolerance);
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
