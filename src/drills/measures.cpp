#include <array>
#include <format>

#include "drills/catalogue.hpp"
#include "drills/drawing.hpp"

namespace qi::drills {
namespace {

std::string currency_sign(Maker& maker) {
  constexpr Wording usual{"pounds", "euros", "euros", "dirhams"};
  const std::string_view chosen = maker.choose("currency");
  const std::string_view name = maker.was_chosen("currency") ? chosen : usual.in(maker.language());
  if (name == "dirhams") return maker.language() == Language::ar ? "درهم" : "DH";
  if (name == "pounds") return "£";
  return name == "euros" ? "€" : "$";
}

// Each has what its language needs before "costs".
constexpr std::array wares{Wording{"A book", "Un livre", "Un libro", "كتاب"},
                           Wording{"A kite", "Un cerf-volant", "Una cometa", "طائرة ورقية"},
                           Wording{"A ball", "Un ballon", "Un balón", "كرة"},
                           Wording{"A hat", "Un chapeau", "Un sombrero", "قبعة"},
                           Wording{"A torch", "Une lampe", "Una linterna", "مصباح"},
                           Wording{"A map", "Une carte", "Un mapa", "خريطة"}};

Question money(Maker& maker) {
  const std::string_view skill = maker.choose("skill");
  const std::string sign = currency_sign(maker);
  const auto price = [&] {
    const int step = maker.by_level({100, 10, 1});
    return Exact{step * maker.between(200 / step, (maker.by_level({10, 10, 20}) * 100 / step) - 1),
                 100};
  };
  const Exact cost = price();
  const std::size_t ware = cost.top / maker.by_level({100, 10, 1}) % wares.size();
  const auto costs = [&](std::size_t which, Exact amount) {
    return maker.say({"{1} costs {2}.", "{1} coûte {2}.", "{1} cuesta {2}.", "ثمن {1} {2}."},
                     wares.at(which % wares.size()).in(maker.language()),
                     maker.money(amount, sign));
  };
  const auto amount = [&](Exact value) { return maker.number(value, maker.level() == 1 ? 0 : 2); };
  const Exact small{1, maker.by_level({1, 10, 10})};
  Sum asked{.text = costs(ware, cost) + " ", .unit = sign, .style = Style::money};
  if (skill == "total") {
    const Exact other = price();
    asked.text += costs(ware + 1, other) + " " +
                  maker.say({"How much are they together?", "Combien paie-t-on en tout ?",
                             "¿Cuánto cuestan en total?", "ما الثمن الإجمالي؟"});
    asked.key = cost + other;
    asked.wrong = {asked.key - 1, asked.key + 1, asked.key - small, asked.key + small,
                   cost - other};
    asked.working =
        maker.steps({maker.sum("# + # = #", amount(cost), amount(other), amount(asked.key))});
  } else if (skill == "change") {
    const int paid = cost < 10 && maker.one_in(2) ? 10 : 20;
    asked.text += maker.say(
        {"You pay with {1}. How much change do you get?", "Tu paies avec {1}. Combien te rend-on ?",
         "Pagas con {1}. ¿Cuánto te devuelven?", "دفعتَ {1}. كم الباقي؟"},
        maker.money(paid, sign));
    asked.key = paid - cost;
    asked.wrong = {asked.key + 1, cost + (paid - (2 * cost.whole())), asked.key + small,
                   asked.key - 1, cost};
    asked.working =
        maker.steps({maker.sum("# − # = #", amount(paid), amount(cost), amount(asked.key))});
  } else {
    const int count = maker.between(2, maker.by_level({5, 5, 9}));
    asked.text +=
        maker.say({"How much do {1} of them cost?", "Combien paie-t-on pour en acheter {1} ?",
                   "¿Cuánto cuestan {1}?", "ما ثمن {1} من النوع نفسه؟"},
                  count);
    asked.key = cost * count;
    asked.wrong = {cost + (cost.whole() * (count - 1)), cost + count, asked.key - cost,
                   asked.key + cost, asked.key - 1};
    asked.working = maker.steps({maker.sum("# × # = #", count, amount(cost), amount(asked.key))});
  }
  return maker.ask(asked);
}

struct Conversion {
  std::string_view measure;
  std::string_view large;
  std::string_view small;
  int factor = 0;
};

constexpr std::array unit_pairs{
    Conversion{"length", "cm", "mm", 10},    Conversion{"length", "m", "cm", 100},
    Conversion{"length", "km", "m", 1000},   Conversion{"mass", "kg", "g", 1000},
    Conversion{"capacity", "L", "mL", 1000}, Conversion{"time", "h", "min", 60},
    Conversion{"time", "min", "s", 60}};

Question units(Maker& maker) {
  const std::string_view measure = maker.choose("measure");
  Conversion units;
  while (units.measure != measure) units = maker.random().pick(unit_pairs);
  const int factor = units.factor;
  Exact large = maker.between(2, 12);
  if (maker.level() > 1 && factor == 60) large = {maker.between(1, 20), maker.by_level({1, 2, 4})};
  if (maker.level() > 1 && factor != 60) {
    large = {maker.with_digits(maker.between(1, maker.level())),
             maker.level() == 3 && factor > 10 ? 100 : 10};
  }
  const Exact small = large * factor;
  const bool down = maker.one_in(2);
  const Exact from = down ? large : small;
  const Exact key = down ? small : large;
  std::vector<Exact> wrong{down ? key / 10 : key * 10, down ? key * 10 : key / 10,
                           down ? from / factor : from * factor, down ? key / 100 : key * 100,
                           from};
  // An hour is taken for a hundred minutes.
  if (factor == 60) {
    wrong = {down ? from * 100 : from / 100, down ? from * 10 : from / 10,
             down ? (large.whole() * 60) + ((large - large.whole()) * 100)
                  : large.whole() + Exact{small.whole() % 60, 100}};
  }
  const std::string_view unit = down ? units.small : units.large;
  return maker.ask(
      Sum{maker.say({"Convert {1} to {2}.", "Convertis {1} en {2}.", "Expresa {1} en {2}.",
                     "حوّل {1} إلى {2}."},
                    maker.measure(from, down ? units.large : units.small), unit),
          key, wrong,
          maker.say(
              {"{1}, so {2}.", "{1}, donc {2}.", "{1}, así que {2}.", "بما أن {1}، فإن {2}."},
              maker.sum("# = #", maker.measure(1, units.large), maker.measure(factor, units.small)),
              maker.sum("# # # = #", from, down ? "×" : "÷", factor, key)),
          std::string(unit)});
}

// From minutes after twelve o'clock.
int hour_at(int time) {
  return (((time + 720) / 60 + 11) % 12) + 1;
}

std::string time_text(const Maker& maker, int time) {
  return std::format("{}{}{:02}", hour_at(time),
                     maker.language() == Language::fr ? "\u00a0h\u00a0" : ":", (time + 720) % 60);
}

quiz::Illustration clock_at(const Maker& maker, int time) {
  const int hour = hour_at(time);
  const int minute = time % 60;
  const int number = minute < 5 ? 12 : minute / 5;
  constexpr Wording on{
      "A clock. The short hand points to {1}.", "Une horloge. La petite aiguille est sur le {1}.",
      "Un reloj. La aguja corta señala el {1}.", "ساعة. يشير العقرب القصير إلى {1}."};
  constexpr Wording between{"A clock. The short hand is between {1} and {2}.",
                            "Une horloge. La petite aiguille est entre le {1} et le {2}.",
                            "Un reloj. La aguja corta está entre el {1} y el {2}.",
                            "ساعة. العقرب القصير بين {1} و{2}."};
  constexpr Wording points{"The long hand points to {1}.", "La grande aiguille est sur le {1}.",
                           "La aguja larga señala el {1}.", "يشير العقرب الطويل إلى {1}."};
  constexpr Wording past{"The long hand is on small mark {2} after the {1}.",
                         "La grande aiguille est sur le petit trait numéro {2} après le {1}.",
                         "La aguja larga está en la rayita número {2} después del {1}.",
                         "العقرب الطويل عند العلامة الصغيرة رقم {2} بعد {1}."};
  return drawn(Figure::clock, {hour, minute},
               maker.say(minute == 0 ? on : between, hour, hour_at(time + 60)) + " " +
                   maker.say(minute % 5 == 0 ? points : past, number, minute % 5));
}

Question time_later(Maker& maker, int time, int step) {
  const int wait = std::max(5, step) * maker.between(1, maker.by_level({2, 4, 11, 18}));
  const int end = time + wait;
  const int to_hour = 60 - (time % 60);
  Texts steps{maker.sum("# + # min → #", time_text(maker, time), wait, time_text(maker, end))};
  if (to_hour < wait) {
    steps = {maker.sum("# + # min → #", time_text(maker, time), to_hour,
                       time_text(maker, time + to_hour)),
             maker.sum("+ # min → #", wait - to_hour, time_text(maker, end))};
  }
  Pick pick{
      .text = maker.say(
          {"What time will it be in {1} minutes?", "Quelle heure sera-t-il dans {1} minutes ?",
           "¿Qué hora será dentro de {1} minutos?",
           wait <= 10 ? "كم ستكون الساعة بعد {1} دقائق؟" : "كم ستكون الساعة بعد {1} دقيقة؟"},
          wait),
      .key = time_text(maker, end),
      .working = maker.steps(steps),
      .picture = clock_at(maker, time)};
  for (const int wrong : {to_hour <= wait ? end - 60 : end + 60, time - wait,
                          end + std::max(5, step), end - std::max(10, step), end + 60})
    pick.wrong.push_back(time_text(maker, wrong));
  return maker.ask(pick);
}

Question telling_the_time(Maker& maker) {
  const std::string_view skill = maker.choose("skill");
  const int step = maker.by_level({30, 15, 5, 1});
  const int time = step * maker.between(0, (720 / step) - 1);
  if (skill == "later") return time_later(maker, time, step);
  const int hour = hour_at(time);
  const int minute = time % 60;
  constexpr Wording sharp{"The short hand is on {1} and the long hand is on 12, so it is {3}.",
                          "La petite aiguille est sur le {1} et la grande sur le 12 : il est {3}.",
                          "La aguja corta está en el {1} y la larga en el 12. El reloj marca {3}.",
                          "العقرب القصير عند {1} والطويل عند 12، فالساعة {3}."};
  constexpr Wording past{
      "The short hand has passed {1}, and the long hand shows {2} past. It is {3}.",
      "La petite aiguille a dépassé le {1}, et la grande indique la minute {2}. Il est {3}.",
      "La aguja corta ha pasado el {1}, y la larga señala el minuto {2}. El reloj marca {3}.",
      "تجاوز العقرب القصير {1}، ويشير الطويل إلى الدقيقة {2}، فالساعة {3}."};
  Pick pick{.text = maker.say(
                {"What time is it?", "Quelle heure est-il ?", "¿Qué hora es?", "كم الساعة؟"}),
            .key = time_text(maker, time),
            .working = maker.say(minute == 0 ? sharp : past, hour, minute, time_text(maker, time)),
            .picture = clock_at(maker, time)};
  // The hands are swapped, the nearer hour is read, or the long hand's number is taken for minutes.
  const int swapped = (minute / 5 * 60) + (hour % 12 * 5);
  const int oclock = time - minute;
  for (const int wrong :
       {minute >= 30 ? time + 60 : swapped, swapped, oclock + (minute == 0 ? 12 : minute / 5),
        oclock + ((60 - minute) % 60), time - 60, time + 60, oclock + ((minute + 30) % 60)})
    pick.wrong.push_back(time_text(maker, wrong));
  return maker.ask(pick);
}

}  // namespace

std::vector<Drill> measure_drills() {
  return {
      {"telling-the-time",
       "Reading a drawn clock, to the half hour, quarter, five minutes or minute, and time later "
       "on",
       Topic::measures,
       {"Telling the time", "Lire l’heure", "Leer la hora", "قراءة الساعة"},
       {6, 7, 8, 9},
       11,
       {{"skill",
         titles::skill,
         {{"read", {"reading a clock", "lire l’horloge", "leer el reloj", "قراءة الوقت"}},
          {"later", {"time later on", "durées", "tiempo transcurrido", "الوقت بعد مدة"}, 4}}}},
       telling_the_time},
      {"money",
       "Totals, change and the cost of several, in pounds, euros, dollars or dirhams",
       Topic::measures,
       {"Money", "La monnaie", "El dinero", "النقود"},
       {6, 8, 10},
       12,
       {{"skill",
         titles::skill,
         {{"total", {"totals", "totaux", "totales", "المجموع"}},
          {"change", {"change", "rendre la monnaie", "el cambio", "الباقي"}},
          {"several",
           {"buying several", "en acheter plusieurs", "comprar varios", "شراء عدة قطع"},
           2}}},
        {"currency",
         {"Currency", "Devise", "Moneda", "العملة"},
         {{"pounds", {"pounds", "livres", "libras", "الجنيه الإسترليني"}},
          {"euros", {"euros", "euros", "euros", "اليورو"}},
          {"dollars", {"dollars", "dollars", "dólares", "الدولار"}},
          {"dirhams", {"dirhams", "dirhams", "dírhams", "الدرهم"}}}}},
       money},
      {"units",
       "Converting metric units of length, mass and capacity, and units of time",
       Topic::measures,
       {"Converting units", "Conversions d’unités", "Cambio de unidades", "تحويل الوحدات"},
       {8, 10, 12},
       14,
       {{"measure",
         {"Measures", "Grandeurs", "Magnitudes", "القياسات"},
         {{"length", {"length", "longueurs", "longitud", "الطول"}},
          {"mass", {"mass", "masses", "masa", "الكتلة"}},
          {"capacity", {"capacity", "contenances", "capacidad", "السعة"}},
          {"time", {"time", "durées", "tiempo", "الزمن"}}}}},
       units},
  };
}

}  // namespace qi::drills
