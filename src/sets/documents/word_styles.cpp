#include "sets/documents/word_styles.hpp"

#include <algorithm>
#include <charconv>

#include "sets/reading/limits.hpp"
#include "sets/reading/scan.hpp"

namespace qi::sets {
namespace {

constexpr std::size_t most_styles = 50'000;

// Real styles are small, and each is read again for every run that has it.
constexpr std::size_t largest_style = 4000;

std::size_t size_of(const Element& element) {
  std::size_t size = 20;
  for (const auto& [name, value] : element.attributes) size += name.size() + value.size();
  for (const Element& child : element.children) size += size_of(child);
  return size;
}

std::string value_of(const Element& parent, std::string_view name) {
  return parent.child(name).attribute("val");
}

int count_in(const std::string& text, int usual, int most) {
  return static_cast<int>(std::clamp<double>(number_in(text).value_or(usual), 0, most));
}

Colour colour_of(const std::string& hex) {
  unsigned value = 0;
  if (hex.size() == 6) std::from_chars(hex.data(), std::to_address(hex.end()), value, 16);
  const auto part = [&](unsigned shift) { return ((value >> shift) & 0xffU) / 255.0; };
  return {part(16), part(8), part(0)};
}

Marks restyled(Marks marks, const Element& settings) {
  const auto set = [&](Marks which, Marks to) { marks = (marks & ~unsigned{which}) | to; };
  for (const Element& each : settings.children) {
    const Marks on = is_switched_on(each) ? 0xff : 0;
    if (each.name == "b") set(mark::bold, on & mark::bold);
    if (each.name == "i") set(mark::italic, on & mark::italic);
    if (each.name == "u") set(mark::underline, on & mark::underline);
    if (each.name == "color") set(mark::colours, colour_of(each.attribute("val")).as_ink());
    if (each.name == "highlight" && each.attribute("val") != "white")
      set(mark::highlight, on & mark::highlight);
  }
  return marks | shading_in(settings);
}

std::string roman(int number) {
  constexpr std::array units{"", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"};
  return std::string(number / 10, 'x') + units.at(number % 10);
}

std::string written(int number, const std::string& format) {
  static const std::map<std::string, LettersView> alphabets{
      {"lowerLetter", U"abcdefghijklmnopqrstuvwxyz"},
      {"upperLetter", U"ABCDEFGHIJKLMNOPQRSTUVWXYZ"},
      {"russianLower", U"абвгдежзик"},
      {"russianUpper", U"АБВГДЕЖЗИК"},
      {"arabicAbjad", U"أبجدهوزحطي"},
      {"arabicAlpha", U"أبتثجحخدذر"},
      {"hebrew1", U"אבגדהוזחטי"},
      {"hebrew2", U"אבגדהוזחטי"},
      {"thaiLetters", U"กขคงจฉชซ"},
      {"ganada", U"가나다라마바사아"},
      {"aiueoFullWidth", U"アイウエオカキク"},
      {"decimalEnclosedCircle", U"①②③④⑤⑥⑦⑧⑨⑩"}};
  if (const auto found = alphabets.find(format); found != alphabets.end() && number > 0)
    return utf8_of(found->second.substr((number - 1) % found->second.size(), 1));
  if (!format.ends_with("Roman") || number >= 40) return std::to_string(number);
  const std::string small = roman(number);
  return format == "lowerRoman" ? small
                                : replaced(replaced(replaced(small, "i", "I"), "v", "V"), "x", "X");
}

}  // namespace

bool is_switched_on(const Element& setting) {
  const std::string value = setting.attribute("val");
  return !setting.name.empty() && value != "0" && value != "false" && value != "none";
}

Marks shading_in(const Element& settings) {
  return colour_of(settings.child("shd").attribute("fill")).as_background();
}

WordStyles::WordStyles(Archive& archive) {
  if (const auto xml = archive.read("word/styles.xml")) {
    each_element(*xml, say("The Word file"), {"style"}, [&](const Element& style) {
      if (style.attribute("type") != "table" && size_of(style) < largest_style)
        styles_[style.attribute("styleId")] = style;
      keep_within(styles_.size(), most_styles, say("styles"));
    });
  }
  if (const auto xml = archive.read("word/numbering.xml")) {
    each_element(*xml, say("The Word file"), {"abstractNum", "num"},
                 [&](const Element& element) { read_numbering(element); });
  }
}

void WordStyles::read_numbering(const Element& element) {
  const auto place_of = [](const Element& level) {
    return count_in(level.attribute("ilvl"), 0, levels - 1);
  };
  const auto level_of = [](const Element& level) {
    return Level{level.first("numFmt").attribute("val"), value_of(level, "lvlText").substr(0, 60),
                 count_in(value_of(level, "start"), 1, most_items)};
  };
  keep_within(designs_.size() + lists_.size(), most_styles, say("styles"));
  if (element.name == "abstractNum") {
    Design& design = designs_[element.attribute("abstractNumId")];
    for (const Element* level : element.all("lvl"))
      design.level.at(place_of(*level)) = level_of(*level);
    return;
  }
  List& list = lists_[element.attribute("numId")] = {value_of(element, "abstractNumId")};
  for (const Element* change : element.all("lvlOverride")) {
    if (const Element& level = change->child("lvl"); !level.name.empty())
      list.own.at(place_of(*change)) = level_of(level);
    if (const std::string start = value_of(*change, "startOverride"); !start.empty())
      list.restart.at(place_of(*change)) = count_in(start, 1, most_items);
  }
}

std::vector<const Element*> WordStyles::chain_of(std::string id) const {
  constexpr std::size_t longest = 8;
  std::vector<const Element*> chain;
  for (auto found = styles_.find(id); found != styles_.end() && chain.size() < longest;
       found = styles_.find(id)) {
    chain.insert(chain.begin(), &found->second);
    id = value_of(found->second, "basedOn");
  }
  return chain;
}

WordStyles::Look WordStyles::of_paragraph(const Element& settings) const {
  Look look;
  const auto follow = [&](const Element& own) {
    const Element& numbering = own.child("numPr");
    if (const std::string list = value_of(numbering, "numId"); !list.empty()) look.list = list;
    look.level = count_in(value_of(numbering, "ilvl"), static_cast<int>(look.level), levels - 1);
    look.marks |= shading_in(own);
  };
  for (const Element* style : chain_of(value_of(settings, "pStyle"))) {
    const std::string name = lower(value_of(*style, "name").substr(0, 20));
    look.is_heading = name.starts_with("heading") || name == "title";
    look.marks = restyled(look.marks, style->child("rPr"));
    follow(style->child("pPr"));
  }
  follow(settings);
  return look;
}

Marks WordStyles::of_run(const Element& settings, Marks around) const {
  for (const Element* style : chain_of(value_of(settings, "rStyle"))) {
    if (value_of(*style, "name") != "Hyperlink") around = restyled(around, style->child("rPr"));
  }
  return restyled(around, settings);
}

std::string WordStyles::next_label(const Look& look) {
  const auto found = lists_.find(look.list);
  if (found == lists_.end()) return "";
  List& list = found->second;
  Design& design = designs_[list.design];
  const auto level_at = [&](std::size_t at) {
    return list.own.at(at).value_or(design.level.at(at));
  };
  const Level level = level_at(look.level);
  std::optional<int>& count = design.count.at(look.level);
  count = std::exchange(list.restart.at(look.level), {}).value_or(count ? *count + 1 : level.start);
  for (auto& deeper : design.count | std::views::drop(look.level + 1)) deeper.reset();
  // The tick of the Wingdings font.
  if (level.format == "bullet") return level.pattern == "\uf0fc" ? "☑" : "•";
  std::string label = level.pattern;
  for (std::size_t at = 0; at < levels; ++at) {
    const std::string hole = "%" + std::to_string(at + 1);
    if (label.contains(hole))
      label = replaced(label, hole, written(design.count.at(at).value_or(1), level_at(at).format));
  }
  return level.format == "none" ? "" : label;
}

}  // namespace qi::sets
