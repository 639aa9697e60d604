#include <algorithm>
#include <numeric>

#include "drills/catalogue.hpp"

namespace qi::drills {
namespace {

struct Percentage {
  int percent = 0;
  int whole = 0;

  [[nodiscard]] int part() const { return whole * percent / 100; }

  // By way of the handiest share that it is a multiple of.
  [[nodiscard]] Texts steps(const Maker& maker) const {
    int share = 50;
    for (const int smaller : {25, 10, 5, 1}) share = percent % share == 0 ? share : smaller;
    const Exact each{whole * share, 100};
    Texts steps{maker.sum("# → # ÷ # = #", maker.measure(share, "%"), whole, 100 / share, each)};
    if (share != percent)
      steps.push_back(
          maker.sum("# → # × # = #", maker.measure(percent, "%"), percent / share, each, part()));
    return steps;
  }
};

Question reverse_percentage(Maker& maker, const Percentage& given, int sign) {
  const int after = given.whole + (sign * given.part());
  constexpr Wording rose{"A number goes up by {1} and becomes {2}. What was it?",
                         "Un nombre augmente de {1} et devient {2}. Quel était ce nombre ?",
                         "Un número aumenta un {1} y pasa a ser {2}. ¿Cuál era?",
                         "زاد عدد بنسبة {1} فأصبح {2}. ما العدد الأصلي؟"};
  constexpr Wording fell{"A number goes down by {1} and becomes {2}. What was it?",
                         "Un nombre diminue de {1} et devient {2}. Quel était ce nombre ?",
                         "Un número disminuye un {1} y pasa a ser {2}. ¿Cuál era?",
                         "نقص عدد بنسبة {1} فأصبح {2}. ما العدد الأصلي؟"};
  const Exact factor{100 + (sign * given.percent), 100};
  return maker.ask(
      Sum{maker.say(sign > 0 ? rose : fell, maker.measure(given.percent, "%"), after),
          given.whole,
          {after * (2 - factor), after - (sign * given.percent), after * factor},
          maker.say({"{1} is {2} of the number, so {3}.", "{1} représente {2} du nombre, donc {3}.",
                     "{1} es el {2} del número, así que {3}.",
                     "العدد {1} يمثّل {2} من العدد الأصلي، إذن {3}."},
                    after, maker.measure(factor * 100, "%"),
                    maker.sum("# ÷ # = #", after, factor, given.whole))});
}

Question percentages(Maker& maker) {
  const std::string_view skill = maker.choose("skill");
  Percentage given{maker.level() == 1 ? maker.one_of({10, 20, 25, 30, 50, 75})
                                      : 5 * maker.between(1, 18)};
  if (maker.level() == 3 && skill != "reverse" && maker.one_in(2))
    given.percent = 2 * maker.between(1, 24);
  const int least = 100 / std::gcd(100, given.percent);
  given.whole =
      std::lcm(least, maker.level() == 1 ? 2 : 10) * maker.between(2, least > 20 ? 9 : 16);
  if (given.whole == 100) given.whole = 200;
  const auto [percent, whole] = given;
  const int part = given.part();
  const std::string written = maker.measure(percent, "%");
  if (skill == "of") {
    return maker.ask(
        Sum{maker.what_is(maker.say({"{1} of {2}", "{1} de {2}", "el {1} de {2}", "{1} من {2}"},
                                    written, whole)),
            part,
            {whole % percent == 0 ? whole / percent : whole - percent, whole - part, part * 10,
             Exact{whole, 10}, percent},
            maker.steps(given.steps(maker))});
  }
  if (skill == "as") {
    return maker.ask(Sum{
        maker.say({"What percentage of {2} is {1}?", "Quel pourcentage de {2} représente {1} ?",
                   "¿Qué porcentaje de {2} es {1}?", "ما النسبة المئوية التي يمثّلها {1} من {2}؟"},
                  part, whole),
        percent,
        {part, 100 - percent, whole % part == 0 ? whole / part : percent + 5, Exact{percent, 10}},
        maker.steps({maker.sum("# ÷ # = # = #", part, whole, Exact{percent, 100}, written)}),
        "%"});
  }
  const int sign = maker.one_in(2) ? 1 : -1;
  if (skill == "reverse") return reverse_percentage(maker, given, sign);
  constexpr Wording increase{"Increase {1} by {2}.", "Augmente {1} de {2}.",
                             "Aumenta {1} en un {2}.", "زِد العدد {1} بنسبة {2}."};
  constexpr Wording decrease{"Decrease {1} by {2}.", "Diminue {1} de {2}.",
                             "Disminuye {1} en un {2}.", "أنقِص العدد {1} بنسبة {2}."};
  Texts steps = given.steps(maker);
  steps.push_back(maker.sum("# # # = #", whole, sign > 0 ? "+" : "−", part, whole + (sign * part)));
  return maker.ask(
      Sum{maker.say(sign > 0 ? increase : decrease, whole, written),
          whole + (sign * part),
          {whole + (sign * percent), part, whole - (sign * part), whole + Exact{sign * whole, 10}},
          maker.steps(steps)});
}

Question ratio(Maker& maker) {
  const std::string_view skill = maker.choose("skill");
  auto [left, right] = maker.proper_fraction(maker.between(3, maker.by_level({5, 9, 12})));
  if (maker.one_in(2)) std::swap(left, right);
  const int each = maker.between(2, maker.by_level({6, 12, 25}));
  const auto both = [&](std::int64_t one, std::int64_t other) {
    return maker.sum("#:#", one, other);
  };
  if (skill == "simplify") {
    const Pick pick{
        maker.say({"Write the ratio {1} in its simplest form.",
                   "Simplifie le ratio {1} le plus possible.", "Simplifica al máximo la razón {1}.",
                   "اكتب النسبة {1} في أبسط صورة."},
                  both(left * each, right * each)),
        both(left, right),
        {both(right, left), both(left, left + right), both(left, right * each),
         both(left + 1, right + 1)},
        maker.steps({maker.sum("# ÷ # = #", left * each, each, left),
                     maker.sum("# ÷ # = #", right * each, each, right)})};
    return maker.ask(pick);
  }
  if (skill == "missing") {
    return maker.ask(
        Sum{maker.missing_in(maker.sum("# = #:□", both(left, right), left * each)),
            right * each,
            {right + (left * each) - left, each, left * right * each, (left + right) * each},
            maker.steps({maker.sum("# × # = #", left, each, left * each),
                         maker.sum("# × # = #", right, each, right * each)})});
  }
  const std::int64_t total = (left + right) * each;
  const bool larger = maker.one_in(2);
  const std::int64_t parts = larger ? std::max(left, right) : std::min(left, right);
  constexpr Wording large{"Share {1} in the ratio {2}. What is the larger share?",
                          "Partage {1} selon le ratio {2}. Quelle est la plus grande part ?",
                          "Reparte {1} en la razón {2}. ¿Cuál es la parte mayor?",
                          "قسّم {1} بنسبة {2}. ما الحصة الكبرى؟"};
  constexpr Wording small{"Share {1} in the ratio {2}. What is the smaller share?",
                          "Partage {1} selon le ratio {2}. Quelle est la plus petite part ?",
                          "Reparte {1} en la razón {2}. ¿Cuál es la parte menor?",
                          "قسّم {1} بنسبة {2}. ما الحصة الصغرى؟"};
  return maker.ask(Sum{maker.say(larger ? large : small, total, both(left, right)),
                       parts * each,
                       {total - (parts * each), each, total / parts, total / 2},
                       maker.steps({maker.sum("# + # = #", left, right, left + right),
                                    maker.sum("# ÷ # = #", total, left + right, each),
                                    maker.sum("# × # = #", parts, each, parts * each)})});
}

// One number comes twice, and their mean is whole.
std::vector<int> some_data(Maker& maker) {
  const int count = maker.level() == 1 ? 5 : maker.between(5, 6);
  std::vector<int> data;
  do {
    data.resize(maker.by_level({12, 20, 50}));
    std::ranges::iota(data, 1);
    maker.random().shuffle(data);
    data.resize(count);
    data.back() = data.front();
    maker.random().shuffle(data);
  } while (std::reduce(data.begin(), data.end()) % count != 0);
  return data;
}

Question averages(Maker& maker) {
  const std::string_view skill = maker.choose("skill");
  std::vector<int> data = some_data(maker);
  const auto texts = [&] {
    Texts each;
    for (const int value : data) each.push_back(maker.number(value));
    return maker.row(each);
  };
  const auto middle = [&] { return Exact{data[data.size() / 2] + data[(data.size() - 1) / 2], 2}; };
  const std::string given = texts();
  const Exact unsorted = middle();
  const int total = std::reduce(data.begin(), data.end());
  const Exact mean{total, std::ssize(data)};
  std::ranges::sort(data);
  const int mode = *std::ranges::adjacent_find(data);
  const int range = data.back() - data.front();
  const auto ask = [&](const Wording& name, Exact key, Exact usual, const std::string& working) {
    return maker.ask(Sum{
        maker.say({"What is the {1} of these numbers? {2}", "Quelle est {1} de cette série ? {2}",
                   "¿Cuál es {1} de estos números? {2}", "ما {1} لهذه الأعداد؟ {2}"},
                  name.in(maker.language()), given),
        key,
        {usual, mean, middle(), mode, range},
        working});
  };
  if (skill == "mean") {
    return ask({"mean", "la moyenne", "la media", "المتوسط الحسابي"}, mean, total,
               maker.say({"They add up to {1}, and {2}.", "Leur somme est {1}, et {2}.",
                          "Suman {1}, y {2}.", "مجموعها {1}، ثم {2}."},
                         total, maker.sum("# ÷ # = #", total, std::ssize(data), mean)));
  }
  if (skill == "median") {
    return ask({"median", "la médiane", "la mediana", "الوسيط"}, middle(), unsorted,
               maker.say({"In order they are {1}. The middle is at {2}.",
                          "Dans l’ordre : {1}. Le milieu est à {2}.",
                          "En orden son {1}. El centro está en {2}.",
                          "بعد ترتيبها: {1}. المنتصف عند {2}."},
                         texts(), middle()));
  }
  if (skill == "mode") {
    return ask({"mode", "la valeur la plus fréquente", "la moda", "المنوال"}, mode, data.back(),
               maker.say({"{1} comes twice, and each of the others once.",
                          "{1} apparaît deux fois, et les autres une seule.",
                          "El {1} aparece dos veces, y los demás solo una.",
                          "تكرر العدد {1} مرتين، وظهر كل عدد آخر مرة واحدة."},
                         mode));
  }
  return ask({"range", "l’étendue", "el rango", "المدى"}, range, data.back(),
             maker.say({"Take the smallest from the largest: {1}.",
                        "Le plus grand moins le plus petit : {1}.", "El mayor menos el menor: {1}.",
                        "اطرح الأصغر من الأكبر: {1}."},
                       maker.sum("# − # = #", data.back(), data.front(), range)));
}

}  // namespace

std::vector<Drill> proportion_drills() {
  return {
      {"percentages",
       "A percentage of an amount, increases and decreases, and reverse percentages",
       Topic::fractions,
       {"Percentages", "Pourcentages", "Porcentajes", "النسب المئوية"},
       {10, 12, 14},
       16,
       {{"skill",
         titles::skill,
         {{"of", {"of an amount", "d’une quantité", "de una cantidad", "نسبة من عدد"}},
          {"as",
           {"finding the percentage", "trouver le pourcentage", "hallar el porcentaje",
            "إيجاد النسبة"},
           2},
          {"change",
           {"increase and decrease", "hausses et baisses", "aumentos y descuentos",
            "الزيادة والنقصان"},
           2},
          {"reverse",
           {"finding the original", "retrouver la valeur de départ", "hallar la cantidad inicial",
            "إيجاد الأصل"},
           3}}}},
       percentages},
      {"ratio",
       "Simplifying ratios, equal ratios, and sharing in a ratio",
       Topic::fractions,
       {"Ratio", "Ratios", "Razones y repartos", "النسبة والتناسب"},
       {10, 12, 14},
       16,
       {{"skill",
         titles::skill,
         {{"simplify", titles::simplifying},
          {"missing", titles::missing},
          {"share", {"sharing", "partager", "repartir", "التقسيم التناسبي"}, 2}}}},
       ratio},
      {"averages",
       "The mean, median, mode and range of a few numbers",
       Topic::number,
       {"Averages and range", "Moyenne, médiane et étendue", "Media, mediana y moda",
        "المتوسطات والمدى"},
       {10, 12, 14},
       16,
       {{"skill",
         titles::skill,
         {{"mean", {"mean", "moyenne", "media", "المتوسط الحسابي"}},
          {"median", {"median", "médiane", "mediana", "الوسيط"}},
          {"mode", {"mode", "mode", "moda", "المنوال"}},
          {"range", {"range", "étendue", "rango", "المدى"}}}}},
       averages},
  };
}

}  // namespace qi::drills
