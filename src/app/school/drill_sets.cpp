#include "app/school/drill_sets.hpp"

#include <algorithm>
#include <charconv>
#include <format>
#include <ranges>

#include "formats/json/loose.hpp"

namespace qi::app {
namespace {

constexpr std::size_t page_questions = 24;
constexpr std::size_t fixed_parts = 6;

std::vector<std::string> parts_of(std::string_view text, char between) {
  return text | std::views::split(between) | std::ranges::to<std::vector<std::string>>();
}

int number_in(const std::string& digits) {
  int number = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), number);
  return number;
}

formats::DrillOption option_of(const drills::Option& option, drills::Language language) {
  formats::DrillOption shown{std::string(option.name), std::string(option.title.in(language))};
  for (const drills::Value& value : option.values) {
    shown.values.push_back({std::string(value.name), std::string(value.title.in(language))});
  }
  return shown;
}

}  // namespace

std::string DrillSet::id() const {
  std::string id =
      std::format("drill~{}~{}~{}~{}~{}", recipe.drill, recipe.level,
                  formats::name_of(recipe.language), formats::name_of(recipe.answers), seed);
  for (auto [name, values] : recipe.options) {
    if (values.empty()) continue;
    std::ranges::sort(values);
    values.erase(std::ranges::unique(values).begin(), values.end());
    id += "~" + name;
    for (const std::string& value : values) id += "_" + value;
  }
  return id;
}

Result<sets::Set> DrillSet::page() const {
  return make_questions(recipe, page_questions, seed).transform([&](const auto& questions) {
    return sets::set_of(title_of(recipe).value(), questions);
  });
}

std::optional<DrillSet> drill_set(std::string_view id) {
  if (!id.starts_with("drill~")) return std::nullopt;
  const std::vector<std::string> parts = parts_of(id, '~');
  if (parts.size() < fixed_parts) return std::nullopt;
  DrillSet set{
      {parts[1], number_in(parts[2]), drills::language_of(parts[3]).value_or(drills::Language::en),
       formats::loose_enum<drills::Answers>(parts[4]).value_or(drills::Answers::mixed)},
      number_in(parts[5])};
  for (const std::string& option : parts | std::views::drop(fixed_parts)) {
    const std::vector<std::string> words = parts_of(option, '_');
    if (!words.empty()) set.recipe.options[words.front()].assign(words.begin() + 1, words.end());
  }
  // Each recipe has one id, and so one practice link.
  if (set.id() != id) return std::nullopt;
  return set;
}

void deal_drill(room::Setup& setup, const std::optional<std::string>& set, std::size_t count) {
  const std::optional<DrillSet> drill = drill_set(set.value_or(""));
  if (!drill) return;
  if (auto questions = make_questions(drill->recipe, count, setup.seed))
    setup.questions = std::move(*questions);
  setup.drill = set;
}

Result<drills::Language> drill_language(std::string_view name) {
  if (const auto language = drills::language_of(name)) return *language;
  return refuse(Cause::malformed, "Drills are in English, French, Spanish and Arabic.");
}

formats::DrillList drill_list(drills::Language language) {
  formats::DrillList list;
  for (const drills::Drill& drill : drills::all_drills()) {
    list.drills.push_back({std::string(drill.name), std::string(drill.description), drill.topic,
                           std::string(drill.title.in(language)), drill.ages, drill.oldest,
                           drill.usual_level()});
    for (const drills::Option& option : drill.options)
      list.drills.back().options.push_back(option_of(option, language));
  }
  return list;
}

}  // namespace qi::app
