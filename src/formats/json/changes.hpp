#pragma once

#include <algorithm>
#include <bit>
#include <boost/container_hash/hash.hpp>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "formats/json/json.hpp"
#include "formats/json/outline.hpp"

// What has changed in a struct, as JSON. An object has only the fields that changed, with null for
// one that is gone. A list is given in full, but an object that it had before is given as its old
// position.
namespace qi::formats {

namespace detail {

template <class Type>
concept Record = std::is_aggregate_v<Type> && !List<Type>;

template <class Type>
concept ObjectList = List<Type> && (Record<std::ranges::range_value_t<Type>> ||
                                    Variant<std::ranges::range_value_t<Type>>);

inline void mix(std::uint64_t& hash, std::uint64_t value) {
  hash = (std::rotl(hash, 23) ^ value) * 0x9E3779B97F4A7C15U;
}

template <class Value>
void digest(std::uint64_t& hash, const Value& value) {
  if constexpr (std::same_as<Value, std::string> || std::is_floating_point_v<Value>) {
    mix(hash, boost::hash<Value>{}(value));
  } else if constexpr (Duration<Value>) {
    mix(hash, value.count());
  } else if constexpr (Optional<Value>) {
    mix(hash, value.has_value());
    if (value) digest(hash, *value);
  } else if constexpr (List<Value>) {
    mix(hash, value.size());
    for (const auto& item : value) digest<std::ranges::range_value_t<Value>>(hash, item);
  } else if constexpr (Variant<Value>) {
    mix(hash, value.index());
    std::visit([&](const auto& held) { digest(hash, held); }, value);
  } else if constexpr (Record<Value>) {
    boost::pfr::for_each_field(value, [&](const auto& field) { digest(hash, field); });
  } else {
    mix(hash, static_cast<std::uint64_t>(value));
  }
}

// Ends the print that was begun at `at`.
inline std::uint64_t seal(Outline& outline, std::size_t at, std::uint64_t hash) {
  mix(hash, hash >> 32U);
  outline[at] = {(hash >> 20U) | 1U, outline.size() - at};
  return hash;
}

template <class Value>
std::uint64_t trace(Outline& outline, const Value& value) {
  static_assert(!Variant<Value>, "One alternative's fields would be merged into another's.");
  if constexpr (Optional<Value>) {
    if (value) return trace(outline, *value);
    outline.emplace_back();
    return 0;
  } else {
    const std::size_t at = outline.size();
    outline.emplace_back();
    std::uint64_t hash = 1;
    if constexpr (Record<Value>) {
      boost::pfr::for_each_field(value,
                                 [&](const auto& field) { mix(hash, trace(outline, field)); });
    } else if constexpr (ObjectList<Value>) {
      for (const auto& item : value) {
        std::uint64_t own = 1;
        digest(own, item);
        outline.emplace_back();
        mix(hash, seal(outline, outline.size() - 1, own));
      }
    } else {
      digest(hash, value);
    }
    return seal(outline, at, hash);
  }
}

template <class Items>
void write_items(std::string& text, const Items& items, std::span<const Print> had,
                 const Print* now) {
  text += '[';
  for (const auto& item : items) {
    const std::uint64_t hash = (now++)->hash;
    const auto same = std::ranges::find_if(had, [&](Print each) { return each.hash == hash; });
    same == had.end() ? write(text, item) : write(text, same - had.begin());
  }
  close(text, ']');
  text += ',';
}

template <class Value>
void write_changes(std::string& text, const Value& value, const Print* was, const Print* now) {
  if constexpr (Optional<Value>) {
    if (!value) return void(text += "null,");
    was->hash == 0 ? write(text, *value) : write_changes(text, *value, was, now);
  } else if constexpr (Record<Value>) {
    const std::vector<std::string>& labels = field_labels<Value>();
    text += '{';
    ++was;
    ++now;
    boost::pfr::for_each_field(value, [&](const auto& field, std::size_t position) {
      if (was->hash != now->hash) write_changes(text += labels[position], field, was, now);
      was += was->size;
      now += now->size;
    });
    close(text, '}');
    text += ',';
  } else if constexpr (ObjectList<Value>) {
    write_items(text, value, {was + 1, was + was->size}, now + 1);
  } else {
    write(text, value);
  }
}

}  // namespace detail

template <class Struct>
Outline outline_of(const Struct& value, std::size_t expected_size = 0) {
  Outline outline;
  outline.reserve(expected_size);
  detail::trace(outline, value);
  return outline;
}

// `now` is the value's outline, and `was` an earlier one's.
template <class Struct>
AnyJson changes_in(const Struct& value, const Outline& was, const Outline& now) {
  AnyJson changes;
  changes.text.reserve(1000);
  detail::write_changes(changes.text, value, was.data(), now.data());
  changes.text.pop_back();
  return changes;
}

}  // namespace qi::formats
