#include <algorithm>

#include "quiz/expression.hpp"
#include "quiz/kind.hpp"

namespace qi::quiz {

Result<> Algebra::check() const {
  for (const std::string& key : correct) {
    if (!check_expression(key)) {
      return refuse(Cause::malformed, "the right answer \"{}\" cannot be read as algebra", key);
    }
    if (!same_expression(key, key)) {
      return refuse(Cause::malformed, "the right answer \"{}\" has no value", key);
    }
  }
  return {};
}

Result<> Algebra::check(const Response& response) {
  return Typed::check(response).and_then([&] { return check_expression(response.typed); });
}

bool Algebra::has_form(const std::string& typed, const std::string& key) const {
  if (!form) return true;
  return form == AlgebraForm::expanded ? is_expanded(typed) : is_factored(typed, key);
}

bool Algebra::is_right(const Response& response) const {
  return std::ranges::any_of(correct, [&](const std::string& key) {
    return same_expression(key, response.typed) && has_form(response.typed, key);
  });
}

void Algebra::write(Question& question) const {
  question.form = form;
}

}  // namespace qi::quiz
