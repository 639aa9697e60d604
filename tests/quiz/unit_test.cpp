#include "quiz/unit.hpp"

#include <gtest/gtest.h>

#include <array>
#include <vector>

namespace qi::quiz {
namespace {

TEST(Unit, IsSplitFromItsNumber) {
  for (const auto& [typed, number, unit] :
       std::vector<std::array<std::string, 3>>{{"5 m/s", "5", "m/s"},
                                               {"5m/s", "5", "m/s"},
                                               {"5", "5", ""},
                                               {"5.", "5", ""},
                                               {"3e8m/s", "3e8", "m/s"},
                                               {"3×10⁸ m", "3*10^8", "m"},
                                               {"1 1/2 kg", "1 1/2", "kg"},
                                               {"12cm2", "12", "cm2"},
                                               {"-$4.50", "-4.50", "$"},
                                               {"4,50 €", "4,50", "€"},
                                               {"−3°C", "-3", "°C"},
                                               {"5 eV", "5", "eV"},
                                               {".5 l", ".5", "l"},
                                               {"five", "five", ""}}) {
    const Measure measure = split_unit(typed);
    EXPECT_EQ(measure.number, number) << typed;
    EXPECT_EQ(measure.unit, unit) << typed;
  }
}

TEST(Unit, IsTheSameHoweverItIsSpelt) {
  for (const auto& [one, other] :
       std::vector<std::array<std::string, 2>>{{"m/s", "m s^-1"},
                                               {"m/s", "ms⁻¹"},
                                               {"m/s", "M / S"},
                                               {"m/s", "metres per second"},
                                               {"m/s", "mètres par seconde"},
                                               {"m/s", "م/ث"},
                                               {"m/s²", "m/s/s"},
                                               {"m/s^2", "m.s-2"},
                                               {"cm²", "cm2"},
                                               {"cm²", "square centimeters"},
                                               {"m³", "metros cúbicos"},
                                               {"N m", "Nm"},
                                               {"km/h", "kph"},
                                               {"°C", "degrees Celsius"},
                                               {"°C", "ºc"},
                                               {"mL", "ml"},
                                               {"Ω", "ohms"},
                                               {"apples", "apple"},
                                               {"kg", "kg."},
                                               {"J/(kg K)", "J/kg/K"},
                                               {"%", "per cent"}}) {
    EXPECT_TRUE(same_unit(one, other)) << one << " and " << other;
  }
}

TEST(Unit, IsNeverConverted) {
  for (const auto& [one, other] : std::vector<std::array<std::string, 2>>{{"m/s", "km"},
                                                                          {"m/s", "ms"},
                                                                          {"m/s", "m/s²"},
                                                                          {"m/s", "s/m"},
                                                                          {"m", "ms"},
                                                                          {"m", "cm"},
                                                                          {"cm²", "cm"},
                                                                          {"cm²", "cm³"},
                                                                          {"mW", "MW"},
                                                                          {"°C", "°F"},
                                                                          {"$", "€"},
                                                                          {"g", "kilos"}}) {
    EXPECT_FALSE(same_unit(one, other)) << one << " and " << other;
  }
}

}  // namespace
}  // namespace qi::quiz
