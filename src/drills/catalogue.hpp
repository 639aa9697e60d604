#pragma once

#include <vector>

#include "drills/maker.hpp"

// Each of these has a file, which holds its drills with their wording.
namespace qi::drills {

std::vector<Drill> operation_drills();
std::vector<Drill> place_value_drills();
std::vector<Drill> integer_drills();
std::vector<Drill> fraction_drills();
std::vector<Drill> decimal_drills();
std::vector<Drill> proportion_drills();
std::vector<Drill> measure_drills();
std::vector<Drill> area_drills();
std::vector<Drill> angle_drills();
std::vector<Drill> equation_drills();
std::vector<Drill> expression_drills();

// Titles that several drills share.
namespace titles {
constexpr Wording skill{"What to practise", "À travailler", "Qué practicar", "المهارة"};
constexpr Wording adding{"adding", "additionner", "sumar", "الجمع"};
constexpr Wording subtracting{"subtracting", "soustraire", "restar", "الطرح"};
constexpr Wording multiplying{"multiplying", "multiplier", "multiplicar", "الضرب"};
constexpr Wording dividing{"dividing", "diviser", "dividir", "القسمة"};
constexpr Wording ordering{"ordering", "ranger", "ordenar", "الترتيب"};
constexpr Wording simplifying{"simplifying", "simplifier", "simplificar", "التبسيط"};
constexpr Wording missing{"missing numbers", "nombres manquants", "números que faltan",
                          "الأعداد الناقصة"};
}  // namespace titles

// A value that is a number, and so needs no wording.
constexpr Value numeral(std::string_view digits, int from = 1, int to = 9) {
  return {digits, {digits, digits, digits, digits}, from, to};
}

}  // namespace qi::drills
