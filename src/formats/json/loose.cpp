#include "formats/json/loose.hpp"

#include "core/text.hpp"

namespace qi::formats {

const Json& loose_field(const Json& object, std::string_view name) {
  static const Json null;
  if (!object.is_object()) return null;
  for (const auto& [key, value] : object.get_ref<const Json::object_t&>()) {
    if (bare(key) == name) return value;
  }
  return null;
}

std::optional<std::string> loose_text(const Json& json) {
  if (json.is_structured()) return std::nullopt;
  if (json.is_null()) return "";
  if (json.is_boolean()) return json.get<bool>() ? "True" : "False";
  return json.is_string() ? trimmed(json.get_ref<const std::string&>()) : json.dump();
}

std::optional<std::vector<std::string>> loose_texts(const Json& json) {
  if (json.is_object()) return std::nullopt;
  std::vector<std::string> texts;
  for (const Json& item : json) {
    std::optional<std::string> text = loose_text(item);
    if (!text) return std::nullopt;
    texts.push_back(std::move(*text));
  }
  return texts;
}

}  // namespace qi::formats
