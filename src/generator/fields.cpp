#include "generator/fields.hpp"

#include <boost/core/demangle.hpp>
#include <ranges>

namespace qi::generator {

std::string name_of(const Shape& shape) {
  const std::string full = boost::core::demangle(shape.type->name());
  return full.substr(full.rfind(':') + 1);
}

std::vector<Field> fields_of(const Shape& record) {
  std::vector<Field> fields;
  for (const auto [name, part] : std::views::zip(record.names(), record.parts)) {
    const bool required = part->kind != Shape::Kind::optional;
    const Shape* held = required ? part : part->parts.front();
    const bool is_phrase = held->kind == Shape::Kind::phrase;
    if (is_phrase) fields.push_back({name, &formats::shape<std::string>, required});
    fields.push_back({is_phrase ? name + "Phrase" : name, held, required});
  }
  return fields;
}

std::vector<std::string> parts_of(std::string_view pattern) {
  std::vector<std::string> parts;
  for (const auto segment : std::views::split(pattern, '/')) {
    const std::string_view text(segment);
    if (text.starts_with('{')) parts.emplace_back(text.substr(1, text.size() - 2));
  }
  return parts;
}

}  // namespace qi::generator
