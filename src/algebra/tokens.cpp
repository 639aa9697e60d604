#include "algebra/tokens.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/text.hpp"

namespace qi::algebra {
namespace {

using Spelling = std::pair<std::string_view, std::string_view>;

constexpr std::size_t most_bytes = 600;

// Where two begin alike, the longer is first.
constexpr auto spellings = std::to_array<Spelling>({{"**", "^"},
                                                    {"×", "*"},
                                                    {"·", "*"},
                                                    {"⋅", "*"},
                                                    {"∙", "*"},
                                                    {"÷", "/"},
                                                    {":", "/"},
                                                    {"⁄", "/"},
                                                    {"−", "-"},
                                                    {"–", "-"},
                                                    {"—", "-"},
                                                    {"[", "("},
                                                    {"{", "("},
                                                    {"]", ")"},
                                                    {"}", ")"},
                                                    {"√", " sqrt "},
                                                    {"∛", " cbrt "},
                                                    {"½", " 1/2 "},
                                                    {"¼", " 1/4 "},
                                                    {"¾", " 3/4 "},
                                                    {"⅓", " 1/3 "},
                                                    {"⅔", " 2/3 "},
                                                    {"٫", "."},
                                                    {"\u00A0", " "},
                                                    {"\u202F", " "},
                                                    {"\u200E", ""},
                                                    {"\u200F", ""},
                                                    {"\t", " "},
                                                    {"\n", " "},
                                                    {"$", ""},
                                                    {"\\(", ""},
                                                    {"\\)", ""},
                                                    {"\\,", " "},
                                                    {"\\left", ""},
                                                    {"\\right", ""},
                                                    {"\\cdot", "*"},
                                                    {"\\times", "*"},
                                                    {"\\div", "/"},
                                                    {"\\theta", "θ"},
                                                    {"\\alpha", "α"},
                                                    {"\\beta", "β"},
                                                    {"\\dfrac", "\\frac"},
                                                    {"\\sqrt[3]", " cbrt "}});

constexpr auto superscripts = std::to_array<Spelling>({{"⁰", "0"},
                                                       {"¹", "1"},
                                                       {"²", "2"},
                                                       {"³", "3"},
                                                       {"⁴", "4"},
                                                       {"⁵", "5"},
                                                       {"⁶", "6"},
                                                       {"⁷", "7"},
                                                       {"⁸", "8"},
                                                       {"⁹", "9"},
                                                       {"⁻", "-"},
                                                       {"ⁿ", "n"}});

constexpr auto functions = std::to_array<std::string_view>(
    {"sqrt", "cbrt", "abs", "sin", "cos", "tan", "exp", "log", "ln"});

// Takes the first spelling that the text begins with, and adds what it stands for.
bool respell(std::string_view& rest, const auto& table, std::string& to) {
  const auto found =
      std::ranges::find_if(table, [&](const Spelling& one) { return rest.starts_with(one.first); });
  if (found == table.end()) return false;
  rest.remove_prefix(found->first.size());
  to += found->second;
  return true;
}

unsigned byte_at(std::string_view text, std::size_t at) {
  return at < text.size() ? static_cast<unsigned char>(text[at]) : 0U;
}

// Arabic and Persian digits, and the wide forms of East Asian keyboards.
bool respell_as_ascii(std::string_view& rest, std::string& to) {
  const unsigned two = byte_at(rest, 0) << 8U | byte_at(rest, 1);
  const unsigned last = byte_at(rest, 2) & 0x3FU;
  if ((two >= 0xD9A0 && two <= 0xD9A9) || (two >= 0xDBB0 && two <= 0xDBB9)) {
    to += static_cast<char>('0' + (two & 0xFU));
    rest.remove_prefix(2);
    return true;
  }
  if (rest.size() < 3 || (two != 0xEFBC && two != 0xEFBD)) return false;
  to += static_cast<char>((two == 0xEFBC ? 0x20 : 0x60) + last);
  rest.remove_prefix(3);
  return true;
}

std::string plain(std::string_view rest) {
  std::string text;
  while (!rest.empty()) {
    std::string power;
    while (respell(rest, superscripts, power)) {
    }
    if (!power.empty()) {
      text += "^(" + power + ")";
    } else if (!respell(rest, spellings, text) && !respell_as_ascii(rest, text)) {
      text += rest.front();
      rest.remove_prefix(1);
    }
  }
  return text;
}

// The bytes in the Latin, Greek or Arabic letter that the text begins with, or 0.
std::size_t letter_size(std::string_view rest) {
  const unsigned lower = byte_at(rest, 0) | 0x20U;
  if (lower >= 'a' && lower <= 'z') return 1;
  const unsigned two = byte_at(rest, 0) << 8U | byte_at(rest, 1);
  if ((two & 0xC0U) != 0x80) return 0;
  return (two >= 0xCE91 && two <= 0xCF89) || (two >= 0xD8A7 && two <= 0xD98A) ? 2 : 0;
}

// A keyboard may give the first letter a capital.
bool take_word(std::string_view& rest, std::string_view word) {
  const std::string_view from = rest.substr(rest.starts_with('\\') ? 1 : 0);
  const auto is_same = [](char typed, char wanted) { return (typed | 0x20) == wanted; };
  if (!std::ranges::equal(from.substr(0, word.size()), word, is_same)) return false;
  rest = from.substr(word.size());
  return true;
}

Read<Token> take_number(std::string_view& rest) {
  std::string number(rest.substr(0, rest.find_first_not_of("0123456789.,")));
  rest.remove_prefix(number.size());
  const std::size_t mark = number.find_first_of(".,");
  if (mark == nowhere) return Token{Token::Is::number, number};
  if (number.find_first_of(".,", mark + 1) != nowhere || mark + 1 == number.size()) {
    return std::unexpected(Snag::unknown_sign);
  }
  if (number[mark] == ',' && number.size() - mark == 4 && mark > 0 && number.front() != '0') {
    return std::unexpected(Snag::unclear_comma);
  }
  number[mark] = '.';
  return Token{Token::Is::number, mark == 0 ? "0" + number : number};
}

Read<Token> take_token(std::string_view& rest) {
  if (rest.find_first_of("0123456789.,") == 0) return take_number(rest);
  for (const std::string_view name : functions) {
    if (take_word(rest, name)) return Token{Token::Is::function, std::string(name)};
  }
  if (take_word(rest, "pi")) return Token{Token::Is::letter, "π"};
  if (rest.starts_with('\\') && take_word(rest, "frac")) return Token{Token::Is::sign, "f"};
  const std::size_t size = letter_size(rest);
  if (size == 0 && rest.find_first_of("+-*/^()|=") != 0) return std::unexpected(Snag::unknown_sign);
  Token token{size == 0 ? Token::Is::sign : Token::Is::letter,
              std::string(rest.substr(0, std::max(size, 1UZ)))};
  rest.remove_prefix(token.text.size());
  return token;
}

}  // namespace

Read<std::vector<Token>> tokens_of(std::string_view text) {
  if (text.size() > most_bytes) return std::unexpected(Snag::too_long);
  const std::string signs = plain(text);
  // A tablet turns two spaces into a full stop.
  std::string_view rest = std::string_view(signs).substr(0, signs.find_last_not_of(". ") + 1);
  std::vector<Token> tokens;
  while (!rest.empty()) {
    rest.remove_prefix(rest.find_first_not_of(' '));
    Read<Token> token = take_token(rest);
    if (!token) return std::unexpected(token.error());
    tokens.push_back(std::move(*token));
  }
  tokens.emplace_back();
  return tokens;
}

}  // namespace qi::algebra
