#include <algorithm>
#include <cstdlib>
#include <utility>

#include "drills/catalogue.hpp"
#include "drills/terms.hpp"

namespace qi::drills {
namespace {

std::string run_of(const Maker& maker, const std::vector<int>& values, int gap) {
  Texts shown;
  for (const int value : values)
    shown.push_back(std::ssize(shown) == gap ? "□" : maker.number(value));
  if (gap < 0) shown.emplace_back("…");
  return maker.row(shown);
}

Question nth_term(Maker& maker) {
  const int step =
      maker.level() == 4 && maker.one_in(3) ? -maker.between(2, 6) : maker.between(2, 9);
  const int before = step < 0 ? maker.between(10, 40) : maker.either_sign(1, 9);
  const int first = before + step;
  const std::string key = step < 0 ? terms({{before, ""}, {step, "n"}}) : linear(step, before, "n");
  return ask_algebra(
      maker,
      {maker.say({"What is the nth term of this sequence? {1}",
                  "Quel est le terme de rang n de cette suite, qui commence au rang 1 ? {1}",
                  "¿Cuál es el término general, en función de n, de esta sucesión? {1}",
                  "ما الحد العام لهذه المتتالية بدلالة n؟ {1}"},
                 run_of(maker, {first, first + step, first + (2 * step), first + (3 * step)}, -1)),
       key,
       {linear(1, step, "n"), linear(step, first, "n"), linear(first, step, "n"),
        linear(step, -before, "n"), linear(step, 0, "n")},
       maker.say(
           {"The step is {1}, and the term before the first would be {2}, so it is {3}.",
            "La raison est {1}, et le terme de rang 0 serait {2}, d’où {3}.",
            "La diferencia es {1}, y el término anterior al primero sería {2}, así que es {3}.",
            "الفرق الثابت {1}، والحد الذي يسبق الأول {2}، فالحد العام {3}."},
           step, before, maker.tex(key))},
      std::nullopt);
}

Question growing_sequence(Maker& maker) {
  const bool multiplies = maker.one_in(2);
  const int by = maker.between(multiplies ? 2 : 1, multiplies ? 3 : 4);
  std::vector<int> values{maker.between(1, multiplies ? 9 : 12)};
  int step = maker.between(1, 5);
  for (; values.size() < 5; step += by)
    values.push_back(multiplies ? values.back() * by : values.back() + step);
  const int last = values.back();
  const int key = multiplies ? last * by : last + step;
  constexpr Wording times{"Each term is {1} times the one before: {2}.",
                          "Chaque terme vaut {1} fois le précédent : {2}.",
                          "Cada término es {1} veces el anterior: {2}.",
                          "كل حد يساوي سابقه مضروبًا في {1}: {2}."};
  constexpr Wording more{
      "The step grows by {1} each time: {2}.", "L’écart augmente de {1} à chaque fois : {2}.",
      "La diferencia crece {1} cada vez: {2}.", "يزداد الفرق بمقدار {1} في كل مرة: {2}."};
  const int same_step = (2 * last) - values[3];
  values.push_back(key);
  return maker.ask(Sum{maker.missing_in(run_of(maker, values, 5)),
                       key,
                       {same_step, key + by, last + by, multiplies ? last * (by + 1) : key - 1},
                       maker.say(multiplies ? times : more, by,
                                 maker.sum("# # # = #", last, multiplies ? "×" : "+",
                                           multiplies ? by : step, key))});
}

Question sequences(Maker& maker) {
  const std::string_view skill = maker.choose("skill");
  if (skill == "nth") return nth_term(maker);
  if (skill == "growing") return growing_sequence(maker);
  const int size = maker.level() == 1 ? maker.one_of({1, 2, 2, 5, 10})
                                      : maker.between(3, maker.by_level({0, 12, 15, 25}));
  const int lowest = maker.level() == 1 ? size * maker.between(0, 8)
                                        : maker.between(maker.level() > 2 ? -30 : 1, 40);
  const int step = maker.one_in(3) ? -size : size;
  std::vector<int> values{step > 0 ? lowest : lowest + (4 * size)};
  while (values.size() < 5) values.push_back(values.back() + step);
  const int gap = skill == "next" ? 4 : maker.between(1, 3);
  const int key = values[gap];
  const int before = values[gap - 1];
  constexpr Wording up{"It goes up by {1} each time: {2}.", "On ajoute {1} à chaque fois : {2}.",
                       "Se suma {1} cada vez: {2}.", "نزيد {1} في كل مرة: {2}."};
  constexpr Wording down{"It goes down by {1} each time: {2}.",
                         "On enlève {1} à chaque fois : {2}.", "Se resta {1} cada vez: {2}.",
                         "ننقص {1} في كل مرة: {2}."};
  return maker.ask(
      Sum{.text = maker.missing_in(run_of(maker, values, gap)),
          .key = key,
          .wrong = {before + (step / size), key + step, key + 1, key - 1, before - step},
          .working = maker.say(step > 0 ? up : down, size,
                               maker.sum("# # # = #", before, step > 0 ? "+" : "−", size, key)),
          .negatives = maker.level() > 2});
}

struct Equation {
  Texts lines;  // As it is asked, and then each step. The last is a sum that gives x.
  std::vector<Exact> wrong;
};

Equation one_step(Maker& maker, int& x, int a, int b) {
  const int shape = maker.between(1, 4);
  if (shape == 1) {
    return {{maker.sum("#x = #", a, a * x), maker.sum("x = # \\div #", a * x, a)},
            {(a * x) - a, a * a * x, (a * x) + a}};
  }
  if (shape == 2) {
    const int result = std::exchange(x, x * a);
    return {{maker.sum("\\dfrac{x}{#} = #", a, result), maker.sum("x = # \\times #", result, a)},
            {result + a, Exact{result, a}, result - a}};
  }
  if (maker.level() == 1 && x + b < 1) x -= b;
  return {
      {maker.sum("# = #", linear(1, b), x + b), maker.sum("x = #", terms({{x + b, ""}, {-b, ""}}))},
      {x + (2 * b), x + b, -x}};
}

Question equations(Maker& maker) {
  const std::string_view kind = maker.choose("kind");
  int x = maker.level() < 3 || !maker.one_in(3) ? maker.between(2, 12) : -maker.between(1, 9);
  const int a = maker.between(2, maker.by_level({9, 6, 9, 9}));
  int b = maker.either_sign(1, maker.by_level({12, 12, 15, 20}));
  const std::string divided = maker.sum("x = # \\div #", a * x, a);
  const auto undone = [&](int times, int plus) {
    return maker.sum("#x = # = #", times, terms({{(times * x) + plus, ""}, {-plus, ""}}),
                     times * x);
  };
  Equation made;
  if (kind == "one-step") {
    made = one_step(maker, x, a, b);
  } else if (kind == "two-step") {
    if (maker.level() < 3 && (a * x) + b < 1) b = -b;
    made = {{maker.sum("# = #", linear(a, b), (a * x) + b), undone(a, b), divided},
            {Exact{(a * x) + (2 * b), a}, a * x, Exact{(a * x) + b, a} - b, (a * x) - a}};
  } else if (kind == "brackets") {
    b = b % 7 == 0 ? 2 : b % 7;
    made = {{maker.sum("#(#) = #", a, linear(1, b), a * (x + b)),
             maker.sum("# = # \\div # = #", linear(1, b), a * (x + b), a, x + b),
             "x = " + terms({{x + b, ""}, {-b, ""}})},
            {Exact{(a * (x + b)) - b, a}, x + (2 * b), x + b, a * x}};
  } else {
    const int right = maker.between(1, 5);
    const int d = (a * x) + b;
    made = {{maker.sum("# = #", linear(a + right, b), linear(right, d)),
             maker.sum("# = #", linear(a, b), d), undone(a, b), divided},
            {Exact{d + b, a}, Exact{d - b, a + (2 * right)}, -x, a * x}};
  }
  std::erase_if(made.wrong, [](Exact value) { return !(value * 2).is_whole(); });
  Texts steps;
  for (const std::string& line : std::span(made.lines).subspan(1)) steps.push_back(maker.tex(line));
  steps.back() = maker.tex("# = #", made.lines.back(), x);
  return maker.ask(Sum{.text = maker.say({"Find {2} if {1}.", "Trouve {2} si {1}.",
                                          "Halla {2} si {1}.", "أوجد {2} إذا كان {1}."},
                                         maker.tex(made.lines.front()), maker.tex("x")),
                       .key = x,
                       .wrong = made.wrong,
                       .working = maker.steps(steps),
                       .negatives = maker.level() > 2});
}

Question substitution(Maker& maker) {
  const std::string_view kind = maker.choose("kind");
  const int x = maker.level() == 3 && !maker.one_in(3) ? -maker.between(2, 6) : maker.between(2, 9);
  const int a = maker.between(2, kind == "squares" ? 5 : 9);
  const int b = maker.either_sign(1, std::min(9, (a * std::abs(x)) - 1));
  const std::string put = maker.sum(x < 0 ? "(#)" : "#", x);
  const std::string plus = maker.sum(b < 0 ? "#" : "+#", b);
  const auto ask = [&](const std::string& asked, const std::string& filled, int key,
                       std::vector<Exact> wrong) {
    return maker.ask(Sum{.text = maker.say({"What is {1} when {2}?", "Combien vaut {1} pour {2} ?",
                                            "¿Cuánto vale {1} si {2}?", "ما قيمة {1} عندما {2}؟"},
                                           maker.tex(asked), maker.tex("x = #", x)),
                         .key = key,
                         .wrong = std::move(wrong),
                         .working = maker.steps({maker.tex("# = #", filled, key)}),
                         .negatives = maker.level() == 3});
  };
  if (kind == "squares") {
    return ask(quadratic(a, 0, b), maker.sum("# \\times #^2 #", a, put, plus), (a * x * x) + b,
               {(a * a * x * x) + b, (a * x * 2) + b, b - (a * x * x), (a * x) + b});
  }
  if (kind == "brackets") {
    const int inside = maker.level() < 3 && x + b < 1 ? -b : b;
    return ask(maker.sum("#(#)", a, linear(1, inside)),
               maker.sum("# \\times (#)", a, terms({{x, ""}, {inside, ""}})), a * (x + inside),
               {(a * x) + inside, a + x + inside, a * (inside - x), x + (a * inside)});
  }
  // 3x is read as thirty-something.
  return ask(linear(a, b), maker.sum("# \\times # #", a, put, plus), (a * x) + b,
             {x > 0 ? (a * 10) + x + b : b - (a * x), a + x + b, a * (x + b), (a * x) - b});
}

}  // namespace

std::vector<Drill> equation_drills() {
  constexpr Wording brackets{"with brackets", "avec parenthèses", "con paréntesis", "بالأقواس"};
  return {
      {"sequences",
       "The next or missing term of a sequence, counting in steps, and the nth term",
       Topic::algebra,
       {"Sequences", "Suites de nombres", "Sucesiones", "المتتاليات"},
       {6, 8, 11, 13},
       16,
       {{"skill",
         titles::skill,
         {{"next",
           {"the next term", "le terme suivant", "el término siguiente", "الحد التالي"},
           1,
           3},
          {"missing", titles::missing, 1, 3},
          {"growing",
           {"steps that grow", "écarts croissants", "diferencias crecientes", "فروق متزايدة"},
           3},
          {"nth", {"the nth term", "le terme de rang n", "el término general", "الحد العام"}, 4}}}},
       sequences},
      {"substitution",
       "The value of an expression, given the value of x",
       Topic::algebra,
       {"Substitution", "Valeur d’une expression", "Valor numérico", "التعويض"},
       {11, 12, 13},
       15,
       {{"kind",
         {"Expressions", "Expressions", "Expresiones", "العبارات"},
         {{"linear", {"simple", "simples", "sencillas", "بسيطة"}},
          {"brackets", brackets, 2},
          {"squares", {"with squares", "avec des carrés", "con cuadrados", "بالمربعات"}, 2}}}},
       substitution},
      {"equations",
       "Solving linear equations: one step, two steps, with brackets, and with x on both sides",
       Topic::algebra,
       {"Solving equations", "Équations", "Ecuaciones", "حل المعادلات"},
       {10, 12, 13, 15},
       16,
       {{"kind",
         {"Equations", "Équations", "Ecuaciones", "المعادلات"},
         {{"one-step", {"one step", "une étape", "un paso", "خطوة واحدة"}, 1, 1},
          {"two-step", {"two steps", "deux étapes", "dos pasos", "خطوتان"}, 2, 3},
          {"brackets", brackets, 3},
          {"both-sides",
           {"x on both sides", "x des deux côtés", "x en ambos lados", "المجهول في الطرفين"},
           3}}}},
       equations},
  };
}

}  // namespace qi::drills
