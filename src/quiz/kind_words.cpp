#include <algorithm>

#include "core/text.hpp"
#include "quiz/kind.hpp"
#include "quiz/typed.hpp"

namespace qi::quiz {

Result<> Typed::check() {
  return {};
}

Result<> Typed::check(const Response& response) {
  if (!response.picked.empty() || response.typed.empty()) {
    return refuse(Cause::illegal_move, "Type an answer to this question.");
  }
  if (length(response.typed) > longest_choice) {
    return refuse(Cause::too_large, "An answer can be {} characters at most.", longest_choice);
  }
  return {};
}

bool Words::is_right(const Response& response) const {
  return std::ranges::any_of(
      correct, [&](const std::string& key) { return says_the_same(key, response, *this); });
}

void Words::write(Question& question) const {
  if (ignore_accents) question.ignore_accents = true;
  if (match_case) question.match_case = true;
}

Result<> Dictation::check() const {
  if (sound.empty()) return refuse(Cause::malformed, "it has no sound to listen to");
  return {};
}

void Dictation::write(Question& question) const {
  Words::write(question);
  if (!sound.empty()) question.sound = sound;
}

}  // namespace qi::quiz
