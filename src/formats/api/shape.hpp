#pragma once

#include <array>
#include <boost/pfr/core.hpp>
#include <span>
#include <string>
#include <typeinfo>
#include <vector>

#include "core/phrase.hpp"
#include "formats/json/naming.hpp"
#include "formats/json/shapes.hpp"

namespace qi::formats {

// A type's JSON form, as formats/json/json.hpp gives it. `shape<Type>` is a constant, so the
// generator can describe any type without templates of its own.
struct Shape {
  enum class Kind {
    boolean,
    integer,
    number,
    text,
    phrase,
    any,
    id,
    choice,
    optional,
    list,
    variant,
    record
  };

  Kind kind = Kind::record;
  const std::type_info* type = nullptr;
  std::span<const Shape* const> parts;  // Its fields, its alternatives or the one that it holds.
  const std::vector<std::string>& (*names)() = nullptr;  // Of its fields, or a choice's values.
};

template <class Type>
constexpr Shape shape_of();

template <class Type>
inline constexpr Shape shape = shape_of<Type>();

namespace detail {

template <class... Parts>
inline constexpr std::array<const Shape*, sizeof...(Parts)> shapes{&shape<Parts>...};

template <class... Held>
constexpr std::span<const Shape* const> alternatives(std::type_identity<std::variant<Held...>>) {
  return shapes<Held...>;
}

template <class Struct, std::size_t... position>
constexpr std::span<const Shape* const> fields(std::index_sequence<position...>) {
  return shapes<boost::pfr::tuple_element_t<position, Struct>...>;
}

}  // namespace detail

template <class Type>
constexpr Shape shape_of() {
  using enum Shape::Kind;
  const std::type_info* type = &typeid(Type);
  if constexpr (std::same_as<Type, bool>) {
    return {boolean, type};
  } else if constexpr (std::is_integral_v<Type> || Duration<Type>) {
    return {integer, type};
  } else if constexpr (std::is_floating_point_v<Type>) {
    return {number, type};
  } else if constexpr (std::same_as<Type, std::string>) {
    return {text, type};
  } else if constexpr (std::same_as<Type, Phrase>) {
    return {phrase, type};
  } else if constexpr (std::same_as<Type, AnyJson>) {
    return {any, type};
  } else if constexpr (NamedEnum<Type>) {
    return {choice, type, {}, &enumerator_names<Type>};
  } else if constexpr (std::is_enum_v<Type>) {
    return {id, type};
  } else if constexpr (Optional<Type>) {
    return {optional, type, detail::shapes<typename Type::value_type>};
  } else if constexpr (List<Type>) {
    return {list, type, detail::shapes<typename Type::value_type>};
  } else if constexpr (Variant<Type>) {
    return {variant, type, detail::alternatives(std::type_identity<Type>{})};
  } else {
    return {record, type,
            detail::fields<Type>(std::make_index_sequence<boost::pfr::tuple_size_v<Type>>{}),
            &field_names<Type>};
  }
}

}  // namespace qi::formats
