#pragma once

#include <boost/mp11/list.hpp>
#include <chrono>
#include <optional>
#include <ranges>
#include <string>
#include <variant>

// The shapes of type that have a JSON form besides numbers, text, enums and plain structs.
namespace qi::formats {

// JSON that has been written already.
struct AnyJson {
  std::string text;
};

template <class Type>
concept Optional = std::same_as<Type, std::optional<typename Type::value_type>>;

template <class Type>
concept Variant = std::same_as<Type, boost::mp11::mp_rename<Type, std::variant>>;

template <class Type>
concept Duration = std::same_as<Type, std::chrono::milliseconds>;

template <class Type>
concept List = std::ranges::range<Type> && !std::same_as<Type, std::string>;

}  // namespace qi::formats
