#include "sets/export/moodle_text.hpp"

#include <algorithm>
#include <format>

#include "quiz/number.hpp"
#include "sets/reading/html.hpp"

namespace qi::sets {

std::string moodle_number(std::string_view number) {
  return plain_number(quiz::key_value(number.empty() ? "0" : number).value());
}

std::string moodle_words(const std::string& answer) {
  return replaced(answer, "*", "\\*");
}

std::string weight_of(const quiz::Picked& kind, const std::string& choice) {
  return std::ranges::contains(kind.correct, choice) ? "100" : "0";
}

std::string weight_of(const quiz::Multi& kind, const std::string& choice) {
  if (!std::ranges::contains(kind.correct, choice)) return "-100";
  return std::format("{:.7g}", 100 / static_cast<double>(kind.correct.size()));
}

std::vector<std::pair<std::string, std::string>> pairs_of(const quiz::Matching& kind) {
  std::vector<std::pair<std::string, std::string>> pairs;
  for (const auto [prompt, answer] : std::views::zip(kind.prompts, kind.correct))
    pairs.emplace_back(prompt, answer);
  for (const std::string& choice : kind.choices) {
    if (!std::ranges::contains(kind.correct, choice)) pairs.emplace_back("", choice);
  }
  return pairs;
}

const std::string* picture_of(const quiz::Question& question, const Export& set) {
  return question.picture ? set.media(question.picture->id) : nullptr;
}

const std::string* picture_of(const quiz::Picked& kind, const std::string& choice,
                              const Export& set) {
  if (kind.pictures.empty()) return nullptr;
  return set.media(kind.pictures[std::ranges::find(kind.choices, choice) - kind.choices.begin()]);
}

std::string image_tag(const std::string& source, const std::string& alt) {
  return std::format(R"(<img src="{}" alt="{}">)", source, escaped(alt));
}

}  // namespace qi::sets
