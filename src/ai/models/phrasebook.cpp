#include "ai/models/phrasebook.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace qi::ai {
namespace {

std::string stem_of(const std::string& word) {
  std::string stem = without_accents(word);
  // Arabic joins "the" and "and the" to the word.
  for (const std::string_view article : {"وال", "ال"}) {
    if (stem.starts_with(article) && stem.size() > article.size() + 2)
      return stem.substr(article.size());
  }
  if (stem.size() > 3 && stem.ends_with('s') && !stem.ends_with("ss")) stem.pop_back();
  // So "volcanoes" meets "volcano", and "ecuaciones" meets "ecuación".
  if (stem.size() > 4 && stem.ends_with('e')) stem.pop_back();
  return stem;
}

}  // namespace

bool is_number(const std::string& word) {
  return word.find_first_not_of("0123456789") == nowhere;
}

Texts plain_words(std::string_view text) {
  std::string plain = folded(text);
  std::ranges::replace(plain, '\'', ' ');
  return words(plain);
}

Stems Phrasebook::stems(std::string_view text) const {
  return stems(plain_words(text));
}

Stems Phrasebook::stems(const Texts& texts) const {
  Stems found;
  for (const std::string& word : texts) {
    if (!std::ranges::contains(small_words, word)) found.insert(stem_of(word));
  }
  return found;
}

Texts Phrasebook::without_school_year(std::string_view subject) const {
  Texts kept;
  bool is_year = false;
  for (const std::string& word : plain_words(subject)) {
    const bool is_its_number = is_year && is_number(word);
    is_year = std::ranges::contains(class_words, word);
    if (!is_year && !is_its_number) kept.push_back(word);
  }
  return kept;
}

bool Phrasebook::mentions(std::string_view text, const Texts& any) const {
  const Stems said = stems(text);
  return std::ranges::find_first_of(said, stems(any)) != said.end();
}

int Phrasebook::likeness(std::string_view text) const {
  return static_cast<int>(std::ranges::count_if(plain_words(text), [&](const std::string& word) {
    return std::ranges::contains(small_words, word) || (tag == "ar" && word.starts_with("ال"));
  }));
}

}  // namespace qi::ai
