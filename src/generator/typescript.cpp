#include "generator/typescript.hpp"

#include <filesystem>
#include <format>
#include <stdexcept>
#include <utility>

namespace qi::generator {

std::string TypeScript::add(const Shape& shape) {
  if (const auto known = names_.find(&shape); known != names_.end()) {
    if (homes_.contains(&shape)) imports_[homes_.at(&shape)].insert(known->second);
    return known->second;
  }
  using enum Shape::Kind;
  switch (shape.kind) {
    case boolean:
      return "boolean";
    case integer:
    case number:
      return "number";
    case text:
      return "string";
    case any:
      return "unknown";
    case phrase:
      text_ += "\nexport interface Phrase {\n  key: string;\n  parts: (string | Phrase)[];\n}\n";
      return claim_name(shape);
    case id:
    case choice:
      return declare_enum(shape);
    case optional:
      throw std::logic_error("Only a field can be optional.");
    case list:
      return add(*shape.parts.front()) + "[]";
    case variant:
      throw std::logic_error("A variant was used before add_union named it. It can hold a " +
                             name_of(*shape.parts.front()));
    case record:
      return declare_struct(shape, false);
  }
  std::unreachable();
}

void TypeScript::add_union(const Shape& variant, const std::string& name) {
  std::string text = std::format("export type {} =", name);
  for (const Shape* alternative : variant.parts)
    text += "\n  | " + declare_struct(*alternative, true);
  names_[&variant] = name;
  text_ += "\n" + text + ";\n";
}

std::string TypeScript::finish_module(const std::string& path) {
  std::string head = "// Written by ./run generate, from the C++. Do not edit.\n";
  for (const auto& [from, names] : std::exchange(imports_, {})) {
    const std::string way = std::filesystem::path(from)
                                .lexically_relative(std::filesystem::path(path).parent_path())
                                .generic_string();
    head += std::format("import type {{ {:n:} }} from \"{}{}.ts\";\n", names,
                        way.starts_with('.') ? "" : "./", way);
  }
  for (const auto& [shape, name] : names_) homes_.try_emplace(shape, path);
  taken_.clear();
  return head + std::exchange(text_, {});
}

std::string TypeScript::claim_name(const Shape& shape) {
  std::string name = name_of(shape);
  if (!taken_.insert(name).second) throw std::logic_error("Two types are called " + name);
  names_[&shape] = name;
  return name;
}

std::string TypeScript::declare_enum(const Shape& shape) {
  const std::string name = claim_name(shape);
  text_ += std::format("\nexport type {} =", name);
  if (shape.kind == Shape::Kind::choice) {
    for (const std::string& value : shape.names()) text_ += std::format("\n  | \"{}\"", value);
  } else {
    text_ += " number";
  }
  text_ += ";\n";
  return name;
}

std::string TypeScript::declare_struct(const Shape& shape, bool tagged) {
  std::string fields =
      tagged ? std::format("  type: \"{}\";\n", formats::spell_tag(name_of(shape))) : "";
  for (const Field& field : fields_of(shape))
    fields +=
        std::format("  {}{}: {};\n", field.name, field.required ? "" : "?", add(*field.shape));
  const std::string name = claim_name(shape);
  text_ += std::format("\nexport interface {} {{\n{}}}\n", name, fields);
  return name;
}

}  // namespace qi::generator
