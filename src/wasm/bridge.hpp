#pragma once

#include <algorithm>
#include <boost/pfr/core.hpp>
#include <string>

#include "formats/json/naming.hpp"
#include "formats/json/shapes.hpp"

// Carries plain values between C++ and the page, in the shape that they have in JSON. The page
// keeps a stack of its own values, and these imports work on the top one, so the WebAssembly needs
// no parser. web/src/ui/engine.ts is the other half.
namespace qi::wasm {

#define QI_IMPORT(name) [[clang::import_module("page"), clang::import_name(#name)]]

QI_IMPORT(enter_field) void enter_field(const char* name, std::size_t size);
QI_IMPORT(enter_item) void enter_item(std::size_t position);
QI_IMPORT(leave) void leave();
QI_IMPORT(is_absent) bool is_absent();
QI_IMPORT(as_number) double as_number();
QI_IMPORT(item_count) std::size_t item_count();
// Returns the size of the whole text, however little of it fits.
QI_IMPORT(copy_text) std::size_t copy_text(char* to, std::size_t room);

QI_IMPORT(push_number) void push_number(double value);
QI_IMPORT(push_truth) void push_truth(bool value);
QI_IMPORT(push_text) void push_text(const char* text, std::size_t size);
QI_IMPORT(push_absent) void push_absent();
QI_IMPORT(push_list) void push_list();
QI_IMPORT(push_object) void push_object();
QI_IMPORT(pop_into_list) void pop_into_list();
QI_IMPORT(pop_into_field) void pop_into_field(const char* name, std::size_t size);

template <class Value>
Value read() {
  Value value{};
  if constexpr (std::same_as<Value, std::string>) {
    value.resize(copy_text(nullptr, 0));
    copy_text(value.data(), value.size());
  } else if constexpr (formats::NamedEnum<Value>) {
    const std::vector<std::string>& names = formats::enumerator_names<Value>();
    value = static_cast<Value>(std::ranges::find(names, read<std::string>()) - names.begin());
  } else if constexpr (std::is_enum_v<Value>) {
    value = static_cast<Value>(read<int>());
  } else if constexpr (std::is_arithmetic_v<Value>) {
    value = static_cast<Value>(as_number());
  } else if constexpr (formats::Optional<Value>) {
    if (!is_absent()) value = read<typename Value::value_type>();
  } else if constexpr (formats::List<Value>) {
    for (std::size_t position = 0, count = item_count(); position < count; ++position) {
      enter_item(position);
      value.push_back(read<typename Value::value_type>());
      leave();
    }
  } else {
    boost::pfr::for_each_field(value, [&]<class Field>(Field& field, std::size_t position) {
      const std::string& name = formats::field_names<Value>()[position];
      enter_field(name.data(), name.size());
      field = read<Field>();
      leave();
    });
  }
  return value;
}

template <class Value>
void write(const Value& value) {
  if constexpr (std::same_as<Value, bool>) {
    push_truth(value);
  } else if constexpr (std::same_as<Value, std::string>) {
    push_text(value.data(), value.size());
  } else if constexpr (formats::NamedEnum<Value>) {
    write(formats::name_of(value));
  } else if constexpr (std::is_enum_v<Value> || std::is_arithmetic_v<Value>) {
    push_number(static_cast<double>(value));
  } else if constexpr (formats::Optional<Value>) {
    value ? write(*value) : push_absent();
  } else if constexpr (formats::List<Value>) {
    push_list();
    for (const auto& item : value) {
      write(item);
      pop_into_list();
    }
  } else {
    push_object();
    boost::pfr::for_each_field(value, [&](const auto& field, std::size_t position) {
      const std::string& name = formats::field_names<Value>()[position];
      write(field);
      pop_into_field(name.data(), name.size());
    });
  }
}

// Calls a function of one parameter or none with the page's value, and leaves it the result.
template <class Returned, class... Taken>
void call(Returned (*function)(Taken...)) {
  if constexpr (std::is_void_v<Returned>) {
    function(read<std::remove_cvref_t<Taken>>()...);
    push_absent();
  } else {
    write(function(read<std::remove_cvref_t<Taken>>()...));
  }
}

}  // namespace qi::wasm

// Lets the page call the function by its name.
#define QI_EXPORT(function)                                             \
  extern "C" [[clang::export_name(#function)]] void call_##function() { \
    qi::wasm::call(function);                                           \
  }
