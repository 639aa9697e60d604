#pragma once

#include <boost/pfr/core.hpp>
#include <filesystem>
#include <format>
#include <map>
#include <set>
#include <stdexcept>
#include <string>
#include <typeindex>
#include <utility>

#include "formats/json/naming.hpp"
#include "formats/json/shapes.hpp"

namespace qi::test {

// Writes TypeScript declarations for C++ types, in the JSON form that formats/json/json.hpp gives
// them.
class TypeScript {
 public:
  // A variant is only an alias, so it has to be given its name before anything refers to it.
  template <formats::Variant Variant>
  void add_union(const std::string& name) {
    std::string text = std::format("export type {} =", name);
    boost::mp11::mp_for_each<Variant>([&]<class Alternative>(const Alternative&) {
      text += "\n  | " + declare_struct<Alternative>(true);
    });
    names_[typeid(Variant)] = name;
    text_ += "\n" + text + ";\n";
  }

  // Returns how the type is referred to, declaring it first if it is new.
  template <class Type>
  std::string add() {
    if (const auto known = names_.find(typeid(Type)); known != names_.end()) {
      if (homes_.contains(known->first)) imports_[homes_.at(known->first)].insert(known->second);
      return known->second;
    }
    if constexpr (std::same_as<Type, bool>) {
      return "boolean";
    } else if constexpr (std::is_arithmetic_v<Type> || formats::Duration<Type>) {
      return "number";
    } else if constexpr (std::same_as<Type, std::string>) {
      return "string";
    } else if constexpr (std::same_as<Type, Phrase>) {
      text_ += "\nexport interface Phrase {\n  key: string;\n  parts: (string | Phrase)[];\n}\n";
      return claim_name<Phrase>();
    } else if constexpr (std::is_enum_v<Type>) {
      return declare_enum<Type>();
    } else if constexpr (formats::List<Type>) {
      return add<typename Type::value_type>() + "[]";
    } else if constexpr (formats::Variant<Type>) {
      throw std::logic_error("A variant was used before add_union named it.");
    } else {
      return declare_struct<Type>(false);
    }
  }

  [[nodiscard]] const std::string& text() const { return text_; }

  // Returns all that has been declared as one module, and begins the next. That imports what it
  // needs of this one. `path` is from web/src, without the extension.
  std::string finish_module(const std::string& path) {
    std::string head =
        "// Generated from the C++ types by tests/formats/protocol_test.cpp. Do not edit.\n";
    for (const auto& [from, names] : std::exchange(imports_, {})) {
      const std::string way = std::filesystem::path(from)
                                  .lexically_relative(std::filesystem::path(path).parent_path())
                                  .generic_string();
      head += std::format("import type {{ {:n:} }} from \"{}{}.ts\";\n", names,
                          way.starts_with('.') ? "" : "./", way);
    }
    for (const auto& [type, name] : names_) homes_.try_emplace(type, path);
    taken_.clear();
    return head + std::exchange(text_, {});
  }

 private:
  template <class Type>
  std::string claim_name() {
    std::string name = formats::bare_name<Type>();
    if (!taken_.insert(name).second) throw std::logic_error("Two types are called " + name);
    names_[typeid(Type)] = name;
    return name;
  }

  template <class Enum>
  std::string declare_enum() {
    const std::string name = claim_name<Enum>();
    text_ += std::format("\nexport type {} =", name);
    if constexpr (formats::NamedEnum<Enum>) {
      for (const auto& value : formats::enumerator_names<Enum>()) {
        text_ += std::format("\n  | \"{}\"", value);
      }
    } else {
      text_ += " number";
    }
    text_ += ";\n";
    return name;
  }

  template <class Struct>
  std::string declare_struct(bool tagged) {
    std::string fields = tagged ? std::format("  type: \"{}\";\n", formats::tag_of<Struct>()) : "";
    const Struct example{};
    boost::pfr::for_each_field(example, [&]<class Field>(const Field&, std::size_t position) {
      const std::string& name = formats::field_names<Struct>()[position];
      if constexpr (std::same_as<Field, Phrase> || std::same_as<Field, std::optional<Phrase>>) {
        fields += std::format("  {0}{1}: string;\n  {0}Phrase{1}: {2};\n", name,
                              formats::Optional<Field> ? "?" : "", add<Phrase>());
      } else if constexpr (formats::Optional<Field>) {
        fields += std::format("  {}?: {};\n", name, add<typename Field::value_type>());
      } else {
        fields += std::format("  {}: {};\n", name, add<Field>());
      }
    });
    const std::string name = claim_name<Struct>();
    text_ += std::format("\nexport interface {} {{\n{}}}\n", name, fields);
    return name;
  }

  std::map<std::type_index, std::string> names_;
  std::map<std::type_index, std::string> homes_;          // The finished modules' types.
  std::map<std::string, std::set<std::string>> imports_;  // By module.
  std::set<std::string> taken_;
  std::string text_;
};

}  // namespace qi::test
