#include <algorithm>
#include <cstdlib>

#include "drills/catalogue.hpp"

namespace qi::drills {
namespace {

// Its last place is not 0.
Exact decimal(Maker& maker, int places, int most_whole) {
  const int scale = power(10, places);
  const int tens = maker.between(0, ((most_whole + 1) * scale / 10) - 1);
  return {(tens * 10) + maker.between(1, 9), scale};
}

Question add_decimals(Maker& maker, int sign) {
  Exact left = decimal(maker, maker.by_level({1, 2, 2}), maker.by_level({9, 9, 49}));
  Exact right = left;
  while (right == left) right = decimal(maker, maker.level() == 1 || maker.one_in(2) ? 1 : 2, 9);
  if (sign < 0 ? left < right : maker.one_in(2)) std::swap(left, right);
  const int places = std::max(left.places().value(), right.places().value());
  const int scale = power(10, places);
  const Exact key = left + (sign * right);
  // The digits after the point are taken for a whole number, or the last digits are lined up.
  const std::int64_t after =
      std::abs((left.top % left.bottom) + (sign * (right.top % right.bottom)));
  const Exact apart =
      Exact{after, after < scale ? scale : scale * 10} + (left.whole() + (sign * right.whole()));
  const Exact lined_up{std::abs(left.top + (sign * right.top)), scale};
  const std::string_view mark = sign > 0 ? "+" : "−";
  return maker.ask(
      Sum{maker.what_is(maker.sum("# # #", left, mark, right)),
          key,
          {apart, lined_up, key + 1, key - 1, key + Exact{1, 10}, key - Exact{1, 10}},
          maker.say({"Line up the decimal points: {1}.", "Aligne les virgules : {1}.",
                     "Alinea las comas: {1}.", "ضع الفاصلة تحت الفاصلة: {1}."},
                    maker.sum("# # # = #", maker.number(left, places), mark,
                              maker.number(right, places), maker.number(key, places)))});
}

Question multiply_decimals(Maker& maker, bool divides) {
  const Exact value =
      decimal(maker, maker.level() == 1 || maker.one_in(2) ? 1 : 2, maker.by_level({2, 4, 4}));
  const Exact by{maker.between(2, 9), maker.level() == 3 && value.bottom == 10 ? 10 : 1};
  const Exact product = value * by;
  const std::string asked =
      divides ? maker.sum("# ÷ #", product, by) : maker.sum("# × #", value, by);
  const Exact key = divides ? value : product;
  const std::int64_t digits = value.top * by.top;
  const Exact apart =
      Exact{value.top % value.bottom * by.top, value.bottom * 10} + (value.whole() * by);
  return maker.ask(
      Sum{maker.what_is(asked),
          key,
          {key / 10, key * 10, divides ? key + Exact{1, value.bottom} : apart, key * 100,
           key - Exact{1, 10}},
          maker.say({"{1}, so {2}.", "{1}, donc {2}.", "{1}, así que {2}.", "بما أن {1}، فإن {2}."},
                    divides ? maker.sum("# ÷ # = #", digits, by.top, value.top)
                            : maker.sum("# × # = #", value.top, by.top, digits),
                    maker.sum("# = #", asked, key))});
}

Question powers_of_ten(Maker& maker) {
  const int places = maker.between(1, maker.by_level({2, 3, 3}));
  const int by = power(10, places);
  const bool divides = maker.one_in(2);
  const int fewest = divides ? places : 1;
  const Exact small{maker.with_digits(maker.by_level({2, 2, 3})),
                    power(10, maker.between(fewest, maker.by_level({2, 3, 3})))};
  const Exact start = divides ? small * by : small;
  const Exact key = divides ? small : small * by;
  const std::string asked = maker.sum("# # #", start, divides ? "÷" : "×", by);
  constexpr Wording larger{"Each digit moves to a place worth {1} times as much: {2}.",
                           "Chaque chiffre prend une valeur {1} fois plus grande : {2}.",
                           "Cada cifra pasa a valer {1} veces más: {2}.",
                           "تُضرب قيمة كل رقم في {1}، فينتقل إلى منزلة أكبر: {2}."};
  constexpr Wording smaller{"Each digit moves to a place that is {1} times smaller: {2}.",
                            "Chaque chiffre prend une valeur {1} fois plus petite : {2}.",
                            "Cada cifra pasa a valer {1} veces menos: {2}.",
                            "تُقسم قيمة كل رقم على {1}، فينتقل إلى منزلة أصغر: {2}."};
  return maker.ask(Sum{maker.what_is(asked),
                       key,
                       {divides ? key * 10 : key / 10, divides ? key / 10 : key * 10,
                        divides ? start * by : start / by, key * 100, start},
                       maker.say(divides ? smaller : larger, by, maker.sum("# = #", asked, key))});
}

// A longer decimal is often taken to be larger.
Question order_decimals(Maker& maker) {
  const int whole = maker.between(0, 9);
  const int most = maker.by_level({2, 2, 3});
  std::vector<Exact> values;
  while (values.size() < 4) {
    const Exact value = decimal(maker, 1 + (static_cast<int>(values.size()) % most), 0) + whole;
    if (!std::ranges::contains(values, value)) values.push_back(value);
  }
  std::ranges::sort(values);
  std::vector<std::pair<Exact, std::string>> items;
  std::string padded;
  for (const Exact value : values) {
    items.emplace_back(value, maker.number(value));
    padded += (padded.empty() ? "" : " < ") + maker.number(value, most);
  }
  return maker.ask_order(items, maker.say({"Give them the same number of decimal places: {1}.",
                                           "Écris-les avec autant de décimales : {1}.",
                                           "Escríbelos con el mismo número de decimales: {1}.",
                                           "وحّد عدد المنازل العشرية: {1}."},
                                          padded));
}

Question decimals(Maker& maker) {
  const std::string_view skill = maker.choose("skill");
  if (skill == "order") return order_decimals(maker);
  if (skill == "tens") return powers_of_ten(maker);
  if (skill == "add" || skill == "subtract") return add_decimals(maker, skill == "add" ? 1 : -1);
  return multiply_decimals(maker, skill == "divide");
}

int denominator_to_convert(Maker& maker) {
  if (maker.level() == 1) return maker.one_of({2, 4, 5, 10, 10, 100});
  return maker.level() == 2 ? maker.one_of({4, 5, 10, 20, 25, 50})
                            : maker.one_of({8, 20, 25, 40, 50});
}

Question conversions(Maker& maker) {
  const std::string_view to = maker.choose("to");
  const int bottom = denominator_to_convert(maker);
  const Exact value = maker.proper_fraction(bottom);
  const Exact percent = value * 100;
  const std::string as_fraction = maker.tex(fraction(value));
  const std::string as_percent = maker.measure(percent, "%");
  const bool first = maker.one_in(2);
  const int scale = percent.is_whole() ? 100 : 1000;
  const std::string over = bottom == 100 ? "" : " = " + fraction({(value * scale).whole(), scale});
  Sum asked{
      .working = maker.steps({maker.tex("## = # = #\\%", fraction(value), over, value, percent)}),
      .style = Style::typeset};
  // 3/4 is taken for 3.4 or 0.34.
  const Exact run_together = Exact{bottom, bottom < 10 ? 10 : 100} + value.top;
  if (to == "decimals") {
    asked.text = maker.say({"Write {1} as a decimal.", "Donne l’écriture décimale de {1}.",
                            "Escribe {1} como número decimal.", "اكتب {1} في صورة عدد عشري."},
                           first ? as_fraction : as_percent);
    asked.key = value;
    asked.wrong = {first ? run_together : value * 10, value / 10,
                   first ? run_together / 10 : percent, value * 10};
  } else if (to == "percentages") {
    asked.text = maker.say({"Write {1} as a percentage.", "Écris {1} en pourcentage.",
                            "Escribe {1} como porcentaje.", "اكتب {1} في صورة نسبة مئوية."},
                           first ? as_fraction : maker.number(value));
    asked.key = percent;
    asked.wrong = {first ? Exact{value.top} : percent / 10, first ? run_together * 10 : value,
                   first ? Exact{bottom} : percent * 10, 100 - percent};
    asked.unit = "%";
  } else {
    asked.text =
        maker.say({"Write {1} as a fraction in its simplest form.",
                   "Écris {1} sous forme de fraction irréductible.",
                   "Escribe {1} como fracción irreducible.", "اكتب {1} في صورة كسر في أبسط صورة."},
                  first ? maker.number(value) : as_percent);
    asked.key = value;
    const std::int64_t digits = (value * power(10, value.places().value())).whole();
    asked.wrong = {{1, first ? digits : percent.whole()},
                   value / 10,
                   value * 10,
                   1 - value,
                   {value.top, bottom + value.top}};
    asked.style = Style::fraction;
    asked.picked = true;
  }
  return maker.ask(asked);
}

}  // namespace

std::vector<Drill> decimal_drills() {
  return {
      {"decimals",
       "Ordering decimals, the four operations on them, and multiplying by 10, 100 or 1000",
       Topic::fractions,
       {"Decimals", "Nombres décimaux", "Números decimales", "الأعداد العشرية"},
       {9, 10, 12},
       14,
       {{"skill",
         titles::skill,
         {{"order", titles::ordering, 1, 2},
          {"add", titles::adding},
          {"subtract", titles::subtracting},
          {"tens",
           {"by 10, 100 and 1000", "par 10, 100 et 1000", "por 10, 100 y 1000", "قوى العدد 10"}},
          {"multiply", titles::multiplying, 2},
          {"divide", titles::dividing, 2}}}},
       decimals},
      {"fractions-decimals-percentages",
       "Converting between fractions, decimals and percentages",
       Topic::fractions,
       {"Fractions, decimals and percentages", "Fractions, décimaux et pourcentages",
        "Fracciones, decimales y porcentajes", "الكسور والأعداد العشرية والنسب المئوية"},
       {9, 11, 13},
       15,
       {{"to",
         {"Convert", "Convertir", "Convertir", "التحويل"},
         {{"decimals", {"to decimals", "en décimaux", "a decimales", "إلى أعداد عشرية"}},
          {"percentages", {"to percentages", "en pourcentages", "a porcentajes", "إلى نسب مئوية"}},
          {"fractions", {"to fractions", "en fractions", "a fracciones", "إلى كسور"}}}}},
       conversions},
  };
}

}  // namespace qi::drills
