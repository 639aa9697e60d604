#include <cstdlib>
#include <numeric>

#include "drills/catalogue.hpp"
#include "drills/terms.hpp"

namespace qi::drills {
namespace {

using quiz::AlgebraForm;

// Negative numbers come in as the levels rise.
int some_number(Maker& maker, int most, int signed_from) {
  return maker.level() < signed_from ? maker.between(1, most) : maker.either_sign(1, most);
}

Question like_terms(Maker& maker) {
  const std::string_view with = maker.choose("with");
  const std::string_view other = with == "numbers" ? "" : (with == "letters" ? "y" : "x^2");
  const int a = maker.between(2, 9);
  const int b = maker.between(1, 9);
  int c = some_number(maker, maker.level() == 2 ? a - 1 : 9, 2);
  int d = some_number(maker, 9, 2);
  if (a + c == 0) c = -c;
  if (b + d == 0) d = -d;
  const auto both = [&](int xs, int others) {
    return with == "squares" ? quadratic(others, xs, 0) : terms({{xs, "x"}, {others, other}});
  };
  const std::string key = both(a + c, b + d);
  const std::string_view merged = with == "numbers" ? "x" : (with == "letters" ? "xy" : "x^3");
  return ask_algebra(
      maker,
      {maker.say({"Simplify {1}.", "Réduis {1}.", "Simplifica {1}.", "بسّط {1}."},
                 maker.tex(terms({{a, "x"}, {b, other}, {c, "x"}, {d, other}}))),
       key,
       {terms({{a + b + c + d, merged}}), both(a - c, b + d), both(a + c, b - d),
        both(a + b, c + d), both(a * c, b * d)},
       maker.say({"Put like terms together, each with its sign: {1}.",
                  "Regroupe les termes semblables, chacun avec son signe : {1}.",
                  "Agrupa los términos semejantes, cada uno con su signo: {1}.",
                  "اجمع الحدود المتشابهة، كل حد بإشارته: {1}."},
                 maker.tex("# = #", terms({{a, "x"}, {c, "x"}, {b, other}, {d, other}}), key))},
      AlgebraForm::expanded);
}

std::string bracket(int times, int plus) {
  return "(" + linear(times, plus) + ")";
}

Question ask_expansion(Maker& maker, const std::string& asked, const std::string& opened,
                       const std::string& key, Texts wrong) {
  constexpr Wording expand{"Expand {1}.", "Développe {1}.", "Desarrolla {1}.", "انشر {1}."};
  constexpr Wording simplify{"Expand and simplify {1}.", "Développe et réduis {1}.",
                             "Desarrolla y simplifica {1}.", "انشر ثم بسّط {1}."};
  return ask_algebra(
      maker,
      {maker.say(opened.contains("times") ? expand : simplify, maker.tex(asked)), key,
       std::move(wrong),
       maker.say({"Multiply every term in the bracket: {1}.",
                  "Multiplie chaque terme de la parenthèse : {1}.",
                  "Multiplica cada término del paréntesis: {1}.", "اضرب في كل حد داخل القوس: {1}."},
                 maker.tex("# = #", opened, key))},
      AlgebraForm::expanded);
}

Question single_bracket(Maker& maker) {
  const int a = maker.level() == 3 ? maker.either_sign(2, 9) : maker.between(2, 9);
  const int b = maker.between(1, maker.by_level({3, 5, 5}));
  const int c = some_number(maker, 9, 2);
  const bool with_x = maker.level() > 1 && maker.one_in(3);
  const std::string outside = terms({{a, with_x ? "x" : ""}});
  const auto result = [&](int first, int second) {
    return with_x ? quadratic(first, second, 0) : linear(first, second);
  };
  const std::string factor = a < 0 ? "(" + outside + ")" : outside;
  return ask_expansion(maker, outside + bracket(b, c),
                       maker.sum("# \\times # # # \\times #", factor, linear(b, 0),
                                 c < 0 ? "-" : "+", factor, std::abs(c)),
                       result(a * b, a * c),
                       {with_x ? quadratic(a * b, 0, c) : linear(a * b, c), result(a * b, a + c),
                        result(a * b, -a * c), result(a + b, a * c), linear(a * (b + c), 0)});
}

Question expanding_brackets(Maker& maker) {
  const std::string_view kind = maker.choose("kind");
  if (kind == "single") return single_bracket(maker);
  const int p = some_number(maker, 7, 2);
  const int q = some_number(maker, 7, 2);
  if (kind == "sum") {
    const int a = maker.between(3, 7);
    const int b =
        maker.level() > 1 && maker.one_in(2) ? -maker.between(2, a - 1) : maker.between(2, 6);
    return ask_expansion(
        maker, maker.sum(b < 0 ? "####" : "##+##", a, bracket(1, p), b, bracket(1, q)),
        terms({{a, "x"}, {a * p, ""}, {b, "x"}, {b * q, ""}}), linear(a + b, (a * p) + (b * q)),
        {linear(a + b, (a * p) - (b * q)), linear(a + b, p + q), linear(a + b, (a * p) + q),
         linear(a - b, (a * p) + (b * q)), linear(a * b, (a * p) + (b * q))});
  }
  const int a = maker.level() == 3 && maker.one_in(3) ? maker.between(2, 3) : 1;
  const int middle = (a * q) + p;
  return ask_expansion(
      maker, a == 1 && p == q ? bracket(1, p) + "^2" : bracket(a, p) + bracket(1, q),
      terms({{a, "x^2"}, {a * q, "x"}, {p, "x"}, {p * q, ""}}), quadratic(a, middle, p * q),
      {quadratic(a, 0, p * q), quadratic(a, middle, p + q), quadratic(a, middle, -p * q),
       quadratic(a, p * q, p + q), quadratic(a, (a * q) - p, p * q),
       quadratic(a, middle + 1, p * q)});
}

Question factorising(Maker& maker) {
  const std::string_view kind = maker.choose("kind");
  const auto ask = [&](const std::string& asked, const std::string& key, Texts wrong,
                       const std::string& why) {
    return ask_algebra(
        maker,
        {maker.say({"Factorise {1} fully.", "Factorise {1} le plus possible.",
                    "Factoriza {1} por completo.", "حلّل {1} تحليلًا تامًا."},
                   maker.tex(asked)),
         key, std::move(wrong), why + " " + maker.steps({maker.tex("# = #", asked, key)})},
        AlgebraForm::factored);
  };
  if (kind == "common") {
    const int a = maker.between(2, 9);
    const int b = maker.between(1, maker.by_level({3, 5, 5}));
    int c = some_number(maker, 9, 2);
    while (std::gcd(b, c) != 1) c = some_number(maker, 9, 2);
    const bool with_x = maker.level() > 1 && maker.one_in(2);
    const std::string outside = terms({{a, with_x ? "x" : ""}});
    return ask(with_x ? quadratic(a * b, a * c, 0) : linear(a * b, a * c), outside + bracket(b, c),
               {outside + bracket(b, a * c), outside + bracket(a * b, c), outside + bracket(b, -c),
                outside + bracket(b, c + (c > 0 ? 1 : -1))},
               maker.say({"Both terms have the factor {1}.", "Le facteur commun est {1}.",
                          "El factor común es {1}.", "العامل المشترك هو {1}."},
                         maker.tex(outside)));
  }
  if (kind == "squares") {
    const int a = maker.level() == 3 ? maker.between(1, 5) : 1;
    int p = maker.between(2, 12);
    while (std::gcd(a, p) != 1) p = maker.between(2, 12);
    return ask(
        quadratic(a * a, 0, -p * p), bracket(a, p) + bracket(a, -p),
        {bracket(a, -p) + "^2", bracket(a, p) + "^2", bracket(a, p * p) + bracket(a, -1)},
        maker.say({"It is a difference of two squares.", "C’est une différence de deux carrés.",
                   "Es una diferencia de cuadrados.", "هذا فرق بين مربعين."}));
  }
  const int p = some_number(maker, 6, 3);
  int q = p;
  while (std::abs(q) <= std::abs(p)) q = some_number(maker, 9, 3);
  const auto pair = [](int one, int other) { return bracket(1, one) + bracket(1, other); };
  return ask(quadratic(1, p + q, p * q), pair(p, q),
             {pair(-p, -q), pair(p, -q), pair(1, p * q), pair(p + q, p * q), pair(-p, q)},
             maker.say({"{1} and {2} add up to {3}, and multiply to {4}.",
                        "{1} et {2} ont pour somme {3} et pour produit {4}.",
                        "{1} y {2} suman {3}, y su producto es {4}.",
                        "العددان {1} و{2} مجموعهما {3} وحاصل ضربهما {4}."},
                       p, q, p + q, p * q));
}

}  // namespace

std::vector<Drill> expression_drills() {
  return {
      {"like-terms",
       "Simplifying expressions by collecting like terms",
       Topic::algebra,
       {"Collecting like terms", "Réduire une expression", "Términos semejantes",
        "جمع الحدود المتشابهة"},
       {11, 12, 13},
       15,
       {{"with",
         {"Terms", "Termes", "Términos", "الحدود"},
         {{"numbers", {"x and numbers", "x et nombres", "x y números", "متغير وأعداد"}},
          {"letters", {"two letters", "deux lettres", "dos letras", "متغيران"}},
          {"squares", {"with squares", "avec des carrés", "con cuadrados", "بالمربعات"}, 3}}}},
       like_terms},
      {"expanding-brackets",
       "Expanding one bracket, a sum of two, or the product of two",
       Topic::algebra,
       {"Expanding brackets", "Développer", "Desarrollar paréntesis", "نشر الأقواس"},
       {11, 13, 14},
       16,
       {{"kind",
         {"Brackets", "Parenthèses", "Paréntesis", "الأقواس"},
         {{"single", {"one bracket", "simple distributivité", "un paréntesis", "قوس واحد"}},
          {"sum",
           {"two, then simplify", "développer et réduire", "dos, y simplificar",
            "قوسان ثم التبسيط"},
           2},
          {"double",
           {"double brackets", "double distributivité", "producto de binomios", "ضرب قوسين"},
           3}}}},
       expanding_brackets},
      {"factorising",
       "Factorising by a common factor, quadratics, and the difference of two squares",
       Topic::algebra,
       {"Factorising", "Factoriser", "Factorizar", "التحليل إلى عوامل"},
       {12, 14, 15},
       16,
       {{"kind",
         titles::skill,
         {{"common", {"common factors", "facteur commun", "factor común", "العامل المشترك"}},
          {"quadratics", {"quadratics", "trinômes", "trinomios", "ثلاثيات الحدود"}, 2},
          {"squares",
           {"difference of squares", "différence de carrés", "diferencia de cuadrados",
            "الفرق بين مربعين"},
           3}}}},
       factorising},
  };
}

}  // namespace qi::drills
