#include <algorithm>
#include <array>

#include "drills/catalogue.hpp"
#include "drills/drawing.hpp"

namespace qi::drills {
namespace {

constexpr Wording marked{"What is the angle with the question mark?",
                         "Combien mesure l’angle inconnu ?", "¿Cuánto mide el ángulo desconocido?",
                         "ما قياس الزاوية المجهولة؟"};

int some_angle(Maker& maker, int low, int high) {
  const int step = maker.by_level({10, 5, 1});
  return step * maker.between((low + step - 1) / step, high / step);
}

std::string degrees(const Maker& maker, int angle) {
  return maker.measure(angle, "°");
}

Question name_angle(Maker& maker) {
  struct Sort {
    Wording name;
    Wording rule;
    int low = 0;
    int high = 0;
  };
  static constexpr std::array sorts{
      Sort{{"Acute", "Aigu", "Agudo", "حادة"},
           {"An acute angle is less than 90°.", "Un angle aigu mesure moins de 90°.",
            "Un ángulo agudo mide menos de 90°.", "الزاوية الحادة أصغر من 90 درجة."},
           2,
           7},
      Sort{
          {"Right", "Droit", "Recto", "قائمة"},
          {"A right angle is a quarter turn, which is 90°.",
           "Un angle droit est un quart de tour, soit 90°.",
           "Un ángulo recto es un cuarto de vuelta: 90°.", "الزاوية القائمة ربع دورة، أي 90 درجة."},
          9,
          9},
      Sort{{"Obtuse", "Obtus", "Obtuso", "منفرجة"},
           {"An obtuse angle is between 90° and 180°.", "Un angle obtus mesure entre 90° et 180°.",
            "Un ángulo obtuso mide entre 90° y 180°.", "الزاوية المنفرجة بين 90 و180 درجة."},
           11,
           16},
      Sort{{"Reflex", "Rentrant", "Cóncavo", "منعكسة"},
           {"A reflex angle is more than 180°.", "Un angle rentrant mesure plus de 180°.",
            "Un ángulo cóncavo mide más de 180°.", "الزاوية المنعكسة أكبر من 180 درجة."},
           21,
           32}};
  const Sort sort = maker.random().pick(sorts);
  const int size = 10 * maker.between(sort.low, sort.high);
  const int turn = 30 * maker.between(0, 11);
  Pick pick{.text = maker.say(
                {"Which of these describes the angle?", "Lequel de ces mots décrit l’angle ?",
                 "¿Cuál de estos nombres describe el ángulo?", "أي من هذه الأوصاف يناسب الزاوية؟"}),
            .key = maker.say(sort.name),
            .working = maker.say(sort.rule),
            .picture = drawn(Figure::angle, {size, turn},
                             maker.say({"An angle of about {1}.", "Un angle d’environ {1}.",
                                        "Un ángulo de unos {1}.", "زاوية قياسها نحو {1}."},
                                       degrees(maker, size)))};
  for (const Sort& other : sorts) pick.wrong.push_back(maker.say(other.name));
  return maker.ask(pick);
}

Question ask_angle(Maker& maker, int key, std::vector<Exact> wrong, const std::string& working,
                   const quiz::Illustration& picture) {
  wrong.insert(wrong.end(), {key + 10, key - 10});
  return maker.ask(Sum{.text = maker.say(marked),
                       .key = key,
                       .wrong = std::move(wrong),
                       .working = working,
                       .unit = "°",
                       .picture = picture});
}

Question angles_at_point(Maker& maker, int total) {
  const int count = (total == 180 ? 1 : 2) + (maker.level() > 1 && maker.one_in(2) ? 1 : 0);
  Values values{total};
  int left = total;
  Texts known;
  std::string sum = degrees(maker, total);
  for (int each = 1; each <= count; ++each) {
    values.at(each) = some_angle(maker, 35, std::min(160, left - (40 * (count - each + 1))));
    left -= values.at(each);
    known.push_back(degrees(maker, values.at(each)));
    sum += " − " + known.back();
  }
  constexpr Wording line{"Angles on a straight line add up to 180°: {1}.",
                         "Un angle plat mesure 180° : {1}.", "Un ángulo llano mide 180°: {1}.",
                         "مجموع الزوايا على خط مستقيم 180 درجة: {1}."};
  constexpr Wording point{
      "Angles round a point add up to 360°: {1}.", "Un tour complet mesure 360° : {1}.",
      "Una vuelta completa mide 360°: {1}.", "مجموع الزوايا حول نقطة 360 درجة: {1}."};
  constexpr Wording on_line{"Angles on a straight line: {1}, and one that is marked.",
                            "Des angles qui forment un angle plat : {1}, et un angle inconnu.",
                            "Ángulos sobre una recta: {1}, y uno desconocido.",
                            "زوايا على خط مستقيم: {1}، وزاوية مجهولة."};
  constexpr Wording at_point{"Angles all round a point: {1}, and one that is marked.",
                             "Des angles tout autour d’un point : {1}, et un angle inconnu.",
                             "Ángulos alrededor de un punto: {1}, y uno desconocido.",
                             "زوايا حول نقطة: {1}، وزاوية مجهولة."};
  return ask_angle(
      maker, left,
      {total == 180 ? left + 180 : left - 180, total - left, left - 90, total - values[1]},
      maker.say(total == 180 ? line : point, maker.sum("# = #", sum, degrees(maker, left))),
      drawn(Figure::angles_at_point, values,
            maker.say(total == 180 ? on_line : at_point, maker.row(known))));
}

Question triangle_angles(Maker& maker) {
  constexpr Wording rule{"A triangle’s angles add up to 180°: {1}.",
                         "La somme des angles d’un triangle est 180° : {1}.",
                         "Los ángulos de un triángulo suman 180°: {1}.",
                         "مجموع زوايا المثلث 180 درجة: {1}."};
  if (maker.level() == 3 && maker.one_in(2)) {
    const int base = maker.between(35, 70);
    const int apex = 180 - (2 * base);
    return ask_angle(
        maker, base, {2 * base, apex, 180 - (2 * apex), 180 - base},
        maker.say(rule, maker.sum("(180° − #°) ÷ 2 = #°", apex, base)),
        drawn(Figure::triangle_angles, {base, base, 1},
              maker.say(
                  {"A triangle with {1} between its two equal sides. Another angle is marked.",
                   "Un triangle dont les deux côtés égaux forment un angle de {1}. Un autre angle "
                   "est inconnu.",
                   "Un triángulo cuyos dos lados iguales forman {1}. Otro ángulo es desconocido.",
                   "مثلث الزاوية بين ضلعيه المتساويين {1}، وفيه زاوية أخرى مجهولة."},
                  degrees(maker, apex))));
  }
  const int left = some_angle(maker, 35, 90);
  const int right = some_angle(maker, 35, std::min(90, 140 - left));
  const int key = 180 - left - right;
  return ask_angle(
      maker, key, {left + right, key + 180, 180 - left, 180 - right},
      maker.say(rule, maker.sum("180° − #° − #° = #°", left, right, key)),
      drawn(Figure::triangle_angles, {left, right},
            maker.say({"A triangle with angles of {1} and {2}. The third is marked.",
                       "Un triangle avec des angles de {1} et {2}. Le troisième est inconnu.",
                       "Un triángulo con ángulos de {1} y {2}. El tercero es desconocido.",
                       "مثلث فيه زاويتان قياساهما {1} و{2}، والثالثة مجهولة."},
                      degrees(maker, left), degrees(maker, right))));
}

Question polygon_angles(Maker& maker) {
  const int sides = maker.one_of({5, 6, 8, 9, 10, 12});
  const int outside = 360 / sides;
  const int total = (sides - 2) * 180;
  const std::string alt =
      maker.say({"A regular polygon with {1} sides. One angle inside it is marked.",
                 "Un polygone régulier à {1} côtés. Un de ses angles est marqué.",
                 "Un polígono regular de {1} lados. Un ángulo interior está marcado.",
                 "مضلع منتظم عدد أضلاعه {1}، وإحدى زواياه الداخلية مجهولة."},
                sides);
  Sum asked{.unit = "°", .picture = drawn(Figure::polygon, {sides}, alt)};
  Texts steps{maker.sum("(# − 2) × 180° = #°", sides, total)};
  if (maker.one_in(2)) {
    asked.text = maker.say({"What do the angles inside this polygon add up to?",
                            "Quelle est la somme des angles de ce polygone ?",
                            "¿Cuánto suman los ángulos interiores de este polígono?",
                            "ما مجموع الزوايا الداخلية لهذا المضلع؟"});
    asked.key = total;
    asked.wrong = {sides * 180, 360, total + 180, total - 180};
  } else {
    asked.text = maker.say({"This polygon is regular. {1}", "Ce polygone est régulier. {1}",
                            "Este polígono es regular. {1}", "هذا المضلع منتظم. {1}"},
                           maker.say(marked));
    asked.key = 180 - outside;
    asked.wrong = {outside, total, 180 - (outside / 2), 180 - (2 * outside)};
    steps.push_back(maker.sum("#° ÷ # = #°", total, sides, asked.key));
  }
  asked.working = maker.steps(steps);
  return maker.ask(asked);
}

Question angles(Maker& maker) {
  const std::string_view skill = maker.choose("skill");
  if (skill == "kinds") return name_angle(maker);
  if (skill == "triangles") return triangle_angles(maker);
  if (skill == "polygons") return polygon_angles(maker);
  return angles_at_point(maker, skill == "line" ? 180 : 360);
}

}  // namespace

std::vector<Drill> angle_drills() {
  return {
      {"angles",
       "Kinds of angle, and missing angles on a line, round a point, in triangles and in polygons",
       Topic::measures,
       {"Angles", "Angles", "Ángulos", "الزوايا"},
       {8, 10, 12},
       16,
       {{"skill",
         titles::skill,
         {{"kinds",
           {"kinds of angle", "nature des angles", "tipos de ángulo", "أنواع الزوايا"},
           1,
           1},
          {"line", {"on a line", "angle plat", "sobre una recta", "على خط مستقيم"}, 2},
          {"point", {"round a point", "autour d’un point", "alrededor de un punto", "حول نقطة"}, 2},
          {"triangles", {"in triangles", "dans un triangle", "en triángulos", "في المثلثات"}, 2},
          {"polygons", {"in polygons", "dans un polygone", "en polígonos", "في المضلعات"}, 3}}}},
       angles},
  };
}

}  // namespace qi::drills
