#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "drills/catalogue.hpp"
#include "drills/drawing.hpp"

namespace qi::drills {
namespace {

Question fraction_shapes(Maker& maker) {
  const bool pie = maker.choose("shape") == "circles";
  const int parts = maker.between(2, maker.by_level({4, 8, 12}));
  const int shaded = maker.between(1, parts - 1);
  const bool blank = maker.level() > 1 && maker.one_in(3);
  const int count = blank ? parts - shaded : shaded;
  const Exact key{count, parts};
  constexpr Wording bar{"A bar in {1} equal parts, with {2} shaded.",
                        "Une bande en {1} parts égales, dont {2} en couleur.",
                        "Una barra en {1} partes iguales, {2} de ellas con color.",
                        "شريط عدد أجزائه المتساوية {1}، والملوّن منها {2}."};
  constexpr Wording circle{"A circle in {1} equal parts, with {2} shaded.",
                           "Un disque en {1} parts égales, dont {2} en couleur.",
                           "Un círculo en {1} partes iguales, {2} de ellas con color.",
                           "دائرة عدد أجزائها المتساوية {1}، والملوّن منها {2}."};
  constexpr Wording is{"What fraction is shaded?", "Quelle fraction est coloriée ?",
                       "¿Qué fracción está coloreada?", "ما الكسر الذي يمثّل الجزء الملوّن؟"};
  constexpr Wording is_not{"What fraction is not shaded?", "Quelle fraction n’est pas coloriée ?",
                           "¿Qué fracción no está coloreada?",
                           "ما الكسر الذي يمثّل الجزء غير الملوّن؟"};
  return maker.ask(Sum{
      .text = maker.say(blank ? is_not : is),
      .key = key,
      .wrong = {{count, parts - count},
                {parts - count, parts},
                {count, parts + 1},
                {parts, count},
                {1, parts + 2}},
      .working = maker.say(
          {"It is {1} out of {2} equal parts: {3}.", "C’est {1} sur {2} parts égales : {3}.",
           "Es {1} de {2} partes iguales: {3}.", "عدد الأجزاء المتساوية {2}، نأخذ منها {1}: {3}."},
          count, parts, maker.tex(fraction(key))),
      .style = Style::fraction,
      .picture = drawn(pie ? Figure::pie : Figure::bars, {shaded, parts},
                       maker.say(pie ? circle : bar, parts, shaded)),
      .picked = maker.level() == 1});
}

Question order_fractions(Maker& maker) {
  const int common =
      maker.level() == 1 ? maker.one_of({8, 10, 12}) : maker.one_of({12, 18, 20, 24, 30});
  std::vector<int> tops;
  for (int top = 1; top < common; ++top) {
    if (common <= 12 || std::gcd(top, common) > 1) tops.push_back(top);
  }
  maker.random().shuffle(tops);
  tops.resize(maker.by_level({3, 3, 4}));
  std::ranges::sort(tops);
  std::vector<std::pair<Exact, std::string>> items;
  int spare = common;
  for (const int top : tops) spare = std::gcd(spare, top);
  std::string alike;
  for (const int top : tops) {
    items.emplace_back(Exact{top, common}, maker.tex(fraction(Exact{top, common}.lowest())));
    alike += (alike.empty() ? "" : " < ") + fraction({top / spare, common / spare});
  }
  return maker.ask_order(
      items,
      maker.say({"Give them the same denominator: {1}.", "Mets-les au même dénominateur : {1}.",
                 "Ponlas con el mismo denominador: {1}.", "وحّد المقامات: {1}."},
                maker.tex(alike)));
}

Question mixed_numbers(Maker& maker, Exact part) {
  const int whole = maker.between(1, maker.by_level({3, 5, 9}));
  const Exact value = part + whole;
  const std::string working =
      maker.steps({maker.sum("# × # + # = #", whole, part.bottom, part.top, value.top),
                   maker.tex("# = #", mixed_number(value), fraction(value))});
  if (maker.one_in(2)) {
    return maker.ask(Sum{
        .text = maker.say(
            {"Write {1} as an improper fraction.", "Écris {1} sous la forme d’une seule fraction.",
             "Escribe {1} como fracción impropia.", "اكتب {1} في صورة كسر غير فعلي."},
            maker.tex(mixed_number(value))),
        .key = value,
        .wrong = {{whole + part.top, part.bottom},
                  {whole * part.bottom, part.bottom},
                  {(whole * part.top) + part.bottom, part.bottom},
                  {(whole * 10) + part.top, part.bottom}},
        .working = working,
        .style = Style::fraction,
        .picked = true});
  }
  return maker.ask(Sum{
      .text =
          maker.say({"Write {1} as a mixed number.", "Écris {1} comme un entier plus une fraction.",
                     "Escribe {1} como número mixto.", "اكتب {1} في صورة عدد كسري."},
                    maker.tex(fraction(value))),
      .key = value,
      .wrong = {Exact{whole, part.bottom} + part.top, value + 1, value - 1,
                Exact{part.top, value.top} + whole},
      .working = working,
      .style = Style::mixed,
      .picked = true});
}

Question equivalent_fractions(Maker& maker) {
  const std::string_view skill = maker.choose("skill");
  if (skill == "order") return order_fractions(maker);
  const Exact lowest = maker.proper_fraction(maker.between(2, maker.by_level({5, 9, 12})));
  if (skill == "mixed") return mixed_numbers(maker, lowest);
  const int times = maker.between(2, maker.by_level({4, 6, 9}));
  const Exact raised{lowest.top * times, lowest.bottom * times};
  const std::int64_t added = raised.bottom - lowest.bottom;
  if (skill == "simplify") {
    return maker.ask(
        Sum{.text = maker.say({"Write {1} in its simplest form.", "Simplifie {1} le plus possible.",
                               "Simplifica {1} al máximo.", "اكتب {1} في أبسط صورة."},
                              maker.tex(fraction(raised))),
            .key = lowest,
            .wrong = {{lowest.top, raised.bottom},
                      {lowest.top, lowest.bottom + 1},
                      {lowest.bottom, lowest.top},
                      {raised.top - times, raised.bottom - times},
                      {1, times}},
            .working = maker.say({"Divide the top and the bottom by {1}: {2}.",
                                  "Divise le numérateur et le dénominateur par {1} : {2}.",
                                  "Divide el numerador y el denominador entre {1}: {2}.",
                                  "اقسم البسط والمقام على {1}: {2}."},
                                 times, maker.tex("# = #", fraction(raised), fraction(lowest))),
            .style = Style::fraction,
            .picked = true});
  }
  Sum asked{
      maker.missing_in(maker.tex("# = \\dfrac{\\square}{#}", fraction(lowest), raised.bottom)),
      raised.top,
      {lowest.top + added, lowest.top, times, raised.bottom - raised.top},
      maker.say({"Multiply the top and the bottom by {1}: {2}.",
                 "Multiplie le numérateur et le dénominateur par {1} : {2}.",
                 "Multiplica el numerador y el denominador por {1}: {2}.",
                 "اضرب البسط والمقام في {1}: {2}."},
                times, maker.tex("# = #", fraction(lowest), fraction(raised)))};
  if (maker.level() == 1) {
    asked.picture = drawn(
        Figure::bars,
        {static_cast<int>(lowest.top), static_cast<int>(lowest.bottom), 0,
         static_cast<int>(raised.bottom)},
        maker.say(
            {"A bar in {1} parts with {2} shaded, above one as long in {3} parts.",
             "Une bande en {1} parts, dont {2} en couleur, au-dessus d’une bande aussi longue en "
             "{3} parts.",
             "Una barra en {1} partes, {2} con color, sobre otra igual de larga en {3} partes.",
             "شريط عدد أجزائه {1} والملوّن منها {2}، وتحته شريط بطوله عدد أجزائه {3}."},
            lowest.bottom, lowest.top, raised.bottom));
  }
  return maker.ask(asked);
}

Question fraction_of_amount(Maker& maker) {
  const std::string_view skill = maker.choose("skill");
  const int bottom = maker.between(skill == "unit" ? 2 : 3, maker.by_level({5, 10, 12}));
  const Exact share = skill == "unit" ? Exact{1, bottom} : maker.proper_fraction(bottom);
  const int each = maker.between(2, maker.by_level({10, 12, 25}));
  const int whole = each * bottom;
  const std::int64_t part = each * share.top;
  if (skill == "whole") {
    Texts steps{maker.sum("# × # = #", each, bottom, whole)};
    if (share.top > 1) steps.insert(steps.begin(), maker.sum("# ÷ # = #", part, share.top, each));
    return maker.ask(
        Sum{maker.say({"{1} of a number is {2}. What is the number?",
                       "Si l’on prend {1} d’un nombre, on obtient {2}. Quel est ce nombre ?",
                       "Al tomar {1} de un número se obtiene {2}. ¿Qué número es?",
                       "إذا كان {1} من عدد يساوي {2}، فما العدد؟"},
                      maker.tex(fraction(share)), part),
            whole,
            {(share * part).is_whole() ? share * part : each, part * bottom, whole - part,
             whole + each},
            maker.steps(steps)});
  }
  Texts steps{maker.sum("# ÷ # = #", whole, bottom, each)};
  if (share.top > 1) steps.push_back(maker.sum("# × # = #", each, share.top, part));
  return maker.ask(
      Sum{maker.what_is(maker.say({"{1} of {2}", "{1} de {2}", "{1} de {2}", "{1} من {2}"},
                                  maker.tex(fraction(share)), whole)),
          part,
          {share.top > 1 ? each : whole - bottom, whole - part, part + each, bottom, part - 1},
          maker.steps(steps)});
}

// A mixed number is shown as one, and a result goes on to its simplest form.
struct FractionSum {
  Exact left;
  Exact right;
  bool mixed = false;

