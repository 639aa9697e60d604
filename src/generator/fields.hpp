#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/api/shape.hpp"

// The program behind `./run generate`. It writes what the pages and the docs need to know of the
// C++ types, so that nobody copies them by hand.
namespace qi::generator {

using formats::Shape;

// A struct's or an enum's name, without its namespace.
std::string name_of(const Shape& shape);

struct Field {
  std::string name;
  const Shape* shape = nullptr;
  bool required = true;
};

// A struct's fields as they are in JSON, where a phrase is two.
std::vector<Field> fields_of(const Shape& record);

// The names that stand in braces in a route's pattern.
std::vector<std::string> parts_of(std::string_view pattern);

}  // namespace qi::generator
