#include <algorithm>
#include <array>

#include "drills/catalogue.hpp"
#include "drills/drawing.hpp"

namespace qi::drills {
namespace {

// A right-angled triangle whose sides are all whole.
struct Triple {
  int across = 0;
  int up = 0;
  int slant = 0;
};

Triple some_triple(Maker& maker, int kinds, int most_times) {
  constexpr std::array triples{Triple{3, 4, 5}, Triple{5, 12, 13}, Triple{8, 15, 17},
                               Triple{20, 21, 29}, Triple{7, 24, 25}};
  const Triple least = triples.at(maker.between(0, kinds - 1));
  const int times = maker.between(1, std::max(1, most_times * 5 / least.slant));
  if (maker.one_in(2)) return {least.up * times, least.across * times, least.slant * times};
  return {least.across * times, least.up * times, least.slant * times};
}

// Each measure has its sum and its mistakes.
struct Shape {
  quiz::Illustration picture;
  int area = 0;
  std::string area_sum;
  std::vector<Exact> wrong_areas;
  int perimeter = 0;
  std::string perimeter_sum;
  std::vector<Exact> wrong_perimeters;
};

Shape rectangle(Maker& maker) {
  const bool squares = maker.level() == 1 && maker.one_in(2);
  const int width = maker.between(3, squares ? 8 : maker.by_level({9, 12, 20, 25}));
  const int height = maker.between(std::max(2, width / 3), squares ? 5 : std::min(width + 2, 12));
  constexpr Wording measured{
      "A rectangle, {1} cm wide and {2} cm high.", "Un rectangle de {1} cm sur {2} cm.",
      "Un rectángulo de {1} cm de base y {2} cm de altura.", "مستطيل بُعداه {1} سم و{2} سم."};
  constexpr Wording squared{"A rectangle of squares, {1} across and {2} down.",
                            "Un rectangle de carreaux : {1} colonnes et {2} lignes.",
                            "Un rectángulo de cuadrados: {1} columnas y {2} filas.",
                            "مستطيل من المربعات، عدد أعمدته {1} وعدد صفوفه {2}."};
  const int round = 2 * (width + height);
  return {drawn(Figure::rectangle, {width, height, squares ? 1 : 0},
                maker.say(squares ? squared : measured, width, height)),
          width * height,
          maker.sum("# × #", width, height),
          {round, width + height, width * (height - 1), width * (height + 1)},
          round,
          maker.sum("# + # + # + #", width, height, width, height),
          {width * height, width + height, squares ? round - 4 : round - height}};
}

Shape l_shape(Maker& maker) {
  const int width = maker.between(6, 14);
  const int height = maker.between(5, std::min(width, 11));
  const int across = maker.between(2, width - 3);
  const int down = maker.between(2, height - 2);
  const int round = 2 * (width + height);
  const int area = (width * height) - (across * down);
  return {drawn(Figure::l_shape, {width, height, across, down},
                maker.say({"An L shape. Its bottom is {1} cm, its left side {2} cm, its top {3} cm "
                           "and its right side {4} cm.",
                           "Une figure en L. Le bas mesure {1} cm, le côté gauche {2} cm, le haut "
                           "{3} cm et le côté droit {4} cm.",
                           "Una figura en L. Mide {1} cm abajo, {2} cm a la izquierda, {3} cm "
                           "arriba y {4} cm a la derecha.",
                           "شكل على هيئة حرف L. ضلعه السفلي {1} سم، والأيسر {2} سم، والعلوي {3} "
                           "سم، والأيمن {4} سم."},
                          width, height, width - across, height - down)),
          area,
          maker.sum("# × # + # × #", width - across, height, across, height - down),
          {width * height, ((width - across) * height) + (width * (height - down)), round,
           across * down},
          round,
          maker.sum("# + # + # + # + # + #", width, height - down, across, down, width - across,
                    height),
          {round - across - down, area, round - across, width + height}};
}

Shape triangle(Maker& maker, bool for_area) {
  const auto [across, height, slant] = some_triple(maker, 3, 4);
  // Its other side is whole too if it is upright, or the same.
  const int lean = for_area ? maker.between(0, across) : across * maker.between(0, 1);
  const int base = across + lean + (for_area && (across + lean) * height % 2 == 1 ? 1 : 0);
  const int left = lean == 0 ? height : slant;
  constexpr Wording high{
      "A triangle with a base of {1} cm, a height of {2} cm and a sloping side of {3} cm.",
      "Un triangle de base {1} cm et de hauteur {2} cm, avec un côté oblique de {3} cm.",
      "Un triángulo de {1} cm de base y {2} cm de altura, con un lado inclinado de {3} cm.",
      "مثلث قاعدته {1} سم وارتفاعه {2} سم وضلعه المائل {3} سم."};
  constexpr Wording sides{"A triangle with sides of {1} cm, {2} cm and {3} cm.",
                          "Un triangle dont les côtés mesurent {1} cm, {2} cm et {3} cm.",
                          "Un triángulo con lados de {1} cm, {2} cm y {3} cm.",
                          "مثلث أطوال أضلاعه {1} سم و{2} سم و{3} سم."};
  return {drawn(Figure::triangle, {base, height, base - across, slant, for_area ? 0 : 1},
                maker.say(for_area ? high : sides, base, for_area ? height : left, slant)),
          base * height / 2,
          maker.sum("# × # ÷ 2", base, height),
          {base * height, Exact{base * slant, 2}, base * slant, base + height + slant},
          base + slant + left,
          maker.sum("# + # + #", base, slant, left),
          {base + slant, base * left / 2, 2 * (base + slant)}};
}

Shape parallelogram(Maker& maker) {
  const auto [lean, height, slant] = some_triple(maker, 2, 3);
  const int base = maker.between(slant + 1, slant + 9);
  constexpr Wording high{
      "A parallelogram with a base of {1} cm, a sloping side of {2} cm and a height of {3} cm.",
      "Un parallélogramme de base {1} cm, de côté oblique {2} cm et de hauteur {3} cm.",
      "Un paralelogramo de {1} cm de base, {2} cm de lado inclinado y {3} cm de altura.",
      "متوازي أضلاع قاعدته {1} سم وضلعه المائل {2} سم وارتفاعه {3} سم."};
  return {drawn(Figure::parallelogram, {base, height, lean, slant},
                maker.say(high, base, slant, height)),
          base * height,
          maker.sum("# × #", base, height),
          {base * slant, Exact{base * height, 2}, 2 * (base + slant), base + height},
          2 * (base + slant),
          maker.sum("# + # + # + #", base, slant, base, slant),
          {2 * (base + height), base + slant, base * height, base + slant + height}};
}

Shape trapezium(Maker& maker, bool for_area) {
  const auto [lean, height, slant] = some_triple(maker, 1, 3);
  const int top = maker.between(lean, lean + 7);
  const int base = top + (2 * lean);
  constexpr Wording high{
      "A trapezium with parallel sides of {1} cm and {2} cm, a sloping side of {3} cm and a height "
      "of {4} cm.",
      "Un trapèze de bases {1} cm et {2} cm, de côté oblique {3} cm et de hauteur {4} cm.",
      "Un trapecio con bases de {1} cm y {2} cm, un lado inclinado de {3} cm y {4} cm de altura.",
      "شبه منحرف قاعدتاه {1} سم و{2} سم، وضلعه المائل {3} سم، وارتفاعه {4} سم."};
  constexpr Wording sides{
      "A trapezium with parallel sides of {1} cm and {2} cm, and two sloping sides of {3} cm.",
      "Un trapèze de bases {1} cm et {2} cm, avec deux côtés obliques de {3} cm.",
      "Un trapecio con bases de {1} cm y {2} cm, y dos lados inclinados de {3} cm.",
      "شبه منحرف قاعدتاه {1} سم و{2} سم، وكل من ضلعيه المائلين {3} سم."};
  return {drawn(Figure::trapezium, {base, height, lean, slant, top, for_area ? 0 : 1},
                maker.say(for_area ? high : sides, base, top, slant, height)),
          (base + top) / 2 * height,
          maker.sum("(# + #) ÷ 2 × #", base, top, height),
          {(base + top) * height, (base + top) / 2 * slant, base * height, top * height},
          base + top + (2 * slant),
          maker.sum("# + # + # + #", base, slant, top, slant),
          {base + top + slant, 2 * (base + slant), base + top}};
}

Question circle(Maker& maker, bool for_area) {
  const int radius = maker.between(3, 15);
  const bool diameter = maker.one_in(2);
  const auto with_pi = [&](int times) {
    return maker.tex(for_area ? "#\\pi\\text{ cm}^2" : "#\\pi\\text{ cm}", times);
  };
  const int square = radius * radius;
  const int key = for_area ? square : 2 * radius;
  constexpr Wording area{"What is the area of this circle?", "Quelle est l’aire de ce disque ?",
                         "¿Cuál es el área de este círculo?", "ما مساحة هذه الدائرة؟"};
  constexpr Wording round{"What is the circumference of this circle?",
                          "Quel est le périmètre de ce cercle ?",
                          "¿Cuál es la longitud de esta circunferencia?", "ما محيط هذه الدائرة؟"};
  constexpr Wording across{"A circle with a diameter of {1} cm.", "Un cercle de diamètre {1} cm.",
                           "Un círculo de {1} cm de diámetro.", "دائرة قطرها {1} سم."};
  constexpr Wording out{"A circle with a radius of {1} cm.", "Un cercle de rayon {1} cm.",
                        "Un círculo de {1} cm de radio.", "دائرة نصف قطرها {1} سم."};
  return maker.ask(
      Pick{maker.say(for_area ? area : round),
           with_pi(key),
           {with_pi(for_area ? 2 * radius : square), with_pi(for_area ? 4 * square : 4 * radius),
            with_pi(radius), with_pi(2 * square)},
           maker.say({"The radius is {1} cm, so {2}.", "Le rayon mesure {1} cm, donc {2}.",
                      "El radio mide {1} cm, así que {2}.", "نصف القطر {1} سم، إذن {2}."},
                     radius,
                     maker.tex(for_area ? R"(\pi r^2 = \pi \times #^2 = #\pi)"
                                        : R"(2\pi r = 2 \times \pi \times # = #\pi)",
                               radius, key)),
           drawn(Figure::circle, {radius, diameter ? 1 : 0},
                 maker.say(diameter ? across : out, diameter ? 2 * radius : radius))});
}

Shape shape_called(Maker& maker, std::string_view name, bool for_area) {
  if (name == "rectangles") return rectangle(maker);
  if (name == "l-shapes") return l_shape(maker);
  if (name == "triangles") return triangle(maker, for_area);
  return name == "parallelograms" ? parallelogram(maker) : trapezium(maker, for_area);
}

Question area_and_perimeter(Maker& maker) {
  const bool for_area = maker.choose("measure") == "area";
  const std::string_view name = maker.choose("shape");
  if (name == "circles") return circle(maker, for_area);
  const Shape shape = shape_called(maker, name, for_area);
  constexpr Wording area{"What is the area of this shape?", "Quelle est l’aire de cette figure ?",
                         "¿Cuál es el área de esta figura?", "ما مساحة هذا الشكل؟"};
  constexpr Wording perimeter{"What is the perimeter of this shape?",
                              "Quel est le périmètre de cette figure ?",
                              "¿Cuál es el perímetro de esta figura?", "ما محيط هذا الشكل؟"};
  std::string text = maker.say(for_area ? area : perimeter);
  if (name == "rectangles" && drawing_of(shape.picture.id).value().values[2] == 1) {
    text = maker.say({"Each square is 1 cm wide. {1}", "Chaque carreau mesure 1 cm de côté. {1}",
                      "Cada cuadrado mide 1 cm de lado. {1}", "طول ضلع كل مربع 1 سم. {1}"},
                     text);
  }
  const int key = for_area ? shape.area : shape.perimeter;
  const std::string unit = for_area ? "cm²" : "cm";
  return maker.ask(
      Sum{.text = text,
          .key = key,
          .wrong = for_area ? shape.wrong_areas : shape.wrong_perimeters,
          .working = maker.steps({maker.sum(
              "# = #", for_area ? shape.area_sum : shape.perimeter_sum, maker.measure(key, unit))}),
          .unit = unit,
          .picture = shape.picture});
}

Question pythagoras(Maker& maker) {
  const int unknown = maker.choose("side") == "hypotenuse" ? 2 : maker.between(0, 1);
  const auto [across, up, slant] =
      some_triple(maker, maker.by_level({3, 5}), maker.by_level({6, 12}));
  const int key = std::array{across, up, slant}.at(unknown);
  const int first = unknown == 2 ? across : slant;
  const int second = unknown == 1 ? across : up;
  constexpr Wording legs{
      "A right-angled triangle. Its shorter sides are {1} cm and {2} cm, and the longest is "
      "marked.",
      "Un triangle rectangle. Les côtés de l’angle droit mesurent {1} cm et {2} cm, et le "
      "troisième est marqué.",
      "Un triángulo rectángulo. Sus catetos miden {1} cm y {2} cm, y el otro lado está marcado.",
      "مثلث قائم الزاوية، ضلعا القائمة فيه {1} سم و{2} سم، والضلع الثالث مجهول."};
  constexpr Wording longest{
      "A right-angled triangle. Its longest side is {1} cm, another is {2} cm, and the third is "
      "marked.",
      "Un triangle rectangle. L’hypoténuse mesure {1} cm, un autre côté {2} cm, et le troisième "
      "est marqué.",
      "Un triángulo rectángulo. La hipotenusa mide {1} cm, un cateto {2} cm, y el otro está "
      "marcado.",
      "مثلث قائم الزاوية، وتره {1} سم وأحد ضلعيه {2} سم، والضلع الثالث مجهول."};
  const int sign = unknown == 2 ? 1 : -1;
  return maker.ask(
      Sum{.text = maker.say({"How long is the side with the question mark?",
                             "Quelle est la longueur du côté inconnu ?",
                             "¿Cuánto mide el lado desconocido?", "ما طول الضلع المجهول؟"}),
          .key = key,
          .wrong = {first + (sign * second), key * key, key + 1, key - 1, (first + second) / 2},
          .working =
              maker.steps({maker.sum("#² # #² = #", first, sign > 0 ? "+" : "−", second, key * key),
                           maker.sum("√# = #", key * key, maker.measure(key, "cm"))}),
          .unit = "cm",
          .picture = drawn(Figure::right_triangle, {across, up, slant, unknown},
                           maker.say(unknown == 2 ? legs : longest, first, second))});
}

}  // namespace

std::vector<Drill> area_drills() {
  return {
      {"area-and-perimeter",
       "The area and perimeter of drawn rectangles, triangles, other polygons and circles",
       Topic::measures,
       {"Area and perimeter", "Aires et périmètres", "Áreas y perímetros", "المساحة والمحيط"},
       {8, 9, 11, 13},
       16,
       {{"measure",
         titles::skill,
         {{"area", {"area", "aire", "área", "المساحة"}},
          {"perimeter", {"perimeter", "périmètre", "perímetro", "المحيط"}}}},
        {"shape",
         {"Shapes", "Figures", "Figuras", "الأشكال"},
         {{"rectangles", {"rectangles", "rectangles", "rectángulos", "المستطيلات"}, 1, 2},
          {"l-shapes", {"L shapes", "figures en L", "figuras en L", "الأشكال المركّبة"}, 2, 3},
          {"triangles", {"triangles", "triangles", "triángulos", "المثلثات"}, 3},
          {"parallelograms",
           {"parallelograms", "parallélogrammes", "paralelogramos", "متوازيات الأضلاع"},
           3},
          {"trapeziums", {"trapeziums", "trapèzes", "trapecios", "أشباه المنحرف"}, 4},
          {"circles", {"circles", "cercles", "círculos", "الدوائر"}, 4}}}},
       area_and_perimeter},
      {"pythagoras",
       "The missing side of a drawn right-angled triangle",
       Topic::measures,
       {"Pythagoras’ theorem", "Théorème de Pythagore", "Teorema de Pitágoras", "نظرية فيثاغورس"},
       {13, 14},
       16,
       {{"side",
         {"Side to find", "Côté à trouver", "Lado que hallar", "الضلع المطلوب"},
         {{"hypotenuse", {"the hypotenuse", "l’hypoténuse", "la hipotenusa", "الوتر"}},
          {"shorter",
           {"a shorter side", "un côté de l’angle droit", "un cateto", "ضلع القائمة"},
           2}}}},
       pythagoras},
  };
}

}  // namespace qi::drills
