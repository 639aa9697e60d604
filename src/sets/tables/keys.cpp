#include "sets/tables/keys.hpp"

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "formats/json/bare.hpp"
#include "quiz/number.hpp"
#include "sets/tables/headings.hpp"

namespace qi::sets {
namespace {

using Positions = std::vector<std::size_t>;
constexpr std::size_t longest_key = 2000;

std::optional<std::size_t> position_of(const Texts& texts, auto is_it) {
  const auto found = std::ranges::find_if(texts, is_it);
  return found == texts.end() ? std::nullopt : std::optional<std::size_t>{found - texts.begin()};
}

std::optional<std::size_t> by_text(const std::string& key, const Texts& texts) {
  if (auto same = position_of(texts, [&](const std::string& text) { return text == key; }))
    return same;
  const std::string plain = folded(key);
  const std::vector<double> value = quiz::readings(key);
  return position_of(texts, [&](const std::string& text) {
    if (text.size() > longest_key) return false;
    return folded(text) == plain || (!value.empty() && quiz::readings(text) == value);
  });
}

// "B", "b)", "B. Paris", or the heading of the choice's column.
std::optional<std::size_t> by_letter(const std::string& key, const Choices& choices) {
  const std::string plain = lower(key.starts_with('(') ? key.substr(1) : key);
  const bool lettered =
      plain.size() == 1 || (plain.size() > 1 && (plain[1] == '.' || plain[1] == ')'));
  if (lettered && plain[0] >= 'a' && plain[0] <= 'z') {
    // Beside "b) Nile" and "c) Niger", "a) Congo" is one more choice.
    const std::size_t position = plain[0] - 'a';
    const std::string named =
        position < choices.texts.size() ? lower(choices.texts[position].substr(0, 2)) : "";
    const bool is_choice = plain.size() > 1 && named.size() == 2 && named[1] == plain[1] &&
                           named[0] > plain[0] && named[0] <= 'h';
    return is_choice ? std::nullopt : std::optional{position};
  }
  const std::string name = formats::bare(folded(key));
  if (number_in(name)) return std::nullopt;
  return position_of(choices.headings, [&](const std::string& heading) {
    return !heading.empty() && heading.size() < longest_key &&
           formats::bare(folded(heading)) == name;
  });
}

std::optional<std::size_t> by_number(const std::string& key, double first) {
  const std::optional<double> number = number_in(key);
  if (!number || *number < first || *number > 100) return std::nullopt;
  return static_cast<std::size_t>(*number - first);
}

// The ways to part a key, the likeliest first.
std::vector<Texts> partings(const std::string& key, KeyStyle style) {
  if (style == KeyStyle::text)
    return {{key}, pieces_of(key, "|\n"), pieces_of(key, ";"), pieces_of(key, ",")};
  // Where commas mark decimals, a spreadsheet keeps "1,3" as the number 1.3. But "2.0" is 2.
  if (style != KeyStyle::letter) {
    const std::vector<double> value = quiz::readings(key);
    const bool whole =
        !key.contains(' ') && value.size() == 1 && value.front() == std::floor(value.front());
    return {pieces_of(whole ? plain_number(value.front()) : key, ",;|. &")};
  }
  Texts letters;
  if (std::ranges::is_sorted(key) && key.size() <= quiz::most_choices) {
    for (const char letter : key) letters.emplace_back(1, letter);
  }
  return {pieces_of(key, ",;| &"), {key}, letters};
}

// The key "B" means the column headed "Option 2", wherever that stands.
void put_in_order(Choices& choices) {
  if (std::ranges::is_sorted(choices.headings) || choices.headings.size() != choices.texts.size())
    return;
  std::vector<std::pair<std::string, std::string>> headed(
      std::from_range, std::views::zip(choices.headings, choices.texts));
  std::ranges::sort(headed);
  Texts headings(std::from_range, headed | std::views::keys);
  // Blooket's last two end in "(Optional)".
  const auto breaks = [](const std::string& one, const std::string& next) {
    return !counts_on(one.substr(0, one.find(" (")), next.substr(0, next.find(" (")));
  };
  if (std::ranges::adjacent_find(headings, breaks) != headings.end()) return;
  choices.headings = std::move(headings);
  choices.texts.assign_range(headed | std::views::values);
}

}  // namespace

Texts unpacked(const std::string& cell) {
  for (const char* mark : {"|", "\n", ";"}) {
    if (cell.contains(mark)) return pieces_of(cell.substr(0, 20 * longest_key), mark);
  }
  return {cell};
}

Choices choices_in(const Row& row, const Row& heading, const std::vector<ColumnRole>& roles) {
  Choices choices;
  for (std::size_t column = 0; column < roles.size(); ++column) {
    if (roles[column] == ColumnRole::choices) choices.texts.append_range(unpacked(row[column]));
    if (roles[column] != ColumnRole::choice) continue;
    choices.texts.push_back(row[column]);
    choices.headings.push_back(heading[column]);
  }
  put_in_order(choices);
  return choices;
}

std::optional<Positions> named_by(const std::string& key, KeyStyle style, const Choices& choices) {
  if (key.size() > longest_key) return std::nullopt;
  for (const Texts& parts : partings(key, style)) {
    Positions positions;
    for (const std::string& part : parts) {
      const auto position = style == KeyStyle::text ? by_text(part, choices.texts)
                            : style == KeyStyle::letter
                                ? by_letter(part, choices)
                                : by_number(part, style == KeyStyle::from_one ? 1 : 0);
      if (!position || *position >= choices.texts.size() || choices.texts[*position].empty()) break;
      positions.push_back(*position);
    }
    if (!parts.empty() && positions.size() == parts.size()) return positions;
  }
  return std::nullopt;
}

}  // namespace qi::sets
