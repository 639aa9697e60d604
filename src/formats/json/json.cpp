#include "formats/json/json.hpp"

#include <unicode/ucnv.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <format>

#include "core/unicode.hpp"

namespace qi::formats {
namespace {

constexpr int deepest = 32;
constexpr std::size_t most_values = 4'000'000;

Result<Json> parse(std::string_view text, bool allow_comments) {
  // A parser with a callback takes time that grows with the square of a list's length, so depth and
  // size are measured in a pass of their own.
  struct Gauge : nlohmann::detail::json_sax_acceptor<Json> {
    int depth = 0;
    std::size_t values = 0;
    bool null() { return ++values <= most_values; }
    bool boolean(bool) { return null(); }
    bool number_integer(Json::number_integer_t) { return null(); }
    bool number_unsigned(Json::number_unsigned_t) { return null(); }
    bool number_float(double, const std::string&) { return null(); }
    bool string(std::string&) { return null(); }
    bool start_object(std::size_t) { return ++depth <= deepest && null(); }
    bool start_array(std::size_t) { return ++depth <= deepest && null(); }
    bool end_object() { return --depth >= 0; }
    bool end_array() { return --depth >= 0; }
  } gauge;
  if (text.size() > most_values ||
      std::ranges::count(text, '[') + std::ranges::count(text, '{') > deepest) {
    Json::sax_parse(text, &gauge, Json::input_format_t::json, true, allow_comments);
  }
  if (gauge.depth > deepest) {
    return refuse(Cause::too_large, "The JSON is nested over {} deep.", deepest);
  }
  if (gauge.values > most_values) {
    return refuse(Cause::too_large, "The JSON has over {} values.", most_values);
  }
  try {
    return Json::parse(text, nullptr, true, allow_comments);
  } catch (const Json::exception& error) {
    const std::string_view what = error.what();
    if (what.contains("ill-formed UTF-8")) {
      return refuse(Cause::malformed,
                    "The text is not UTF-8. Save the file again with the encoding UTF-8.");
    }
    if (what.contains("line 1, column 1:")) {
      return refuse(Cause::malformed, "That is not valid JSON: it must begin with { or [.");
    }
    // The parser says "... at line 2, column 9: ..." and then speaks to programmers.
    int line = 0;
    int column = 0;
    const char* place = std::strstr(error.what(), " at line");
    const bool is_placed =
        place != nullptr && std::sscanf(place, " at line %d, column %d", &line, &column) == 2;
    return refuse(Cause::malformed,
                  "That is not valid JSON{}. Look there for a missing or extra comma, "
                  "bracket or straight quotation mark (\").",
                  is_placed ? say(" at line {}, column {}", line, column) : Phrase{});
  }
}

// A part with no key is just its text.
Json json_of(const Phrase& phrase) {
  if (!phrase.has_key()) return phrase.text();
  Json parts = Json::array();
  for (const Phrase& part : phrase.parts()) parts.push_back(json_of(part));
  return {{"key", phrase.text()}, {"parts", std::move(parts)}};
}

Phrase phrase_in(const Json& json, const std::string& name) {
  if (!json.is_object()) return verbatim(detail::read<std::string>(json, name));
  std::vector<Phrase> parts;
  for (const Json& part : detail::field_of(json, "parts")) parts.push_back(phrase_in(part, name));
  return {detail::read<std::string>(detail::field_of(json, "key"), name), std::move(parts)};
}

// Whether it is UTF-8 that needs no escape.
bool is_plain(std::string_view text) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  for (std::size_t at = 0; at < text.size();) {
    UChar32 point = 0;
    U8_NEXT(bytes, at, text.size(), point);
    if (point < ' ' || point == '"' || point == '\\') return false;
  }
  return true;
}

template <class Number>
void append(std::string& text, Number value) {
  std::array<char, 32> digits{};
  text.append(digits.data(),
              std::to_chars(digits.data(), std::to_address(digits.end()), value).ptr);
}

}  // namespace

Result<Json> parse_json(std::string_view text) {
  return parse(text, false);
}

Result<Json> parse_json_file(std::string_view bytes) {
  UErrorCode status = U_ZERO_ERROR;
  int mark = 0;
  const char* encoding =
      ucnv_detectUnicodeSignature(bytes.data(), static_cast<int>(bytes.size()), &mark, &status);
  if (encoding == nullptr) return parse(bytes, true);
  return parse(unicode::to_utf8(bytes.substr(mark), encoding), true);
}

std::string print_json(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

namespace detail {

void write_string(std::string& text, const std::string& value) {
  if (is_plain(value)) {
    ((text += '"') += value) += '"';
  } else {
    text += print_json(value);
  }
}

void write_number(std::string& text, std::int64_t value) {
  append(text, value);
}

void write_number(std::string& text, std::uint64_t value) {
  append(text, value);
}

void write_number(std::string& text, double value) {
  std::isfinite(value) ? append(text, value) : void(text += "null");
}

void write_field(std::string& text, const std::string& label, const Phrase& phrase) {
  write(text += label, phrase.english());
  text.append(label, 0, label.size() - 2).append("Phrase\":");
  text.append(print_json(json_of(phrase.has_key() ? phrase : say("{}", phrase)))) += ',';
}

Phrase read_phrase(const Json& object, const std::string& name) {
  const std::string keyed = name + "Phrase";
  return phrase_in(field_of(object, object.contains(keyed) ? keyed : name), name);
}

void reject(std::string_view part, const Phrase& should_be) {
  throw Misshapen(part.empty() ? say("The JSON must be {}.", should_be)
                               : say("\"{}\" must be {}.", part, should_be));
}

void require(bool is_so, std::string_view part, Saying should_be) {
  if (!is_so) reject(part, should_be);
}

std::size_t position_of(const Json& json, std::string_view part,
                        const std::vector<std::string>& names) {
  const auto* name = json.get_ptr<const std::string*>();
  const auto found = name == nullptr ? names.end() : std::ranges::find(names, *name);
  if (found == names.end()) reject(part, say("one of {}", std::format("{:n:}", names)));
  return static_cast<std::size_t>(found - names.begin());
}

const Json& field_of(const Json& object, const std::string& name) {
  static const Json null;
  const auto found = object.find(name);
  return found == object.end() ? null : *found;
}

}  // namespace detail
}  // namespace qi::formats
