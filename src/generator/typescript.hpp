#pragma once

#include <map>
#include <set>
#include <string>

#include "generator/fields.hpp"

namespace qi::generator {

// Writes TypeScript declarations for C++ types, in their JSON form.
class TypeScript {
 public:
  // Returns how the type is referred to, declaring it first if it is new.
  std::string add(const Shape& shape);
  template <class Type>
  std::string add() {
    return add(formats::shape<Type>);
  }

  // A variant is only an alias, so it has to be given its name before anything refers to it.
  void add_union(const Shape& variant, const std::string& name);
  template <formats::Variant Variant>
  void add_union(const std::string& name) {
    add_union(formats::shape<Variant>, name);
  }

  [[nodiscard]] const std::string& declared_name(const Shape& shape) const {
    return names_.at(&shape);
  }

  void add_text(const std::string& text) { text_ += text; }
  [[nodiscard]] const std::string& text() const { return text_; }

  // Returns all that has been declared as one module, and begins the next. That imports what it
  // needs of this one. `path` is from web/src, without the extension.
  std::string finish_module(const std::string& path);

 private:
  std::string claim_name(const Shape& shape);
  std::string declare_enum(const Shape& shape);
  std::string declare_struct(const Shape& shape, bool tagged);

  std::map<const Shape*, std::string> names_;
  std::map<const Shape*, std::string> homes_;             // The finished modules' types.
  std::map<std::string, std::set<std::string>> imports_;  // By module.
  std::set<std::string> taken_;
  std::string text_;
};

}  // namespace qi::generator
