#include "formats/json/naming.hpp"

#include <algorithm>

namespace qi::formats {
namespace {

constexpr int case_gap = 'a' - 'A';

bool is_capital(char letter) {
  return letter >= 'A' && letter <= 'Z';
}

}  // namespace

std::string spell_field(std::string_view name) {
  std::string spelt;
  bool starts_word = false;
  for (const char letter : name) {
    if (letter != '_') spelt += starts_word ? static_cast<char>(letter - case_gap) : letter;
    starts_word = letter == '_';
  }
  return spelt;
}

// Enumerators in capitals are spelt as they stand.
std::string spell_enumerator(std::string_view name) {
  std::string spelt(name);
  if (!is_capital(name.front())) std::ranges::replace(spelt, '_', '-');
  return spelt;
}

std::string spell_tag(std::string_view type_name) {
  std::string spelt;
  for (const char letter : type_name) {
    if (is_capital(letter) && !spelt.empty()) spelt += '-';
    spelt += is_capital(letter) ? static_cast<char>(letter + case_gap) : letter;
  }
  return spelt;
}

}  // namespace qi::formats
