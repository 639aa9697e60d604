#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "drills/catalogue.hpp"

namespace qi::drills {
namespace {

Question order_of_operations(Maker& maker) {
  const std::string_view with = maker.choose("with");
  const int most = maker.by_level({6, 9, 12});
  const int a = maker.between(2, most);
  const int b = maker.between(2, most);
  const int c = maker.between(2, most);
  const bool other = maker.one_in(2);
  const auto ask = [&](const std::string& asked, const std::string& next, int key,
                       std::vector<Exact> wrong) {
    const std::string rule =
        maker.say({"Brackets come first, then powers, then × and ÷, then + and −.",
                   "D’abord les parenthèses, puis les puissances, puis × et ÷, puis + et −.",
                   "Primero los paréntesis, luego las potencias, luego × y ÷, y por último + y −.",
                   "نبدأ بالأقواس، ثم الأسس، ثم الضرب والقسمة، ثم الجمع والطرح."});
    return maker.ask(Sum{maker.what_is(asked), key, std::move(wrong),
                         rule + " " + maker.steps({maker.sum("# = # = #", asked, next, key)})});
  };
  if (with == "powers") {
    const int base = (b % 5) + 2;
    const int square = base * base;
    if (other) {
      return ask(maker.sum("# + # × #²", a, c, base), maker.sum("# + # × #", a, c, square),
                 a + (c * square), {a + (c * c * square), (a + c) * square, a + (c * base * 2)});
    }
    return ask(maker.sum("(# − #)² + #", base + c, c, a), maker.sum("#² + #", base, a), square + a,
               {((base + c) * (base + c)) - (c * c) + a, (base * 2) + a, base + a});
  }
  if (with == "brackets") {
    if (other) {
      return ask(maker.sum("# × (# + #)", a, b, c), maker.sum("# × #", a, b + c), a * (b + c),
                 {(a * b) + c, a + b + c, a * b * c, (a * c) + b});
    }
    return ask(maker.sum("(# − #) × #", a + b, b, c), maker.sum("# × #", a, c), a * c,
               {a + b - (b * c), a + c, ((a + b) * c) - b, (a + b + b) * c});
  }
  if (other) {
    return ask(maker.sum("# + # × #", a, b, c), maker.sum("# + #", a, b * c), a + (b * c),
               {(a + b) * c, a + b + c, (a * b) + c, a * b * c});
  }
  const int start = (a + b) * c;
  return ask(maker.sum("# − # ÷ #", start, b * c, c), maker.sum("# − #", start, b), start - b,
             {a, start - (b * c), start + b, start - c});
}

std::string bracketed(const Maker& maker, int value) {
  return maker.sum(value < 0 ? "(#)" : "#", value);
}

Question order_negatives(Maker& maker, int most) {
  std::vector<std::pair<Exact, std::string>> items;
  while (items.size() < 4) {
    const int value = items.size() < 3 ? -maker.between(1, most) : maker.between(0, most);
    if (const std::pair item{Exact(value), maker.number(value)};
        !std::ranges::contains(items, item))
      items.push_back(item);
  }
  return maker.ask_order(items,
                         maker.say({"The further a number is below zero, the smaller it is.",
                                    "Plus un nombre négatif est loin de zéro, plus il est petit.",
                                    "Cuanto más lejos de cero está un negativo, menor es.",
                                    "كلما ابتعد العدد السالب عن الصفر صار أصغر."}));
}

Question negative_product(Maker& maker, bool divides) {
  const int left = maker.either_sign(2, maker.by_level({5, 10, 12}));
  const int size = maker.between(2, maker.by_level({5, 10, 12}));
  const int right = left > 0 || maker.one_in(2) ? -size : size;
  const int first = divides ? left * right : left;
  const int key = divides ? left : left * right;
  constexpr Wording alike{"The signs are the same, so the answer is positive: {1}.",
                          "Les signes sont les mêmes, donc le résultat est positif : {1}.",
                          "Los signos son iguales, así que el resultado es positivo: {1}.",
                          "الإشارتان متماثلتان، فالناتج موجب: {1}."};
  constexpr Wording unlike{"The signs are different, so the answer is negative: {1}.",
                           "Les signes sont différents, donc le résultat est négatif : {1}.",
                           "Los signos son distintos, así que el resultado es negativo: {1}.",
                           "الإشارتان مختلفتان، فالناتج سالب: {1}."};
  const std::string asked = maker.sum("# # #", first, divides ? "÷" : "×", bracketed(maker, right));
  const int slip = key + (divides ? 1 : size);
  return maker.ask(
      Sum{.text = maker.what_is(asked),
          .key = key,
          .wrong = {-key, first + right, slip, -slip},
          .working = maker.say(key > 0 ? alike : unlike, maker.sum("# = #", asked, key)),
          .negatives = true});
}

Question negative_numbers(Maker& maker) {
  const std::string_view skill = maker.choose("skill");
  const int most = maker.by_level({10, 15, 40});
  if (skill == "order") return order_negatives(maker, most);
  if (skill == "multiply" || skill == "divide") return negative_product(maker, skill == "divide");
  const int sign = skill == "add" ? 1 : -1;
  int left = 0;
  int right = 0;
  while (left >= 0 && right >= 0 && left + (sign * right) >= 0) {
    left = maker.either_sign(1, most);
    right = maker.level() == 1 ? maker.between(1, most) : maker.either_sign(1, most);
  }
  const int move = sign * right;
  const std::string asked = maker.sum("# # #", left, sign > 0 ? "+" : "−", bracketed(maker, right));
  constexpr Wording up{"Start at {1} and go up {2}: {3}.", "Pars de {1} et avance de {2} : {3}.",
                       "Parte de {1} y sube {2}: {3}.", "ابدأ من {1} واصعد بمقدار {2}: {3}."};
  constexpr Wording down{"Start at {1} and go down {2}: {3}.",
                         "Pars de {1} et recule de {2} : {3}.", "Parte de {1} y baja {2}: {3}.",
                         "ابدأ من {1} وانزل بمقدار {2}: {3}."};
  const std::string plainer =
      right < 0 ? maker.sum(" = # # #", left, move > 0 ? "+" : "−", std::abs(move)) : "";
  return maker.ask(Sum{.text = maker.what_is(asked),
                       .key = left + move,
                       .wrong = {left - move, -(left + move), move - left},
                       .working = maker.say(move > 0 ? up : down, left, std::abs(move),
                                            maker.sum("## = #", asked, plainer, left + move)),
                       .negatives = true});
}

int least_factor(int number) {
  int factor = 2;
  while (number % factor != 0) ++factor;
  return factor;
}

// Three different numbers from `low` to `high` that pass a test.
template <class Test>
std::vector<int> three_that(Maker& maker, int low, int high, Test test) {
  std::vector<int> found;
  for (int number = low; number <= high; ++number) {
    if (test(number)) found.push_back(number);
  }
  maker.random().shuffle(found);
  found.resize(std::min<std::size_t>(found.size(), 3));
  return found;
}

Question pick_number(Maker& maker, const std::string& text, int key, const std::vector<int>& wrong,
                     const std::string& working) {
  Pick pick{.text = text, .key = maker.number(key), .working = working};
  for (const int each : wrong) pick.wrong.push_back(maker.number(each));
  return maker.ask(pick);
}

Question primes(Maker& maker) {
  const int most = maker.by_level({30, 60, 120});
  const int key = three_that(maker, 2, most, [](int n) { return least_factor(n) == n; }).front();
  // Odd numbers are often taken for primes.
  const std::vector<int> wrong =
      three_that(maker, 9, most, [](int n) { return n % 2 == 1 && least_factor(n) != n; });
  Texts products;
  for (const int n : wrong)
    products.push_back(maker.sum("# = # × #", n, least_factor(n), n / least_factor(n)));
  return pick_number(
      maker,
      maker.say({"Which of these is a prime number?", "Lequel de ces nombres est premier ?",
                 "¿Cuál de estos números es primo?", "أي من هذه الأعداد أولي؟"}),
      key, wrong,
      maker.say({"Only 1 and {1} divide {1}. The others have more factors: {2}.",
                 "Seuls 1 et {1} divisent {1}. Les autres ont d’autres diviseurs : {2}.",
                 "Solo 1 y {1} dividen a {1}. Los demás tienen más divisores: {2}.",
                 "لا يقسم العدد {1} إلا 1 و{1}. أما البقية فلها عوامل أخرى: {2}."},
                key, maker.row(products)));
}

Question common_to_both(Maker& maker, bool factor) {
  const int shared = maker.between(2, maker.by_level({4, 6, 12}));
  const Exact apart = maker.proper_fraction(maker.between(3, maker.by_level({5, 6, 9})));
  const auto small = static_cast<int>(apart.top * shared);
  const auto large = static_cast<int>(apart.bottom * shared);
  const int multiple = std::lcm(small, large);
  if (factor) {
    return maker.ask(Sum{
        maker.say({"What is the highest common factor of {1} and {2}?",
                   "Quel est le plus grand diviseur commun à {1} et {2} ?",
                   "¿Cuál es el máximo común divisor de {1} y {2}?",
                   "ما القاسم المشترك الأكبر للعددين {1} و{2}؟"},
                  small, large),
        shared,
        {multiple, shared / least_factor(shared), small, apart.bottom, shared * 2},
        maker.say({"{1} and {2}. Only 1 divides both {3} and {4}.",
                   "{1} et {2}. Seul 1 divise à la fois {3} et {4}.",
                   "{1} y {2}. Solo 1 divide a la vez a {3} y a {4}.",
                   "لدينا {1} و{2}. لا قاسم مشترك للعددين {3} و{4} غير 1."},
                  maker.sum("# = # × #", small, shared, apart.top),
                  maker.sum("# = # × #", large, shared, apart.bottom), apart.top, apart.bottom)});
  }
  Texts multiples;
  for (int each = large; each <= multiple; each += large) multiples.push_back(maker.number(each));
  return maker.ask(Sum{maker.say({"What is the lowest common multiple of {1} and {2}?",
                                  "Quel est le plus petit multiple commun à {1} et {2} ?",
                                  "¿Cuál es el mínimo común múltiplo de {1} y {2}?",
                                  "ما المضاعف المشترك الأصغر للعددين {1} و{2}؟"},
                                 small, large),
                       multiple,
                       {small * large, shared, small + large, multiple * 2, large},
                       maker.say({"Count in {1}s until {2} divides the number: {3}.",
                                  "Compte de {1} en {1} jusqu’à un multiple de {2} : {3}.",
                                  "Cuenta de {1} en {1} hasta un múltiplo de {2}: {3}.",
                                  "اكتب مضاعفات {1} حتى تصل إلى مضاعف للعدد {2}: {3}."},
                                 large, small, maker.row(multiples))});
}

Question factors_and_primes(Maker& maker) {
  const std::string_view skill = maker.choose("skill");
  if (skill == "primes") return primes(maker);
  if (skill == "hcf" || skill == "lcm") return common_to_both(maker, skill == "hcf");
  const int factor = maker.between(3, maker.by_level({9, 12, 15}));
  const int times = maker.between(3, maker.by_level({9, 12, 15}));
  const int product = factor * times;
  const std::string working = maker.steps({maker.sum("# × # = #", times, factor, product)});
  if (skill == "multiples") {
    return pick_number(
        maker,
        maker.say(
            {"Which of these is a multiple of {1}?",
             "Lequel de ces nombres est un multiple de {1} ?",
             "¿Cuál de estos números es múltiplo de {1}?", "أي من هذه الأعداد مضاعف للعدد {1}؟"},
            factor),
        product,
        three_that(maker, product - 7, product + 7, [&](int n) { return n % factor != 0; }),
        working);
  }
  std::vector<int> wrong =
      three_that(maker, 2, factor + 6, [&](int n) { return product % n != 0; });
  // Factors and multiples are often confused.
  if (maker.one_in(2)) wrong.front() = product * 2;
  return pick_number(
      maker,
      maker.say(
          {"Which of these is a factor of {1}?", "Lequel de ces nombres est un diviseur de {1} ?",
           "¿Cuál de estos números es divisor de {1}?", "أي من هذه الأعداد من عوامل العدد {1}؟"},
          product),
      factor, wrong, working);
}

Question index_laws(Maker& maker) {
  const int base = maker.between(2, 9);
  const int first = maker.between(3, maker.by_level({6, 8, 12}));
  const int second = maker.between(2, first - 1);
  const int law = maker.between(0, 2);
  const std::vector<Exact> results{first + second, first - second, first * second};
  const std::string asked = law == 2 ? maker.sum("(#^{#})^{#}", base, first, second)
                                     : maker.sum("#^{#} # #^{#}", base, first,
                                                 law == 0 ? "\\times" : "\\div", base, second);
  const std::string sign = Texts{"+", "-", "\\times "}[law];
  return maker.ask(Sum{maker.missing_in(maker.tex("# = #^{\\square}", asked, base)), results[law],
                       results,
                       maker.steps({maker.tex("# = #^{###} = #^{#}", asked, base, first, sign,
                                              second, base, results[law])})});
}

Question powers_and_roots(Maker& maker) {
  const std::string_view skill = maker.choose("skill");
  if (skill == "laws") return index_laws(maker);
  const bool cubic = skill == "cubes" || (skill == "roots" && maker.level() > 1 && maker.one_in(3));
  const int exponent = cubic ? 3 : 2;
  const int base =
      maker.between(2, cubic ? maker.by_level({5, 10, 10}) : maker.by_level({12, 15, 20}));
  const int raised = power(base, exponent);
  const std::string working = maker.steps(
      {maker.sum("# × ## = #", base, base, cubic ? maker.sum(" × #", base) : "", raised)});
  if (skill == "roots") {
    return maker.ask(
        Sum{maker.what_is(maker.tex(cubic ? "\\sqrt[3]{#}" : "\\sqrt{#}", raised)),
            base,
            {raised % exponent == 0 ? raised / exponent : base * 2, base + 1, base - 1},
            working});
  }
  return maker.ask(Sum{maker.what_is(maker.sum(cubic ? "#³" : "#²", base)),
                       raised,
                       {base * exponent, raised - (raised / base), raised + (raised / base),
                        cubic ? base * base : base + 2, power(base + 1, exponent)},
                       working});
}

}  // namespace

std::vector<Drill> integer_drills() {
  return {
      {"negative-numbers",
       "Ordering, adding, subtracting, multiplying and dividing negative numbers",
       Topic::number,
       {"Negative numbers", "Nombres relatifs", "Números negativos", "الأعداد السالبة"},
       {9, 11, 13},
       15,
       {{"skill",
         titles::skill,
         {{"order", titles::ordering, 1, 1},
          {"add", titles::adding},
          {"subtract", titles::subtracting},
          {"multiply", titles::multiplying, 2},
          {"divide", titles::dividing, 3}}}},
       negative_numbers},
      {"order-of-operations",
       "Which operation comes first (BIDMAS or PEMDAS), with brackets and powers",
       Topic::number,
       {"Order of operations", "Priorités opératoires", "Jerarquía de operaciones",
        "ترتيب العمليات"},
       {10, 11, 12},
       14,
       {{"with",
         titles::skill,
         {{"plain", {"no brackets", "sans parenthèses", "sin paréntesis", "دون أقواس"}},
          {"brackets", {"brackets", "parenthèses", "paréntesis", "الأقواس"}},
          {"powers", {"powers", "puissances", "potencias", "الأسس"}, 3}}}},
       order_of_operations},
      {"factors-and-primes",
       "Multiples, factors, primes, highest common factors and lowest common multiples",
       Topic::number,
       {"Factors and primes", "Diviseurs et multiples", "Divisores y múltiplos",
        "العوامل والمضاعفات"},
       {9, 11, 12},
       15,
       {{"skill",
         titles::skill,
         {{"multiples", {"multiples", "multiples", "múltiplos", "المضاعفات"}, 1, 2},
          {"factors", {"factors", "diviseurs", "divisores", "العوامل"}, 1, 2},
          {"primes", {"primes", "nombres premiers", "números primos", "الأعداد الأولية"}},
          {"hcf",
           {"highest common factor", "PGCD", "máximo común divisor", "القاسم المشترك الأكبر"},
           2},
          {"lcm",
           {"lowest common multiple", "PPCM", "mínimo común múltiplo", "المضاعف المشترك الأصغر"},
           2}}}},
       factors_and_primes},
      {"powers-and-roots",
       "Squares, cubes, their roots and the laws of indices",
       Topic::number,
       {"Powers and roots", "Puissances et racines", "Potencias y raíces", "القوى والجذور"},
       {10, 12, 14},
       16,
       {{"skill",
         titles::skill,
         {{"squares", {"squares", "carrés", "cuadrados", "المربعات"}},
          {"cubes", {"cubes", "cubes", "cubos", "المكعبات"}},
          {"roots", {"roots", "racines", "raíces", "الجذور"}, 2},
          {"laws", {"laws of indices", "règles de calcul", "propiedades", "قوانين الأسس"}, 3}}}},
       powers_and_roots},
  };
}

}  // namespace qi::drills
