#include "drills/maker.hpp"

#include <algorithm>
#include <format>
#include <numeric>
#include <ranges>

namespace qi::drills {
namespace {

constexpr std::size_t wrong_choices = 3;

// The commonest mistake stays. The rest vary, so that the key has no usual place among them.
template <class Answer>
void vary(std::vector<Answer>& wrong, Random& random) {
  if (wrong.empty()) return;
  std::span<Answer> rest = std::span(wrong).subspan(1);
  random.shuffle(rest);
}

bool is_fraction(Style style) {
  return style == Style::fraction || style == Style::mixed;
}

bool is_believable(Exact value, const Sum& asked) {
  if (value.bottom == 0 || (!asked.negatives && value <= 0)) return false;
  return is_fraction(asked.style) ||
         value.places().value_or(9) <= (asked.style == Style::money ? 2 : 5);
}

// One more or fewer in the key's last place, and so on outwards.
std::vector<Exact> near_misses(const Sum& asked, Random& random) {
  Exact key = asked.key;
  std::int64_t step = 1;
  if (!is_fraction(asked.style)) {
    const int scale = power(10, key.places().value());
    key = {(key * scale).whole(), scale};
    while (key.top > step * 10 && key.top % (step * 10) == 0) step *= 10;
  }
  std::vector<Exact> misses;
  for (const int away : {1, -1, 2, -2}) misses.emplace_back(key.top + (away * step), key.bottom);
  random.shuffle(misses);
  for (const int away : {3, 4}) misses.emplace_back(key.top + (away * step), key.bottom);
  return misses;
}

}  // namespace

int Maker::either_sign(int low, int high) {
  const int size = between(low, high);
  return one_in(2) ? size : -size;
}

int Maker::with_digits(int count) {
  if (count == 1) return between(2, 9);
  const int tens = between(power(10, count - 2), power(10, count - 1) - 1);
  return (tens * 10) + between(1, 9);
}

Exact Maker::proper_fraction(int bottom) {
  int top = between(1, bottom - 1);
  while (std::gcd(top, bottom) != 1) top = between(1, bottom - 1);
  return {top, bottom};
}

bool Maker::was_chosen(const std::string& option) const {
  return recipe_.options.contains(option) && !recipe_.options.at(option).empty();
}

std::string_view Maker::choose(std::string_view option) {
  const std::string name(option);
  std::vector<std::string_view> open;
  for (const Value& value : std::ranges::find(drill_.options, option, &Option::name)->values) {
    if (was_chosen(name) ? std::ranges::contains(recipe_.options.at(name), value.name)
                         : value.from <= level() && level() <= value.to) {
      open.push_back(value.name);
    }
  }
  return random_.pick(open);
}

bool Maker::types() {
  const bool now_and_then = one_in(3);
  return recipe_.answers == Answers::mixed ? now_and_then : recipe_.answers == Answers::typed;
}

std::string Maker::written(Exact value, const Sum& asked) const {
  switch (asked.style) {
    case Style::decimal:
      return measure(value, asked.unit);
    case Style::money:
      return money(value, asked.unit);
    case Style::fraction:
      return typeset(fraction(value));
    case Style::mixed:
      return typeset(mixed_number(value));
    case Style::typeset:
      return typeset(number(value) + (asked.unit == "%" ? "\\%" : ""));
  }
  std::unreachable();
}

Question Maker::ask(Sum asked) {
  const Exact key = asked.key;
  // In "1,250" the mark could part thousands or decimals.
  const bool unclear = !is_fraction(asked.style) && key.places() == 3 && key.whole() != 0;
  if (types() && !asked.picked && !unclear && asked.style != Style::typeset) {
    Question typed{.kind = quiz::QuestionKind::number,
                   .text = std::move(asked.text),
                   .explanation = std::move(asked.working),
                   .picture = std::move(asked.picture)};
    if (key.is_whole()) {
      typed.correct = {std::to_string(key.whole())};
    } else if (asked.style == Style::mixed && key > 1) {
      typed.correct = {std::format("{} {}/{}", key.whole(), key.top % key.bottom, key.bottom)};
    } else if (is_fraction(asked.style)) {
      typed.correct = {std::format("{}/{}", key.top, key.bottom)};
    } else {
      typed.correct = {number(key, asked.style == Style::money ? 2 : 0)};
    }
    if (!asked.unit.empty()) typed.unit = asked.unit;
    return typed;
  }
  vary(asked.wrong, random_);
  asked.wrong.append_range(near_misses(asked, random_));
  std::vector<Exact> kept{key};
  Texts wrong;
  for (const Exact value : asked.wrong) {
    if (wrong.size() == wrong_choices) break;
    if (!is_believable(value, asked) || std::ranges::contains(kept, value)) continue;
    kept.push_back(value);
    wrong.push_back(written(value, asked));
  }
  return ask(Pick{asked.text, written(key, asked), wrong, asked.working, asked.picture});
}

Question Maker::ask(Pick asked) {
  vary(asked.wrong, random_);
  Question question{.text = std::move(asked.text),
                    .choices = {asked.key},
                    .correct = {asked.key},
                    .explanation = std::move(asked.working),
                    .picture = std::move(asked.picture)};
  for (const std::string& wrong : asked.wrong) {
    if (question.choices.size() <= wrong_choices && !std::ranges::contains(question.choices, wrong))
      question.choices.push_back(wrong);
  }
  random_.shuffle(question.choices);

  return question;
}

Question Maker::ask_order(std::vector<std::pair<Exact, std::string>> items,
                          const std::string& hint) {
  Question question{
      .kind = quiz::QuestionKind::order,
      .text = say(
          {"Put these in order, smallest first.", "Range ces nombres du plus petit au plus grand.",
           "Ordena estos números de menor a mayor.", "رتّب هذه الأعداد من الأصغر إلى الأكبر."}),
      .explanation = hint};
  random_.shuffle(items);
  for (const auto& item : items) question.choices.push_back(item.second);
  std::ranges::sort(items);
  for (const auto& item : items) question.correct.push_back(item.second);
  return question;
}

}  // namespace qi::drills
