#include <algorithm>

#include "sets/pdf/objects.hpp"
#include "sets/reading/limits.hpp"
#include "sets/reading/scan.hpp"

namespace qi::sets::pdf {
namespace {

using enum Object::Type;
constexpr std::string_view blanks{" \t\r\n\f\0", 6};
constexpr std::string_view word_ends{" \t\r\n\f\0()<>[]{}/%", 16};
constexpr int deepest = 32;

int hex_value(char digit) {
  const std::size_t at = std::string_view("0123456789abcdef0123456789ABCDEF").find(digit);
  return at == std::string_view::npos ? -1 : static_cast<int>(at % 16);
}

std::string name_of(std::string_view written) {
  std::string text;
  for (std::size_t at = 0; at < written.size(); ++at) {
    const bool is_code = written[at] == '#' && at + 2 < written.size();
    text += is_code
                ? static_cast<char>(16 * hex_value(written[at + 1]) + hex_value(written[at + 2]))
                : written[at];
    at += is_code ? 2 : 0;
  }
  return text;
}

// What a backslash stands before.
void take_escape(std::string_view& rest, std::string& text) {
  unsigned code = 0;
  std::size_t digits = 0;
  for (;
       digits < std::min<std::size_t>(3, rest.size()) && rest[digits] >= '0' && rest[digits] <= '7';
       ++digits)
    code = 8 * code + (rest[digits] - '0');
  if (digits > 0) {
    text += static_cast<char>(code);
    return rest.remove_prefix(digits);
  }
  if (rest.starts_with('\r') || rest.starts_with('\n')) return void(take_line(rest));
  const std::size_t known = std::string_view("nrtbf").find(rest[0]);
  text += known == std::string_view::npos ? rest[0] : std::string_view("\n\r\t\b\f")[known];
  rest.remove_prefix(1);
}

}  // namespace

int Object::whole() const {
  return static_cast<int>(std::clamp(number, -1e9, 1e9));
}

const Object& Object::entry(std::string_view wanted) const {
  static const Object nothing;
  constexpr std::size_t most_entries = 5000;
  for (std::size_t at = 0; is(dictionary) && at + 1 < std::min(items.size(), 2 * most_entries);
       at += 2) {
    if (items[at].text == wanted) return items[at + 1];
  }
  return nothing;
}

void Scanner::skip_blanks() {
  while (true) {
    rest.remove_prefix(std::min(rest.find_first_not_of(blanks), rest.size()));
    if (!rest.starts_with('%')) return;
    take_line(rest);
  }
}

std::string_view Scanner::take_word() {
  const std::string_view taken = rest.substr(0, rest.find_first_of(word_ends));
  rest.remove_prefix(taken.size());
  return taken;
}

Object Scanner::take_string() {
  Object object{string};
  for (int open = 1; !rest.empty();) {
    const char letter = rest[0];
    rest.remove_prefix(1);
    if (letter == '\\' && !rest.empty()) {
      take_escape(rest, object.text);
      continue;
    }
    open += letter == '(' ? 1 : letter == ')' ? -1 : 0;
    if (open == 0) break;
    object.text += letter;
  }
  return object;
}

Object Scanner::take_hex() {
  Object object{string};
  const std::string_view digits = rest.substr(0, rest.find('>'));
  rest.remove_prefix(std::min(digits.size() + 1, rest.size()));
  bool is_high = true;
  for (const char digit : digits) {
    const int value = hex_value(digit);
    if (value < 0) continue;
    if (is_high) object.text += '\0';
    object.text.back() = static_cast<char>(object.text.back() + (is_high ? 16 * value : value));
    is_high = !is_high;
  }
  return object;
}

Object Scanner::take_items(Object::Type type, std::string_view close, int depth) {
  keep_within(depth, deepest, say("levels of nesting"));
  Object object{type};
  std::vector<Object>& items = object.items;
  for (skip_blanks(); !rest.empty() && !rest.starts_with(close); skip_blanks()) {
    Object item = next(depth + 1);
    if (item.is(word) && item.text == "endobj") return object;
    if (item.is(word) && item.text == "R" && items.size() > 1) {
      items.pop_back();
      items.back().type = reference;
    } else {
      items.push_back(std::move(item));
    }
    keep_within(++parts_, 5 * most_parts, say("parts"));
  }
  rest.remove_prefix(std::min(close.size(), rest.size()));
  return object;
}

Object Scanner::next(int depth) {
  if (depth == 0) parts_ = 0;
  skip_blanks();
  if (rest.empty()) return {};
  if (!word_ends.contains(rest[0])) {
    const std::string_view text = take_word();
    const bool is_numeric = std::string_view("+-.0123456789").contains(text[0]);
    const auto value = is_numeric ? number_in(text.substr(text[0] == '+' ? 1 : 0)) : std::nullopt;
    return value ? Object{number, std::clamp(*value, -1e9, 1e9)}
                 : Object{word, 0, std::string(text)};
  }
  const char first = rest[0];
  const bool is_dictionary = rest.starts_with("<<");
  rest.remove_prefix(is_dictionary ? 2 : 1);
  if (is_dictionary) return take_items(dictionary, ">>", depth);
  if (first == '[') return take_items(array, "]", depth);
  if (first == '(') return take_string();
  if (first == '<') return take_hex();
  return first == '/' ? Object{name, 0, name_of(take_word())} : Object{word, 0, {first}};
}

}  // namespace qi::sets::pdf
