#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/json/bare.hpp"
#include "formats/json/json.hpp"

// Reads JSON that a person typed, in which "Choice A", "choice_a" and "choiceA" are one name and a
// number may stand for its text.
namespace qi::formats {

// An object's field, or null. `name` is bare.
const Json& loose_field(const Json& object, std::string_view name);

// Trimmed text, or a number or boolean as text. Null is empty; a list or object is not text.
std::optional<std::string> loose_text(const Json& json);

// A list of such texts. One text alone is a list of one.
std::optional<std::vector<std::string>> loose_texts(const Json& json);

template <NamedEnum Enum>
std::optional<Enum> loose_enum(const Json& json) {
  const std::string wanted = bare(loose_text(json).value_or(""));
  const std::vector<std::string>& names = enumerator_names<Enum>();
  for (std::size_t position = 0; position < names.size(); ++position) {
    if (bare(names[position]) == wanted) return static_cast<Enum>(position);
  }
  return std::nullopt;
}

}  // namespace qi::formats