  [[nodiscard]] std::string with(std::string_view sign) const {
    const auto shown = mixed ? mixed_number : fraction;
    return shown(left) + " " + std::string(sign) + " " + shown(right);
  }

  Question ask(Maker& maker, std::string_view sign, const std::string& step, Exact result,
               std::vector<Exact> wrong, const Wording& rule) const {
    // The youngest have not met simplifying.
    const Exact key = maker.level() == 1 && !result.is_whole() ? result : result.lowest();
    std::string working = step + " = " + fraction(result);
    if (key.bottom != result.bottom) working += " = " + fraction(key);
    if (mixed && key > 1 && !key.is_whole()) working += " = " + mixed_number(key);
    if (maker.level() > 1) {
      for (Exact& each : wrong)
        each = each.bottom == 0 || key.bottom == result.bottom ? each : each.lowest();
    }
    return maker.ask(Sum{.text = maker.what_is(maker.tex(with(sign))),
                         .key = key,
                         .wrong = std::move(wrong),
                         .working = maker.say(rule, maker.tex(working)),
                         .style = mixed ? Style::mixed : Style::fraction});
  }
};

Question add_fractions(Maker& maker, FractionSum sum, int sign) {
  const auto [a, b] = sum.left;
  const auto [c, d] = sum.right;
  const std::int64_t common = std::lcm(b, d);
  const Exact left{a * (common / b), common};
  const Exact right{c * (common / d), common};
  const Exact result{left.top + (sign * right.top), common};
  const std::string_view mark = sign > 0 ? "+" : "-";
  constexpr Wording alike{"The denominator stays the same: {1}.",
                          "Le dénominateur ne change pas : {1}.", "El denominador no cambia: {1}.",
                          "يبقى المقام كما هو: {1}."};
  constexpr Wording unlike{"Give them the same denominator: {1}.",
                           "Mets-les au même dénominateur : {1}.",
                           "Ponlas con el mismo denominador: {1}.", "وحّد المقامات: {1}."};
  const std::int64_t tops = std::abs(a + (sign * c));
  return sum.ask(maker, mark, FractionSum{left, right}.with(mark), result,
                 {{tops, std::abs(b + (sign * d))},
                  {tops, common},
                  {left.top - (sign * right.top), common},
                  {result.top, common * 2},
                  {std::abs(left.top + (sign * c)), common}},
                 b == d ? alike : unlike);
}

Question multiply_fractions(Maker& maker, FractionSum sum, bool divides) {
  const auto [a, b] = sum.left;
  const auto [c, d] = sum.right;
  if (divides) {
    return sum.ask(
        maker, "\\div", FractionSum{sum.left, {d, c}}.with("\\times"), {a * d, b * c},
        {{a * c, b * d}, {b * c, a * d}, {b * d, a * c}, {a + d, b + c}},
        {"Turn the second over, and multiply: {1}.", "Multiplie par l’inverse du second : {1}.",
         "Multiplica por la inversa de la segunda: {1}.", "اضرب في مقلوب الثاني: {1}."});
  }
  const Exact apart = Exact{a % b * (c % d), b * d} + (sum.left.whole() * sum.right.whole());
  return sum.ask(maker, "\\times", maker.sum("\\dfrac{# \\times #}{# \\times #}", a, c, b, d),
                 {a * c, b * d},
                 {sum.mixed ? apart : Exact{a * d, b * c},
                  {a + c, b + d},
                  {a * c, b + d},
                  {a * c, std::max(b, d)},
                  {a + c, b * d}},
                 {"Multiply the tops, and multiply the bottoms: {1}.",
                  "Multiplie les numérateurs entre eux, puis les dénominateurs : {1}.",
                  "Multiplica los numeradores, y también los denominadores: {1}.",
                  "اضرب البسط في البسط والمقام في المقام: {1}."});
}

FractionSum two_fractions(Maker& maker, std::string_view denominators) {
  const int first = maker.between(denominators == "same" ? 3 : 2, denominators == "same" ? 12 : 6);
  if (denominators == "same") {
    const int one = maker.between(1, first - 2);
    const int other = maker.between(1, maker.level() == 1 ? first - one - 1 : first - 1);
    return {{one, first}, {other, first}};
  }
  int second = first * maker.between(2, first > 4 ? 2 : 4);
  while (denominators == "different" && (second % first == 0 || first % second == 0))
    second = maker.between(2, 9);
  return {maker.proper_fraction(first), maker.proper_fraction(second)};
}

Question fraction_arithmetic(Maker& maker) {
  const std::string_view skill = maker.choose("skill");
  const std::string_view denominators = maker.choose("denominators");
  FractionSum sum = two_fractions(maker, denominators);
  const bool adds = skill == "add" || skill == "subtract";
  const auto is_unfit = [&] {
    // Products of mixed numbers soon outgrow mental arithmetic.
    if (!adds) return maker.level() == 4 && sum.right.bottom > 6;
    return skill == "subtract" && sum.left == sum.right;
  };
  while (is_unfit()) sum = two_fractions(maker, denominators);
  if (maker.one_in(2)) std::swap(sum.left, sum.right);
  if (maker.level() == 4) {
    sum.mixed = true;
    sum.left.top += sum.left.bottom * maker.between(1, 3);
    sum.right.top += sum.right.bottom * maker.between(0, 2);
  }
  if (skill == "subtract" && sum.left < sum.right) std::swap(sum.left, sum.right);
  if (adds) return add_fractions(maker, sum, skill == "add" ? 1 : -1);
  return multiply_fractions(maker, sum, skill == "divide");
}

}  // namespace

std::vector<Drill> fraction_drills() {
  return {
      {"fractions-of-shapes",
       "Naming the fraction of a drawn bar or circle that is shaded",
       Topic::fractions,
       {"Fractions of shapes", "Fractions d’une figure", "Fracciones de figuras",
        "الكسور في الأشكال"},
       {6, 7, 9},
       10,
       {{"shape",
         {"Shapes", "Figures", "Figuras", "الأشكال"},
         {{"bars", {"bars", "bandes", "barras", "أشرطة"}},
          {"circles", {"circles", "disques", "círculos", "دوائر"}}}}},
       fraction_shapes},
      {"fractions-of-amounts",
       "A fraction of a number, and the number from its fraction",
       Topic::fractions,
       {"Fractions of amounts", "Fraction d’un nombre", "Fracción de una cantidad", "كسر من عدد"},
       {7, 9, 11},
       13,
       {{"skill",
         titles::skill,
         {{"unit",
           {"unit fractions", "fractions unitaires", "fracciones unitarias", "كسور الوحدة"},
           1,
           1},
          {"any", {"any fraction", "toutes les fractions", "cualquier fracción", "أي كسر"}, 2},
          {"whole",
           {"finding the whole", "retrouver le tout", "hallar el total", "إيجاد الكل"},
           3}}}},
       fraction_of_amount},
      {"equivalent-fractions",
       "Equivalent fractions, simplifying, ordering fractions, and mixed numbers",
       Topic::fractions,
       {"Equivalent fractions", "Fractions égales", "Fracciones equivalentes", "الكسور المتكافئة"},
       {8, 10, 12},
       14,
       {{"skill",
         titles::skill,
         {{"missing", titles::missing},
          {"simplify", titles::simplifying, 2},
          {"order", titles::ordering, 2},
          {"mixed",
           {"mixed numbers", "entiers et fractions", "números mixtos", "الأعداد الكسرية"},
           2}}}},
       equivalent_fractions},
      {"fraction-arithmetic",
       "Adding, subtracting, multiplying and dividing fractions and mixed numbers",
       Topic::fractions,
       {"Calculating with fractions", "Calculs de fractions", "Operaciones con fracciones",
        "العمليات على الكسور"},
       {8, 9, 11, 13},
       16,
       {{"skill",
         titles::skill,
         {{"add", titles::adding},
          {"subtract", titles::subtracting},
          {"multiply", titles::multiplying, 3},
          {"divide", titles::dividing, 3}}},
        {"denominators",
         {"Denominators", "Dénominateurs", "Denominadores", "المقامات"},
         {{"same",
           {"same denominator", "même dénominateur", "mismo denominador", "مقامات متساوية"},
           1,
           1},
          {"multiples",
           {"one a multiple of the other", "l’un multiple de l’autre", "uno múltiplo del otro",
            "أحدهما مضاعف للآخر"},
           2,
           3},
          {"different",
           {"different denominators", "dénominateurs différents", "distinto denominador",
            "مقامات مختلفة"},
           3}}}},
       fraction_arithmetic},
  };
}

}  // namespace qi::drills
