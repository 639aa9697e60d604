#include <algorithm>
#include <array>

#include "drills/catalogue.hpp"
#include "drills/drawing.hpp"

namespace qi::drills {
namespace {

// All different, and none of them 0.
std::vector<int> some_digits(Maker& maker, int count) {
  std::vector<int> digits{1, 2, 3, 4, 5, 6, 7, 8, 9};
  maker.random().shuffle(digits);
  digits.resize(count);
  return digits;
}

int number_from(const std::vector<int>& digits) {
  int number = 0;
  for (const int digit : digits) number = (number * 10) + digit;
  return number;
}

Question order_by_place(Maker& maker, std::vector<int> digits, Exact last_place) {
  // The same digits in other places make pupils look at the places.
  if (digits.size() == 2) digits.push_back(digits.front() + digits.back() == 10 ? 5 : 0);
  const auto shown = static_cast<std::ptrdiff_t>(maker.by_level({2, 3, 5, 4}));
  std::vector<std::pair<Exact, std::string>> items;
  while (items.size() < 4) {
    maker.random().shuffle(digits);
    const Exact value = number_from({digits.begin(), digits.begin() + shown}) * last_place;
    if (const std::pair item{value, maker.number(value)}; !std::ranges::contains(items, item))
      items.push_back(item);
  }
  return maker.ask_order(
      items,
      maker.say({"Compare the largest place first. If it is the same, compare the next.",
                 "Compare d’abord le rang le plus grand. En cas d’égalité, passe au suivant.",
                 "Compara primero la posición mayor. Si coincide, compara la siguiente.",
                 "قارن المنزلة الأكبر أولًا، فإن تساوت فقارن التي تليها."}));
}

Question place_value(Maker& maker) {
  const std::string_view skill = maker.choose("skill");
  const int count = maker.by_level({2, 3, 5, 4});
  const Exact last_place{1, maker.level() == 4 ? 100 : 1};
  std::vector<int> digits = some_digits(maker, count);
  if (skill == "order") return order_by_place(maker, digits, last_place);
  const int at = maker.between(skill == "build" ? 1 : 0, count - 1);
  if (skill == "build" && count > 2) digits[at] = 0;
  const Exact number = number_from(digits) * last_place;
  const auto worth = [&](int place) {
    return digits[place] * power(10, count - 1 - place) * last_place;
  };
  std::vector<Exact> parts;
  for (int place = 0; place < count; ++place) {
    if (digits[place] > 0) parts.push_back(worth(place));
  }
  const auto added = [&] {
    std::string text;
    for (const Exact part : parts) text += maker.sum(text.empty() ? "#" : " + #", part);
    return text;
  };
  const std::string working = maker.steps({maker.sum("# = #", added(), number)});
  if (skill == "digit") {
    std::vector<Exact> wrong{digits[at]};
    for (int place = 0; place <= std::max(2, count - 1); ++place)
      wrong.push_back(digits[at] * power(10, place) * last_place);
    if (count == 2) wrong.push_back(number);
    return maker.ask(
        Sum{maker.say(
                {"What is the {1} worth in {2}?", "Quelle est la valeur du chiffre {1} dans {2} ?",
                 "¿Cuánto vale la cifra {1} en {2}?", "ما قيمة الرقم {1} في العدد {2}؟"},
                digits[at], number),
            worth(at), wrong, working});
  }
  if (maker.one_in(2)) maker.random().shuffle(parts);
  std::vector<int> closed_up = digits;
  std::erase(closed_up, 0);
  std::vector<Exact> wrong{number_from(closed_up) * last_place};
  // "40 + 7" is often written 407.
  if (count == 2) wrong = {(digits[0] * 100) + digits[1], digits[0] + digits[1]};
  for (int place = count == 2 ? 0 : 1; place + 1 < count; ++place) {
    std::vector<int> swapped = digits;
    std::swap(swapped[place], swapped[place + 1]);
    wrong.push_back(number_from(swapped) * last_place);
  }
  if (count == 3) wrong.emplace_back((digits[0] * 1000) + (number.whole() % 100));
  return maker.ask(Sum{maker.what_is(added()), number, wrong, working});
}

Question number_line(Maker& maker) {
  const std::string_view numbers = maker.choose("numbers");
  const int marks = maker.level() == 1 || maker.one_in(2) ? 10 : maker.one_of({4, 5});
  int step = maker.level() == 1 ? maker.one_of({1, 1, 2, 10}) : maker.one_of({2, 5, 10, 20, 25});
  int places = 0;
  if (numbers == "negative") step = maker.level() == 1 ? 1 : maker.one_of({1, 2, 5, 10});
  if (numbers == "decimals") {
    places = marks == 4 || (maker.level() == 3 && maker.one_in(2)) ? 2 : 1;
    step = (marks == 4 ? 100 : 10) / marks;
  }
  int start =
      step * marks * maker.between(0, step * marks > 50 && places == 0 ? maker.level() - 1 : 4);
  if (numbers == "negative") start = -step * maker.between(marks / 2, marks);
  const int mark = maker.between(1, marks - 1);
  const Exact scale{1, power(10, places)};
  const Exact first = start * scale;
  const Exact last = (start + (step * marks)) * scale;
  const Exact each = step * scale;
  const Exact key = first + (each * mark);
  Texts counted;
  for (int at = 0; at <= mark; ++at) counted.push_back(maker.number(first + (each * at)));
  const bool comma = maker.number({1, 2}).contains(',');
  const std::string alt = maker.say(
      {"A number line from {1} to {2}, in {3} equal steps. An arrow points to the end of step {4}.",
       "Une droite graduée de {1} à {2}, en {3} pas égaux. Une flèche montre la fin du pas {4}.",
       "Una recta numérica de {1} a {2}, en {3} tramos iguales. Una flecha señala el final del "
       "tramo {4}.",
       "خط أعداد من {1} إلى {2}، مقسوم إلى {3} خطوات متساوية. يشير سهم إلى نهاية الخطوة {4}."},
      first, last, marks, mark);
  return maker.ask(Sum{
      .text = maker.say({"What number does the arrow point to?",
                         "Quel nombre la flèche indique-t-elle ?", "¿Qué número señala la flecha?",
                         "إلى أي عدد يشير السهم؟"}),
      .key = key,
      .wrong = {first + (mark * scale), key + each, key - each, last - (each * mark),
                numbers == "negative" ? -key : key + (2 * each)},
      .working =
          maker.say({"Each step is {1}. Count on: {2}.", "Chaque pas vaut {1}. Compte : {2}.",
                     "Cada tramo vale {1}. Cuenta: {2}.", "كل خطوة تساوي {1}. نعدّ: {2}."},
                    each, maker.row(counted)),
      .picture = drawn(Figure::number_line, {start, step, marks, mark, places, comma ? 1 : 0}, alt),
      .negatives = numbers == "negative"});
}

struct Rounding {
  std::string_view name;
  Exact unit;
  Wording to;
};

constexpr std::array roundings{
    Rounding{"10", 10, {"to the nearest 10", "à la dizaine", "a la decena", "إلى أقرب عشرة"}},
    Rounding{"100", 100, {"to the nearest 100", "à la centaine", "a la centena", "إلى أقرب مئة"}},
    Rounding{"1000", 1000, {"to the nearest 1000", "au millier", "al millar", "إلى أقرب ألف"}},
    Rounding{"whole",
             1,
             {"to the nearest whole number", "à l’unité", "a la unidad", "إلى أقرب عدد صحيح"}},
    Rounding{"tenth",
             {1, 10},
             {"to 1 decimal place", "au dixième", "a las décimas", "إلى أقرب جزء من عشرة"}},
    Rounding{"hundredth",
             {1, 100},
             {"to 2 decimal places", "au centième", "a las centésimas", "إلى أقرب جزء من مئة"}},
    Rounding{"significant",
             0,
             {"to 2 significant figures", "à 2 chiffres significatifs", "a 2 cifras significativas",
              "إلى رقمين معنويين"}}};

Question rounding(Maker& maker) {
  const Rounding& wanted = *std::ranges::find(roundings, maker.choose("to"), &Rounding::name);
  const bool significant = wanted.unit == 0;
  const Exact unit = significant ? Exact{maker.one_of({1, 10, 1000, 10'000}), 100} : wanted.unit;
  const int fine = unit == 10 || (unit < 10 && maker.one_in(2)) ? 10 : 100;
  int below = 0;
  int over = 0;
  // A key such as 2.0 would lose its last digit.
  do {
    below = significant ? maker.between(11, 98) : maker.between(1, maker.by_level({19, 99, 399}));
    over = maker.with_digits(fine == 10 ? 1 : 2);
  } while (unit < 1 && (below % 10 == 0 || below % 10 == 9));
  const Exact number = Exact{(below * fine) + over, fine} * unit;
  const bool up = over * 2 >= fine;
  const Exact low = below * unit;
  const Exact key = up ? low + unit : low;
  const Exact coarser = (below + 5) / 10 * 10 * unit;
  const Exact finer = Exact{(below * 10) + (((over * 10) + (fine / 2)) / fine), 10} * unit;
  constexpr Wording goes_up{
      "It is between {1} and {2}. The next digit is {3}, so round up.",
      "Il est entre {1} et {2}. Le chiffre suivant est {3} : on arrondit au-dessus.",
      "Está entre {1} y {2}. La cifra siguiente es {3}: se redondea hacia arriba.",
      "العدد بين {1} و{2}. الرقم التالي هو {3}، فنقرّب إلى الأعلى."};
  constexpr Wording goes_down{
      "It is between {1} and {2}. The next digit is {3}, so round down.",
      "Il est entre {1} et {2}. Le chiffre suivant est {3} : on arrondit au-dessous.",
      "Está entre {1} y {2}. La cifra siguiente es {3}: se redondea hacia abajo.",
      "العدد بين {1} و{2}. الرقم التالي هو {3}، فنقرّب إلى الأدنى."};
  return maker.ask(Sum{
      maker.say({"Round {1} {2}.", "Arrondis {1} {2}.", "Redondea {1} {2}.", "قرّب العدد {1} {2}."},
                number, wanted.to.in(maker.language())),
      key,
      {up ? low : low + unit, coarser, fine == 10 ? low - unit : finer,
       significant && unit > 1 ? key / unit : low + (2 * unit)},
      maker.say(up ? goes_up : goes_down, low, low + unit, over * 10 / fine)});
}

Option rounding_option() {
  constexpr std::array levels{std::pair{1, 2}, std::pair{1, 2}, std::pair{2, 2}, std::pair{2, 2},
                              std::pair{2, 3}, std::pair{3, 3}, std::pair{3, 3}};
  Option option{"to", {"Round", "Arrondir", "Redondear", "التقريب"}};
  for (std::size_t at = 0; at < roundings.size(); ++at) {
    option.values.push_back(
        {roundings.at(at).name, roundings.at(at).to, levels.at(at).first, levels.at(at).second});
  }
  return option;
}

}  // namespace

std::vector<Drill> place_value_drills() {
  return {
      {"place-value",
       "What a digit is worth, building numbers from their parts, and ordering them",
       Topic::number,
       {"Place value", "Valeur des chiffres", "Valor posicional", "القيمة المنزلية"},
       {6, 7, 9, 10},
       11,
       {{"skill",
         titles::skill,
         {{"digit", {"a digit’s value", "valeur d’un chiffre", "valor de una cifra", "قيمة الرقم"}},
          {"build", {"building numbers", "recomposer", "componer números", "تركيب الأعداد"}},
          {"order", titles::ordering}}}},
       place_value},
      {"number-line",
       "Reading whole numbers, negative numbers and decimals from a drawn number line",
       Topic::number,
       {"Number lines", "Droite graduée", "Recta numérica", "خط الأعداد"},
       {6, 8, 10},
       12,
       {{"numbers",
         {"Numbers", "Nombres", "Números", "الأعداد"},
         {{"whole", {"whole numbers", "entiers", "naturales", "الأعداد الكلية"}, 1, 2},
          {"negative", {"negative numbers", "négatifs", "negativos", "الأعداد السالبة"}, 3},
          {"decimals", {"decimals", "décimaux", "decimales", "الأعداد العشرية"}, 3}}}},
       number_line},
      {"rounding",
       "Rounding to 10, 100 or 1000, to decimal places and to significant figures",
       Topic::number,
       {"Rounding", "Arrondis", "Redondeo", "التقريب"},
       {8, 9, 12},
       15,
       {rounding_option()},
       rounding},
  };
}

}  // namespace qi::drills
