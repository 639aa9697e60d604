#include "algebra/form.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <map>
#include <numeric>
#include <optional>
#include <ranges>
#include <set>
#include <span>

#include "algebra/value.hpp"

namespace qi::algebra {
namespace {

using Is = Node::Is;
using Powers = std::map<std::string, double>;

// A number times powers of letters. A root, a function or a bracket below the line is one more
// letter, known by its TeX.
struct Term {
  double number = 1;
  Powers powers;
};

using Terms = std::vector<Term>;

constexpr double largest_searched = 10'000;
constexpr double highest_degree = 12;

bool is_whole(double value) {
  return std::abs(value) < 1e15 && value == std::round(value);
}

std::optional<double> plain_number(const Node& node) {
  if (node.is == Is::number) return value_of(node.text);
  if (node.is != Is::negative) return std::nullopt;
  return plain_number(node.parts.front()).transform(std::negate{});
}

// Calls `visit` with each thing that is multiplied, and the power to which it is.
void each_factor(const Node& node, double power, const auto& visit) {
  const std::optional<double> exponent =
      node.is == Is::power ? plain_number(node.parts.back()) : std::nullopt;
  if (node.is == Is::product || node.is == Is::negative) {
    if (node.is == Is::negative) visit(Node{.text = "-"}, power);
    for (const Node& part : node.parts) each_factor(part, power, visit);
  } else if (node.is == Is::quotient) {
    each_factor(node.parts.front(), power, visit);
    each_factor(node.parts.back(), -power, visit);
  } else if (exponent && is_whole(*exponent)) {
    each_factor(node.parts.front(), power * *exponent, visit);
  } else {
    visit(node, power);
  }
}

bool has_letter(const Node& node) {
  return node.is == Is::letter || node.is == Is::function ||
         std::ranges::any_of(node.parts, has_letter);
}

// Nothing, if there is a bracket to multiply out.
std::optional<Term> term_of(const Node& node) {
  Term term;
  bool has_bracket = false;
  each_factor(node, 1, [&](const Node& factor, double power) {
    if (factor.is == Is::number) {
      term.number *= std::pow(factor.text == "-" ? -1 : value_of(factor.text), power);
    } else {
      has_bracket |= factor.is == Is::sum && power > 0 && has_letter(factor);
      term.powers[tex_of(factor)] += power;
    }
  });
  return has_bracket ? std::nullopt : std::optional{term};
}

// Nothing, unless it is expanded.
std::optional<Terms> terms_of(const Node& node) {
  Terms terms;
  std::set<Powers> seen;
  for (const Node& part : node.is == Is::sum ? std::span(node.parts) : std::span(&node, 1)) {
    const std::optional<Term> term = term_of(part);
    if (!term || !seen.insert(term->powers).second) return std::nullopt;
    terms.push_back(*term);
  }
  return terms;
}

double power_in(const Term& term, const std::string& letter) {
  return term.powers.contains(letter) ? term.powers.at(letter) : 0;
}

bool has_common_factor(const Terms& terms) {
  std::int64_t divisor = 0;
  for (const Term& term : terms) {
    divisor = std::gcd(divisor, is_whole(term.number) ? std::llround(term.number) : 1);
  }
  return divisor != 1 || std::ranges::any_of(terms.front().powers, [&](const auto& letter) {
           return std::ranges::all_of(
               terms, [&](const Term& term) { return power_in(term, letter.first) > 0; });
         });
}

bool is_difference_of_squares(const Terms& terms) {
  const auto is_square = [](const Term& term) {
    return is_whole(std::sqrt(std::abs(term.number))) &&
           std::ranges::all_of(term.powers,
                               [](const auto& one) { return is_whole(one.second / 2); });
  };
  return terms.size() == 2 && terms[0].number * terms[1].number < 0 &&
         std::ranges::all_of(terms, is_square);
}

// By degree, for one letter, or for two whose powers add up alike, as in x² + 3xy + 2y².
std::vector<double> coefficients_of(const Terms& terms) {
  std::set<std::string> letters;
  std::set<double> totals;
  for (const Term& term : terms) {
    double total = 0;
    for (const auto& [letter, power] : term.powers) {
      letters.insert(letter);
      total += power;
    }
    totals.insert(total);
  }
  if (letters.size() != 1 && (letters.size() != 2 || totals.size() != 1)) return {};
  std::vector<double> coefficients;
  for (const Term& term : terms) {
    const double degree = power_in(term, *letters.begin());
    const bool is_in_range = degree >= 0 && degree <= highest_degree;
    if (!is_in_range || !is_whole(term.number)) return {};
    const auto at = static_cast<std::size_t>(degree);
    coefficients.resize(std::max(coefficients.size(), at + 1));
    coefficients[at] += term.number;
  }
  return coefficients;
}

std::vector<double> divisors_of(double number) {
  std::vector<double> divisors;
  const int size = std::abs(number) <= largest_searched ? static_cast<int>(std::abs(number)) : 1;
  for (int divisor = 1; divisor <= size; ++divisor) {
    if (size % divisor == 0) divisors.push_back(divisor);
  }
  return divisors;
}

bool is_root(const std::vector<double>& coefficients, double at) {
  double value = 0;
  double size = 0;
  for (const double next : std::views::reverse(coefficients)) {
    value = value * at + next;
    size = size * std::abs(at) + std::abs(next);
  }
  return std::abs(value) <= size * 1e-14;
}

// A root p/q has p dividing the constant, and q the leading coefficient.
bool has_linear_factor(const Terms& terms) {
  const std::vector<double> coefficients = coefficients_of(terms);
  if (coefficients.size() < 3) return false;
  const std::vector<double> belows = divisors_of(coefficients.back());
  return std::ranges::any_of(divisors_of(coefficients.front()), [&](double above) {
    return std::ranges::any_of(belows, [&](double below) {
      return is_root(coefficients, above / below) || is_root(coefficients, -above / below);
    });
  });
}

bool is_prime(const Node& sum) {
  const std::optional<Terms> terms = terms_of(sum);
  return terms && !has_common_factor(*terms) && !is_difference_of_squares(*terms) &&
         !has_linear_factor(*terms);
}

// Whether the tests above would have found any factor: it is linear, or at most a cubic.
bool is_simple(const Node& sum) {
  const Terms terms = terms_of(sum).value_or(Terms{});
  const std::size_t count = coefficients_of(terms).size();
  return (count > 0 && count <= 4) || std::ranges::all_of(terms, [](const Term& term) {
           return term.powers.empty() ||
                  (term.powers.size() == 1 && term.powers.begin()->second == 1);
         });
}

double brackets_in(const Node& node) {
  double count = 0;
  each_factor(node, 1, [&](const Node& factor, double power) {
    if (factor.is == Is::sum && has_letter(factor) && power > 0) count += power;
  });
  return count;
}

}  // namespace

bool is_expanded(const Node& node) {
  return terms_of(node).has_value();
}

bool is_factored(const Node& node, const Node& key) {
  bool are_prime = true;
  each_factor(node, 1, [&](const Node& factor, double) {
    if (factor.is == Is::sum && has_letter(factor)) are_prime = are_prime && is_prime(factor);
  });
  return are_prime && brackets_in(node) >= brackets_in(key) &&
         (node.is != Is::sum || (key.is == Is::sum && is_simple(node)));
}

}  // namespace qi::algebra
