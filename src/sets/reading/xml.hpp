#pragma once

#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/phrase.hpp"

namespace qi::sets {

// Names are without their namespaces. Whatever is missing reads as empty.
struct Element {
  std::string name;
  std::vector<std::pair<std::string, std::string>> attributes;
  std::string text;
  std::vector<Element> children;
  std::string parent;
  int line = 0;
  std::size_t offset = 0;  // How much of its parent's text stands before it.

  [[nodiscard]] std::string attribute(std::string_view wanted) const;
  [[nodiscard]] const Element& child(std::string_view wanted) const;
  // Those of a name at any depth, in order, but not inside one another.
  [[nodiscard]] std::vector<const Element*> all(std::string_view wanted) const;
  [[nodiscard]] const Element& first(std::string_view wanted) const;
  // Hands over its text and its children, in the order in which they are written.
  void in_order(const std::function<void(std::string_view)>& take_text,
                const std::function<void(const Element&)>& take_child) const;
};

// Hands over each element of the given names, whole, and returns the name of the root. Only one is
// in memory at a time. Entities that the file defines are not read. `source` names it in a refusal.
// `enter` is told the name and attributes of each element that lies outside those.
std::string each_element(std::string_view xml, const Phrase& source,
                         std::initializer_list<std::string_view> names,
                         const std::function<void(const Element&)>& take,
                         const std::function<void(const Element&)>& enter = {});

}  // namespace qi::sets
