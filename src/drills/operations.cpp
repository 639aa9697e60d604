#include <algorithm>
#include <cstdlib>

#include "drills/catalogue.hpp"

namespace qi::drills {
namespace {

// A hard fact is built from those of 5 and 10.
std::string table_fact(const Maker& maker, int times, int table) {
  const int product = times * table;
  if (times == 1 || times == 10) return maker.sum("# × # = #", times, table, product);
  if (times == 5) return maker.sum("5 × # = # ÷ 2 = #", table, table * 10, product);
  if (times == 9) return maker.sum("9 × # = 10 × # − # = #", table, table, table, product);
  if (times > 5) {
    const int known = times > 10 ? 10 : 5;
    return maker.sum("# × # = # × # + # × # = # + # = #", times, table, known, table, times - known,
                     table, known * table, (times - known) * table, product);
  }
  std::string added = maker.number(table);
  for (int more = 1; more < times; ++more) added += maker.sum(" + #", table);
  return maker.sum("# × # = # = #", times, table, added, product);
}

std::string table_working(const Maker& maker, int times, int table) {
  if (maker.level() > 1) {
    const bool is_easier = table == 10 || (table <= 5 && table < times && times != 10);
    return maker.steps(
        {is_easier ? table_fact(maker, table, times) : table_fact(maker, times, table)});
  }
  Texts counted;
  for (int each = 1; each <= times; ++each) counted.push_back(maker.number(each * table));
  return maker.say({"Count in {1}s: {2}.", "Compte de {1} en {1} : {2}.",
                    "Cuenta de {1} en {1}: {2}.", "عُدّ قفزًا بمقدار {1}: {2}."},
                   table, maker.row(counted));
}

Question times_tables(Maker& maker) {
  const int table = std::stoi(std::string(maker.choose("tables")));
  const std::string_view skill = maker.choose("skill");
  const int times = maker.between(maker.by_level({1, 2, 2}), maker.by_level({10, 12, 12}));
  const bool turned = maker.one_in(2);
  const int product = times * table;

  if (skill == "multiply") {
    const std::string asked = maker.sum("# × #", turned ? table : times, turned ? times : table);
    return maker.ask(Sum{maker.what_is(asked),
                         product,
                         {product + (maker.one_in(2) ? table : -table), product - times,
                          product + times, times + table, product - (2 * table), product + 2},
                         table_working(maker, times, table)});
  }
  const std::string gap = maker.sum(turned ? "# × □ = #" : "□ × # = #", table, product);
  return maker.ask(Sum{
      skill == "divide" ? maker.what_is(maker.sum("# ÷ #", product, table)) : maker.missing_in(gap),
      times,
      {times + (turned ? 1 : -1), product - table, table, times + 2, times - 2},
      maker.say({"{1}, so {2}.", "{1}, donc {2}.", "{1}, así que {2}.", "بما أن {1}، فإن {2}."},
                maker.sum("# × # = #", times, table, product),
                maker.sum("# ÷ # = #", product, table, times))});
}

Question number_bonds(Maker& maker) {
  const int total = std::stoi(std::string(maker.choose("total")));
  int step = total == 1000 ? 10 : 1;
  if (total >= 100 && maker.level() < 3) step *= maker.by_level({10, 5});
  const int known = step * maker.between(1, (total / step) - 1);
  const int key = total - known;
  const int column = std::max(10, total / 10);
  const int reached = std::min(total, (known + column - 1) / column * column);
  std::string working = maker.steps({maker.sum("# + # = #", known, key, total)});
  if (reached != known && reached != total) {
    working = maker.steps({maker.sum("# + # = #", known, reached - known, reached),
                           maker.sum("# + # = #", reached, total - reached, total),
                           maker.sum("# + # = #", reached - known, total - reached, key)});
  }
  const int shape = maker.between(1, 3);
  const std::string asked = shape == 3
                                ? maker.sum("# − □ = #", total, known)
                                : maker.sum(shape == 1 ? "# + □ = #" : "□ + # = #", known, total);
  // Making each column up to ten gives ten too many.
  return maker.ask(Sum{maker.missing_in(asked),
                       key,
                       {key + (total > 10 ? column : 1), key - step, key + step, known,
                        total > 20 ? key - column : total + known},
                       working});
}

// Tens and ones are doubled or halved apart.
Question doubles_and_halves(Maker& maker) {
  const bool halves = maker.choose("way") == "halves";
  const int half = maker.between(maker.by_level({1, 6, 26}), maker.by_level({10, 50, 250}));
  const int given = halves ? 2 * half : half;
  const int key = halves ? half : 2 * half;
  const int ones = given % 10;
  const int tens = given - ones;
  const auto step = [&](int part) {
    return halves ? maker.sum("# ÷ 2 = #", part, part / 2)
                  : maker.sum("# + # = #", part, part, 2 * part);
  };
  const int of_tens = halves ? tens / 2 : 2 * tens;
  const std::string working =
      maker.level() == 1 || tens == 0 || ones == 0
          ? maker.steps({step(given)})
          : maker.steps({maker.sum("# = # + #", given, tens, ones), step(tens), step(ones),
                         maker.sum("# + # = #", of_tens, key - of_tens, key)});
  constexpr Wording double_of{"What is double {1}?", "Quel est le double de {1} ?",
                              "¿Cuál es el doble de {1}?", "ما ضعف العدد {1}؟"};
  constexpr Wording half_of{"What is half of {1}?", "Quelle est la moitié de {1} ?",
                            "¿Cuál es la mitad de {1}?", "ما نصف العدد {1}؟"};
  // The other way round, the ones left alone, and 2 added or taken away.
  return maker.ask(
      Sum{maker.say(halves ? half_of : double_of, given),
          key,
          {halves ? 2 * given : given / 2, of_tens + ones, halves ? given - 2 : given + 2, key + 1},
          working});
}

// What a pupil gets who works each column by itself.
int by_columns(int left, int right, int (*column)(int, int)) {
  if (left == 0 && right == 0) return 0;
  return (10 * by_columns(left / 10, right / 10, column)) + column(left % 10, right % 10);
}

// The first column has nowhere to carry to, so it is written whole.
int forgetting_carries(int left, int right) {
  if (left < 10 && right < 10) return left + right;
  return (10 * forgetting_carries(left / 10, right / 10)) + ((left + right) % 10);
}

int never_carrying(int left, int right) {
  return by_columns(left, right, [](int one, int other) { return (one + other) % 10; });
}

// The value of each digit that is not 0, the largest first.
std::vector<int> parts_of(int number) {
  std::vector<int> parts;
  for (int place = 1; place <= number; place *= 10) {
    if (const int digit = number / place % 10; digit > 0)
      parts.insert(parts.begin(), digit * place);
  }
  return parts;
}

// Two numbers to add, which need carrying or do not.
std::pair<int, int> addends(Maker& maker, std::string_view option) {
  const bool carries = maker.choose(option) == "with";
  const int digits = maker.level();
  const int fewer = digits > 1 && maker.one_in(4) ? 1 : 0;
  while (true) {
    const int left = digits == 1 ? maker.between(2, 18) : maker.with_digits(digits);
    const int right = maker.with_digits(digits - fewer);
    const bool fits = left + right <= maker.by_level({20, 100, 1000, 20'000});
    if (fits && carries == (never_carrying(left, right) != left + right)) return {left, right};
  }
}

// Adds or takes away a part at a time, and stops at a ten that a single digit crosses.
std::string in_parts(const Maker& maker, int start, int amount, int sign) {
  std::vector<int> parts = parts_of(amount);
  const int to_ten = sign > 0 ? 10 - (start % 10) : start % 10;
  if (amount < 10 && to_ten > 0 && to_ten < amount) parts = {to_ten, amount - to_ten};
  Texts steps;
  for (const int part : parts) {
    steps.push_back(
        maker.sum("# # # = #", start, sign > 0 ? "+" : "−", part, start + (sign * part)));
    start += sign * part;
  }
  return maker.steps(steps);
}

std::vector<Exact> slips(const Maker& maker, int commonest, int key) {
  if (maker.level() == 1) return {key - 1, key + 1, key + 2, key - 2};
  const int column = maker.by_level({1, 10, 100, 1000});
  return {commonest, key + 10, key - 10, key + column, key - column, key + 1, key - 1};
}

Question addition(Maker& maker) {
  const auto [left, right] = addends(maker, "carrying");
  return maker.ask(Sum{maker.what_is(maker.sum("# + #", left, right)), left + right,
                       slips(maker, forgetting_carries(left, right), left + right),
                       in_parts(maker, left, right, 1)});
}

Question subtraction(Maker& maker) {
  const auto [key, taken] = addends(maker, "exchanging");
  const int start = key + taken;
  const int smaller_from_larger =
      by_columns(start, taken, [](int one, int other) { return std::abs(one - other); });
  return maker.ask(Sum{maker.what_is(maker.sum("# − #", start, taken)), key,
                       slips(maker, smaller_from_larger, key), in_parts(maker, start, taken, -1)});
}

Question multiplication(Maker& maker) {
  const bool is_long = maker.choose("method") == "long";
  const int left = maker.with_digits(is_long ? maker.by_level({2, 2, 3}) : maker.level() + 1);
  const int right = is_long ? maker.with_digits(2) : maker.between(2, maker.by_level({5, 9, 9}));
  const int key = left * right;
  const int kept = is_long ? left : right;
  Texts steps;
  std::string total;
  int uncarried = 0;
  for (const int part : parts_of(is_long ? right : left)) {
    steps.push_back(
        maker.sum("# × # = #", is_long ? kept : part, is_long ? part : kept, part * kept));
    total += maker.sum(total.empty() ? "#" : " + #", part * kept);
    int place = 1;
    while (place * 10 <= part) place *= 10;
    uncarried += (total.contains('+') ? part / place * kept % 10 : part / place * kept) * place;
  }
  steps.push_back(maker.sum("# = #", total, key));
  const int no_zero = left * ((right / 10) + (right % 10));
  const int like_with_like =
      ((left - (left % 10)) * (right - (right % 10))) + (left % 10 * (right % 10));
  return maker.ask(Sum{
      maker.what_is(maker.sum("# × #", left, right)),
      key,
      {is_long ? no_zero : uncarried, is_long ? like_with_like : key - (left % 10 * (right - 1)),
       key + 10, key - 10, key + (is_long ? 100 : right), key - left},
      maker.steps(steps)});
}

Question division(Maker& maker) {
  const std::string_view method = maker.choose("method");
  const bool is_long = method == "long";
  int divisor = maker.between(2, maker.by_level({5, 9, 9}));
  if (is_long) divisor = maker.between(11, maker.by_level({15, 25, 48}));
  const int key =
      maker.between(11, is_long ? maker.by_level({25, 60, 199}) : maker.by_level({24, 120, 999}));
  const int left = method == "remainders" ? maker.between(1, divisor - 1) : 0;
  const std::string asked = maker.sum("# ÷ #", (key * divisor) + left, divisor);
  Texts steps;
  std::string total;
  for (const int part : parts_of(key)) {
    steps.push_back(maker.sum("# ÷ # = #", part * divisor, divisor, part));
    total += maker.sum(total.empty() ? "#" : " + #", part);
  }
  if (steps.size() > 1) steps.push_back(maker.sum("# = #", total, key));
  if (left == 0) {
    // A zero in the middle of the answer is often left out.
    const bool has_gap = key > 100 && key / 10 % 10 == 0;
    const int usual = has_gap ? (key / 100 * 10) + (key % 10) : key - 1;
    return maker.ask(Sum{maker.what_is(asked),
                         key,
                         {usual, key + 10, key - 10, key + 1, key + 2, key - 2},
                         maker.steps(steps)});
  }
  const auto answer = [&](int whole, int over) {
    return maker.say({"{1} r {2}", "{1} reste {2}", "{1}, resto {2}", "{1} والباقي {2}"}, whole,
                     over);
  };
  return maker.ask(
      Pick{maker.what_is(asked),
           answer(key, left),
           {answer(key - 1, left + divisor), answer(key + 1, divisor - left),
            answer(key, divisor - left), answer(key + 1, left), answer(key, left + 1),
            answer(key - 1, left)},
           maker.steps({maker.sum("# × # = #", key, divisor, key * divisor),
                        maker.sum("# − # = #", (key * divisor) + left, key * divisor, left)})});
}

}  // namespace

std::vector<Drill> operation_drills() {
  constexpr Wording method{"Method", "Méthode", "Método", "الطريقة"};
  return {
      {"times-tables",
       "Multiplication and division facts, up to 12 × 12",
       Topic::number,
       {"Times tables", "Tables de multiplication", "Tablas de multiplicar", "جداول الضرب"},
       {6, 8, 9},
       12,
       {{"tables",
         {"Tables", "Tables", "Tablas", "الجداول"},
         {numeral("2"), numeral("3", 2), numeral("4", 2), numeral("5"), numeral("6", 2),
          numeral("7", 2), numeral("8", 2), numeral("9", 2), numeral("10"), numeral("11", 2),
          numeral("12", 2)}},
        {"skill",
         titles::skill,
         {{"multiply", titles::multiplying},
          {"missing", titles::missing, 3},
          {"divide", titles::dividing, 3}}}},
       times_tables},
      {"number-bonds",
       "The number that makes up 10, 20, 100 or 1000",
       Topic::number,
       {"Number bonds", "Compléments", "Completar cantidades", "مكمّلات الأعداد"},
       {6, 7, 8},
       9,
       {{"total",
         {"Total", "Total", "Total", "المجموع"},
         {numeral("10", 1, 1), numeral("20", 1, 2), numeral("100", 2), numeral("1000", 3)}}},
       number_bonds},
      {"doubles-and-halves",
       "Doubling and halving whole numbers, from within 20 up to 500",
       Topic::number,
       {"Doubles and halves", "Doubles et moitiés", "Dobles y mitades", "الضعف والنصف"},
       {6, 7, 9},
       10,
       {{"way",
         {"Ask for", "Demander", "Pedir", "المطلوب"},
         {{"doubles", {"doubles", "doubles", "dobles", "الضعف"}},
          {"halves", {"halves", "moitiés", "mitades", "النصف"}}}}},
       doubles_and_halves},
      {"addition",
       "Adding whole numbers, from within 20 up to four digits",
       Topic::number,
       {"Addition", "Additions", "Sumas", "الجمع"},
       {6, 7, 8, 9},
       11,
       {{"carrying",
         {"Carrying", "Retenues", "Llevadas", "الحمل"},
         {{"without", {"without carrying", "sans retenue", "sin llevadas", "دون حمل"}, 1, 2},
          {"with", {"with carrying", "avec retenue", "con llevadas", "مع الحمل"}}}}},
       addition},
      {"subtraction",
       "Subtracting whole numbers, from within 20 up to four digits",
       Topic::number,
       {"Subtraction", "Soustractions", "Restas", "الطرح"},
       {6, 7, 8, 9},
       11,
       {{"exchanging",
         {"Exchanging", "Retenues", "Llevadas", "الاستلاف"},
         {{"without", {"without exchanging", "sans retenue", "sin llevadas", "دون استلاف"}, 1, 2},
          {"with", {"with exchanging", "avec retenue", "con llevadas", "مع الاستلاف"}}}}},
       subtraction},
      {"multiplication",
       "Short and long multiplication of whole numbers",
       Topic::number,
       {"Multiplication", "Multiplications", "Multiplicaciones", "الضرب"},
       {8, 9, 10},
       13,
       {{"method",
         method,
         {{"short", {"by one digit", "par un chiffre", "por una cifra", "في عدد من رقم واحد"}},
          {"long",
           {"long multiplication", "par deux chiffres", "por dos cifras", "في عدد من رقمين"},
           2}}}},
       multiplication},
      {"division",
       "Short division, remainders and long division",
       Topic::number,
       {"Division", "Divisions", "Divisiones", "القسمة"},
       {8, 9, 10},
       13,
       {{"method",
         method,
         {{"short", {"by one digit", "par un chiffre", "entre una cifra", "على عدد من رقم واحد"}},
          {"remainders", {"with remainders", "avec reste", "con resto", "مع باقٍ"}, 2},
          {"long",
           {"long division", "par deux chiffres", "entre dos cifras", "القسمة المطوّلة"},
           3}}}},
       division},
  };
}

}  // namespace qi::drills
