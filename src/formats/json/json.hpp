#pragma once

#include <boost/pfr/core.hpp>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <utility>

#include "core/refusal.hpp"
#include "formats/json/naming.hpp"
#include "formats/json/shapes.hpp"

// The JSON form of any plain struct, taken from its definition. An empty optional is left out, and
// a variant's alternative is named by a "type" field. A phrase is two fields: `why` has its
// English, and `whyPhrase` its key and parts.
namespace qi::formats {

using Json = nlohmann::json;

// Refuses text that is not JSON or is nested far too deeply, saying where.
Result<Json> parse_json(std::string_view text);

// The same for a file that someone saved, which may have a byte order mark or comments.
Result<Json> parse_json_file(std::string_view bytes);

// Bytes that are not UTF-8 become U+FFFD.
std::string print_json(const Json& json);

namespace detail {

void write_string(std::string& text, const std::string& value);
void write_number(std::string& text, std::int64_t value);
void write_number(std::string& text, std::uint64_t value);
void write_number(std::string& text, double value);

// `label` is the field's, as below.
void write_field(std::string& text, const std::string& label, const Phrase& phrase);

// Each field's name as it is written, in quotation marks and with its colon.
template <class Struct>
const std::vector<std::string>& field_labels() {
  static const auto labels = [] {
    std::vector<std::string> names = field_names<Struct>();
    for (std::string& name : names) name = '"' + name + "\":";
    return names;
  }();
  return labels;
}

// Every value is followed by a comma, which the end of a list or an object takes back.
inline void close(std::string& text, char bracket) {
  if (text.back() == ',') text.pop_back();
  text += bracket;
}

template <class Value>
void write(std::string& text, const Value& value);

template <class Value>
void write_field(std::string& text, const std::string& label, const Value& value) {
  write(text += label, value);
}

template <class Struct>
void write_fields(std::string& text, const Struct& value) {
  const std::vector<std::string>& labels = field_labels<Struct>();
  boost::pfr::for_each_field(value, [&]<class Field>(const Field& field, std::size_t position) {
    if constexpr (!Optional<Field>) {
      write_field(text, labels[position], field);
    } else if (field) {
      write_field(text, labels[position], *field);
    }
  });
  close(text, '}');
}

// This runs for every answer, so it goes straight to text and builds no tree.
template <class Value>
void write(std::string& text, const Value& value) {
  if constexpr (std::same_as<Value, bool>) {
    text += value ? std::string_view("true") : "false";
  } else if constexpr (std::is_floating_point_v<Value>) {
    write_number(text, double{value});
  } else if constexpr (std::is_unsigned_v<Value>) {
    write_number(text, std::uint64_t{value});
  } else if constexpr (std::same_as<Value, std::string>) {
    write_string(text, value);
  } else if constexpr (std::same_as<Value, AnyJson>) {
    text += value.text;
  } else if constexpr (Duration<Value>) {
    write_number(text, std::int64_t{value.count()});
  } else if constexpr (NamedEnum<Value>) {
    write_string(text, name_of(value));
  } else if constexpr (std::is_enum_v<Value> || std::is_integral_v<Value>) {
    write_number(text, static_cast<std::int64_t>(value));
  } else if constexpr (List<Value>) {
    text += '[';
    // The type is named because libc++ gives a stand-in for each item of a vector<bool>.
    for (const auto& item : value) write<std::ranges::range_value_t<Value>>(text, item);
    close(text, ']');
  } else if constexpr (Variant<Value>) {
    std::visit(
        [&]<class Held>(const Held& held) {
          write(text += R"({"type":)", tag_of<Held>());
          write_fields(text, held);
        },
        value);
  } else {
    write_fields(text += '{', value);
  }
  text += ',';
}

// Thrown inside `read`, and caught by `decode`.
struct Misshapen : PhrasedError {
  using PhrasedError::PhrasedError;
};

// Throws, saying what the named part should have been.
[[noreturn]] void reject(std::string_view part, const Phrase& should_be);

// The same, unless it is so.
void require(bool is_so, std::string_view part, Saying should_be);

// The position of a name among those allowed.
std::size_t position_of(const Json& json, std::string_view part,
                        const std::vector<std::string>& names);

// An object's field, or null.
const Json& field_of(const Json& object, const std::string& name);

Phrase read_phrase(const Json& object, const std::string& name);

template <class Value>
Value read(const Json& json, std::string_view part);

template <class Number>
Number read_integer(const Json& json, std::string_view part) {
  require(json.is_number_integer(), part, say("a whole number"));
  require(json.is_number_unsigned() ? std::in_range<Number>(json.get<std::uint64_t>())
                                    : std::in_range<Number>(json.get<std::int64_t>()),
          part, say("a smaller number"));
  return json.get<Number>();
}

template <class... Held>
std::variant<Held...> read_variant(const Json& json, std::string_view part,
                                   std::type_identity<std::variant<Held...>>) {
  static const std::vector<std::string> tags{tag_of<Held>()...};
  require(json.is_object(), part, say("an object"));
  const std::size_t held = position_of(field_of(json, "type"), "type", tags);
  return boost::mp11::mp_with_index<sizeof...(Held)>(held, [&](auto position) {
    using Variant = std::variant<Held...>;
    return Variant(read<std::variant_alternative_t<position, Variant>>(json, part));
  });
}

template <class Value>
Value read(const Json& json, std::string_view part) {
  if constexpr (std::same_as<Value, bool>) {
    require(json.is_boolean(), part, say("true or false"));
    return json.get<bool>();
  } else if constexpr (std::is_integral_v<Value>) {
    return read_integer<Value>(json, part);
  } else if constexpr (std::is_floating_point_v<Value>) {
    require(json.is_number(), part, say("a number"));
    return json.get<Value>();
  } else if constexpr (std::same_as<Value, std::string>) {
    require(json.is_string(), part, say("text"));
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
    require(json.is_array(), part, say("a list"));
    Value list;
    for (const Json& item : json) list.push_back(read<typename Value::value_type>(item, part));
    return list;
  } else if constexpr (Variant<Value>) {
    return read_variant(json, part, std::type_identity<Value>{});
  } else {
    require(json.is_object(), part, say("an object"));
    Value value{};
    boost::pfr::for_each_field(value, [&]<class Field>(Field& field, std::size_t position) {
      const std::string& name = field_names<Value>()[position];
      if constexpr (std::same_as<Field, Phrase> || std::same_as<Field, std::optional<Phrase>>) {
        if (!Optional<Field> || !field_of(json, name).is_null()) field = read_phrase(json, name);
      } else {
        field = read<Field>(field_of(json, name), name);
      }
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
    return refuse(Cause::malformed, fault.phrase);
  }
}

template <class Value>
Result<Value> from_text(std::string_view text) {
  return parse_json(text).and_then(decode<Value>);
}

template <class Value>
std::string to_text(const Value& value, std::size_t expected_size = 256) {
  std::string text;
  text.reserve(expected_size);
  detail::write(text, value);
  text.pop_back();
  return text;
}

template <class Value>
Json encode(const Value& value) {
  return Json::parse(to_text(value));
}

}  // namespace qi::formats
