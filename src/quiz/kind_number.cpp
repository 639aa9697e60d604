#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "quiz/kind.hpp"
#include "quiz/number.hpp"
#include "quiz/unit.hpp"

namespace qi::quiz {
namespace {

// The very edge is inside, though in binary 0.4 - 0.3 is a little over 0.1.
bool is_near(double given, double key, double tolerance) {
  const double rounding = (std::abs(key) + tolerance) * (tolerance == 0 ? 3e-16 : 1e-15);
  return std::abs(given - key) <= tolerance + rounding;
}

}  // namespace

Result<> Number::check() const {
  if (length(unit) > longest_unit) {
    return refuse(Cause::malformed, "its unit is longer than {} characters", longest_unit);
  }
  for (const std::string& answer : correct) {
    if (key_value(answer)) continue;
    if (!typed_value(answer, Thousands::comma)) {
      return refuse(Cause::malformed, "the right answer \"{}\" is not a number", answer);
    }
    return refuse(Cause::malformed,
                  "the comma in \"{}\" could mark thousands or decimals. Leave it out, "
                  "or write a decimal point",
                  answer);
  }
  return {};
}

Result<> Number::check(const Response& response) const {
  if (const auto checked = Typed::check(response); !checked) return checked;
  if (typed_value(response.typed, response.thousands)) return {};
  if (!unit.empty() && typed_value(split_unit(response.typed).number, response.thousands))
    return {};
  return refuse(Cause::not_a_number, "Type only a number, such as 12, 0.5 or 3/4.");
}

std::optional<double> Number::value_of(const Response& response) const {
  const std::optional<double> bare = typed_value(response.typed, response.thousands);
  if (bare || unit.empty()) return bare;
  const Measure measure = split_unit(response.typed);
  if (!same_unit(unit, measure.unit)) return std::nullopt;
  return typed_value(measure.number, response.thousands);
}

bool Number::is_right(const Response& response) const {
  const std::optional<double> given = value_of(response);
  const double margin = tolerance.empty() ? 0 : key_value(tolerance).value_or(0);
  return given && std::ranges::any_of(correct, [&](const std::string& answer) {
           const std::optional<double> key = key_value(answer);
           return key && is_near(*given, *key, margin);
         });
}

void Number::write(Question& question) const {
  if (!tolerance.empty()) question.tolerance = tolerance;
  if (!unit.empty()) question.unit = unit;
}

}  // namespace qi::quiz
