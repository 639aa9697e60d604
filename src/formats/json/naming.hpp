#pragma once

#include <boost/core/type_name.hpp>
#include <boost/describe/enumerators.hpp>
#include <boost/mp11/algorithm.hpp>
#include <boost/pfr/core_name.hpp>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// How C++ names are spelt in JSON: the field `max_health` is "maxHealth", the enumerator
// `time_rush` is "time-rush" and the alternative `TurnBegan` is {"type": "turn-began"}.
namespace qi::formats {

std::string spell_field(std::string_view name);
std::string spell_enumerator(std::string_view name);
std::string spell_tag(std::string_view type_name);

template <class Enum>
concept NamedEnum = boost::describe::has_describe_enumerators<Enum>::value;

template <class Type>
std::string bare_name() {
  const std::string full = boost::core::type_name<Type>();
  return full.substr(full.rfind(':') + 1);
}

template <class Type>
const std::string& tag_of() {
  static const std::string tag = spell_tag(bare_name<Type>());
  return tag;
}

template <class Struct>
const std::vector<std::string>& field_names() {
  static const auto names = [] {
    std::vector<std::string> spelt;
    if constexpr (!std::is_empty_v<Struct>) {
      for (const auto name : boost::pfr::names_as_array<Struct>()) {
        spelt.push_back(spell_field(name));
      }
    }
    return spelt;
  }();
  return names;
}

// In the order of their values, which count from 0.
template <NamedEnum Enum>
const std::vector<std::string>& enumerator_names() {
  static const auto names = [] {
    std::vector<std::string> spelt;
    boost::mp11::mp_for_each<boost::describe::describe_enumerators<Enum>>(
        [&](auto enumerator) { spelt.push_back(spell_enumerator(enumerator.name)); });
    return spelt;
  }();
  return names;
}

template <NamedEnum Enum>
const std::string& name_of(Enum value) {
  return enumerator_names<Enum>()[static_cast<std::size_t>(value)];
}

}  // namespace qi::formats
