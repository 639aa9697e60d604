#include "sets/pdf/font.hpp"

#include <unicode/uchar.h>

#include <algorithm>
#include <charconv>

#include "core/unicode.hpp"
#include "sets/reading/scan.hpp"

namespace qi::sets::pdf {
namespace {

using enum Object::Type;
constexpr unsigned last_code = 0xffff;
constexpr std::size_t entry_cost = 64;

unsigned code_of(std::string_view bytes) {
  unsigned code = 0;
  for (const unsigned char byte : bytes.substr(0, 2)) code = code << 8U | byte;
  return code;
}

// A ligature or a joined Arabic letter is its plain letters.
Letters plain(const unicode::Text& text) {
  const bool is_shaped =
      std::ranges::any_of(text, [](char16_t unit) { return unit >= 0xfb00 && unit <= 0xfefc; });
  return unicode::points_of(is_shaped ? unicode::normalized(text, unorm2_getNFKCInstance) : text);
}

unicode::Text units_of(std::string_view bytes) {
  unicode::Text text;
  for (std::size_t at = 0; at < std::min<std::size_t>(bytes.size(), 16); at += 2)
    text += static_cast<char16_t>(code_of(bytes.substr(at)));
  return text;
}

// "eacute" is "e" and its accent.
Letters accented(const std::string& glyph) {
  static const std::map<std::string, char16_t> accents{
      {"grave", 0x300},       {"acute", 0x301}, {"circumflex", 0x302}, {"tilde", 0x303},
      {"macron", 0x304},      {"breve", 0x306}, {"dotaccent", 0x307},  {"dieresis", 0x308},
      {"ring", 0x30a},        {"caron", 0x30c}, {"cedilla", 0x327},    {"ogonek", 0x328},
      {"hungarumlaut", 0x30b}};
  const auto found = accents.find(glyph.substr(1));
  if (found == accents.end()) return U"\ufffd";
  const unicode::Text pair{static_cast<char16_t>(glyph[0]), found->second};
  return unicode::points_of(unicode::normalized(pair, unorm2_getNFCInstance));
}

Letters named_glyph(const std::string& glyph) {
  static const auto known = [] {
    const Texts names = pieces_of(
        "space exclam quotedbl numbersign dollar percent ampersand quotesingle parenleft "
        "parenright asterisk plus comma hyphen period slash zero one two three four five six seven "
        "eight nine colon semicolon less equal greater question at bracketleft backslash "
        "bracketright asciicircum underscore braceleft bar braceright quoteleft quoteright "
        "quotedblleft quotedblright endash emdash bullet ellipsis minus multiply divide degree "
        "plusminus lessequal greaterequal germandbls ae oe oslash questiondown exclamdown "
        "guillemotleft guillemotright sterling Euro dotlessi pi alpha beta theta periodcentered "
        "asteriskmath radical infinity arrowright lslash check square",
        " ");
    constexpr LettersView signs =
        U" !\"#$%&'()*+,-./0123456789:;<=>?@[\\]^_{|}‘’“”–—•…−×÷°±≤≥ßæœø¿¡«»£€ıπαβθ·*√∞→ł✓□";
    return std::map<std::string, char32_t>(std::from_range, std::views::zip(names, signs));
  }();
  if (const auto found = known.find(glyph); found != known.end()) return {found->second};
  if (glyph.size() < 2 || glyph.find_first_not_of("fil_") == std::string::npos)
    return letters_of(replaced(glyph.substr(0, 5), "_", ""));
  unsigned code = 0;
  if (glyph.starts_with("uni") && glyph.size() == 7)
    std::from_chars(&glyph[3], std::to_address(glyph.end()), code, 16);
  return code != 0 ? plain({static_cast<char16_t>(code)}) : accented(glyph);
}

}  // namespace

Font::Font(File& file, const Object& font)
    : name_(lower(file.get(font, "BaseFont").text.substr(0, 100))) {
  file.spend(256 * entry_cost);
  const Object& wide = file.get(font, "DescendantFonts");
  const Object& drawn = wide.items.empty() ? font : file.resolved(wide.items[0]);
  const Object& about = file.get(drawn, "FontDescriptor");
  const std::string names = name_ + lower(file.get(about, "FontName").text.substr(0, 100));
  const auto is_named = [&](std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(parts, [&](std::string_view part) { return names.contains(part); });
  };
  if (is_named({"bold", "black", "cmbx", "sfbx"}) || file.get(about, "FontWeight").number >= 600)
    marks |= mark::bold;
  if (is_named({"italic", "oblique"})) marks |= mark::italic;
  if (wide.items.empty()) {
    read_encoding(file, font);
    unsigned code = std::clamp(file.get(font, "FirstChar").whole(), 0, 255);
    for (const Object& each : file.get(font, "Widths").items | std::views::take(256))
      widths_[code++] = file.resolved(each).number;
    if (name_.contains("courier")) usual_width_ = 600;
  } else {
    code_size = 2;
    const std::string& encoding = file.get(font, "Encoding").text;
    is_unicode_ = encoding.starts_with("Uni");
    usual_width_ = file.get(drawn, "DW").is(number) ? file.get(drawn, "DW").number : 1000;
    read_wide_widths(file, file.get(drawn, "W"));
  }
  if (const Object& matrix = file.get(font, "FontMatrix"); !matrix.items.empty()) {
    scale_ = matrix.items[0].number;
    if (!widths_.empty())
      height = std::max(1.0, std::ranges::max(std::views::values(widths_)) * scale_ / 1.1);
  }
  read_map(file, file.get(font, "ToUnicode"));
}

void Font::read_encoding(const File& file, const Object& font) {
  const Object& encoding = file.get(font, "Encoding");
  const bool is_mac =
      (encoding.text + file.get(encoding, "BaseEncoding").text).contains("MacRoman");
  std::string bytes;
  for (int code = ' '; code < 256; ++code) bytes += static_cast<char>(code);
  unsigned code = ' ';
  for (const char32_t letter :
       letters_of(unicode::to_utf8(bytes, is_mac ? "macintosh" : "windows-1252"))) {
    letters_[code] = {name_ == "symbol" ? from_symbol_font(code) : letter};
    ++code;
  }
  for (const Object& each : file.get(encoding, "Differences").items | std::views::take(512)) {
    if (each.is(number)) code = each.whole();
    if (each.is(name)) letters_[code++] = named_glyph(each.text.substr(0, 40));
  }
}

void Font::read_range(File& file, const Object& low, const Object& high, const Object& to) {
  const unsigned first = code_of(low.text);
  unicode::Text text = units_of(to.text);
  for (unsigned code = first; code <= code_of(high.text); ++code) {
    file.spend(entry_cost);
    if (code - first < to.items.size()) text = units_of(to.items[code - first].text);
    if (text.empty()) return;
    letters_[code] = plain(text);
    ++text.back();
  }
}

void Font::read_map(File& file, const Object& map) {
  const std::string data = file.data_of(map);
  Scanner scanner(data);
  std::vector<Object> given;
  std::size_t wanted = 0;
  for (Object token = scanner.next(); !token.is(none); token = scanner.next()) {
    if (token.is(word)) {
      wanted = token.text == "beginbfchar" ? 2 : token.text == "beginbfrange" ? 3 : 0;
      given.clear();
    } else if (wanted > 0) {
      given.push_back(std::move(token));
      if (given.size() < wanted) continue;
      read_range(file, given.front(), given[wanted - 2], given.back());
      given.clear();
    }
  }
}

// Each is a code and a list of widths, or two codes and one width.
void Font::read_wide_widths(File& file, const Object& list) {
  const std::vector<Object>& items = list.items;
  for (std::size_t at = 0; at + 1 < items.size(); at += 2) {
    unsigned code = std::max(items[at].whole(), 0);
    const Object& second = file.resolved(items[at + 1]);
    file.spend((second.items.size() + 1) * entry_cost);
    for (const Object& each : second.items) widths_[code++] = each.number;
    if (second.is(array) || at + 2 == items.size()) continue;
    for (; code <= std::min<unsigned>(second.whole(), last_code); ++code) {
      file.spend(entry_cost);
      widths_[code] = items[at + 2].number;
    }
    ++at;
  }
}

Letters Font::letters(unsigned code) const {
  const auto found = letters_.find(code);
  if (found == letters_.end()) return {is_unicode_ ? static_cast<char32_t>(code) : U'\ufffd'};
  const char32_t first = found->second.empty() ? 0 : found->second[0];
  const bool is_private = first >= 0xf020 && first <= 0xf0ff;
  if (name_.contains("dings") && first != U' ' && (is_private || first < 0x100))
    return {(first & 0xffU) == 0xfc ? U'✓' : (first & 0xffU) == 0xfe ? U'☑' : U'•'};
  return is_private ? Letters{from_symbol_font(first - 0xf000)} : found->second;
}

double Font::width(unsigned code) const {
  const auto found = widths_.find(code);
  return scale_ * (found == widths_.end() ? usual_width_ : found->second);
}

}  // namespace qi::sets::pdf
