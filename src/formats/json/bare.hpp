#pragma once

#include <string>
#include <string_view>

namespace qi::formats {

// A name without its case, spaces, hyphens, slashes or underscores.
inline std::string bare(std::string_view name) {
  std::string plain;
  for (const char letter : name) {
    if (std::string_view(" _-/").contains(letter)) continue;
    plain += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  }
  return plain;
}

}  // namespace qi::formats
