#pragma once

#include <boost/pfr/core.hpp>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include "core/refusal.hpp"
#include "formats/naming.hpp"
#include "formats/shapes.hpp"

// The JSON form of any plain struct, taken from its definition. An empty optional is left out, and
// a variant's alternative is named by a "type" field.
namespace qi::formats {

using Json = nlohmann::json;

// Refuses text that is not JSON or is nested far too deeply, saying where.
Result<Json> parse_json(std::string_view text);

// The same for a file that someone saved, which may have a byte order mark or comments.
Result<Json> parse_json_file(std::string_view bytes);

// Bytes that are not UTF-8 become U+FFFD.
std::string print_json(const Json& json);

template <class Value>
Json encode(const Value& value) {
  if constexpr (std::is_arithmetic_v<Value> || std::same_as<Value, std::string>) {
    return value;
  } else if constexpr (Duration<Value>) {
    return value.count();
  } else if constexpr (NamedEnum<Value>) {
    return name_of(value);
  } else if constexpr (std::is_enum_v<Value>) {
    return std::to_underlying(value);
  } else if constexpr (List<Value>) {
    Json list = Json::array();
    for (const auto& item : value) list.push_back(encode(item));
    return list;
  } else if constexpr (Variant<Value>) {
    return std::visit(
        []<class Held>(const Held& held) {
          Json object = encode(held);
          object["type"] = tag_of<Held>();
          return object;
        },
        value);
  } else {
    Json object = Json::object();
    boost::pfr::for_each_field(value, [&]<class Field>(const Field& field, std::size_t position) {
      const std::string& name = field_names<Value>()[position];
      if constexpr (!Optional<Field>) {
        object[name] = encode(field);
      } else if (field) {
        object[name] = encode(*field);
      }
    });
    return object;
  }
}

namespace detail {

// Thrown inside `read`, and caught by `decode`.
struct Misshapen : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Throws, saying what the named part should have been, unless it is.
void require(bool is_so, std::string_view part, std::string_view should_be);

// The position of a name among those allowed.
std::size_t position_of(const Json& json, std::string_view part,
                        const std::vector<std::string>& names);

// An object's field, or null.
const Json& field_of(const Json& object, const std::string& name);

template <class Value>
Value read(const Json& json, std::string_view part);

template <class Number>
Number read_integer(const Json& json, std::string_view part) {
  require(json.is_number_integer(), part, "a whole number");
  require(json.is_number_unsigned() ? std::in_range<Number>(json.get<std::uint64_t>())
                                    : std::in_range<Number>(json.get<std::int64_t>()),
          part, "a smaller number");
  return json.get<Number>();
}

template <class... Held>
std::variant<Held...> read_variant(const Json& json, std::string_view part,
                                   std::type_identity<std::variant<Held...>>) {
  static const std::vector<std::string> tags{tag_of<Held>()...};
  require(json.is_object(), part, "an object");
  const std::size_t held = position_of(field_of(json, "type"), "type", tags);
  return boost::mp11::mp_with_index<sizeof...(Held)>(held, [&](auto position) {
    using Variant = std::variant<Held...>;
    return Variant(read<std::variant_alternative_t<position, Variant>>(json, part));
  });
}

template <class Value>
Value read(const Json& json, std::string_view part) {
  if constexpr (std::same_as<Value, bool>) {
    require(json.is_boolean(), part, "true or false");
    return json.get<bool>();
  } else if constexpr (std::is_integral_v<Value>) {
    return read_integer<Value>(json, part);
  } else if constexpr (std::is_floating_point_v<Value>) {
    require(json.is_number(), part, "a number");
    return json.get<Value>();
  } else if constexpr (std::same_as<Value, std::string>) {
    require(json.is_string(), part, "text");
    return json.get<std::string>();
  } else if constexpr (Duration<Value>) {
    return Value(read_integer<typename Value::rep>(json, part));
  } else if constexpr (NamedEnum<Value>) {
    return static_cast<Value>(position_of(json, part, enumerator_names<Value>()));
  } else if constexpr (std::is_enum_v<Value>) {
    return static_cast<Value>(read_integer<int>(json, part));
  } else if constexpr (Optional<Value>) {
    return json.is_null() ? Value{} : Value{read<typename Value::value_type>(json, part)};
  } else if constexpr (List<Value>) {
    require(json.is_array(), part, "a list");
    Value list;
    for (const Json& item : json) list.push_back(read<typename Value::value_type>(item, part));
    return list;
  } else if constexpr (Variant<Value>) {
    return read_variant(json, part, std::type_identity<Value>{});
  } else {
    require(json.is_object(), part, "an object");
    Value value{};
    boost::pfr::for_each_field(value, [&]<class Field>(Field& field, std::size_t position) {
      const std::string& name = field_names<Value>()[position];
      field = read<Field>(field_of(json, name), name);
    });
    return value;
  }
}

}  // namespace detail

// Refuses JSON of another shape, naming the field. Fields that the type lacks are ignored.
template <class Value>
Result<Value> decode(const Json& json) {
  try {
    return detail::read<Value>(json, "");
  } catch (const detail::Misshapen& fault) {
    return refuse(Cause::malformed, fault.what());
  }
}

template <class Value>
Result<Value> from_text(std::string_view text) {
  return parse_json(text).and_then(decode<Value>);
}

template <class Value>
std::string to_text(const Value& value) {
  return print_json(encode(value));
}

}  // namespace qi::formats
