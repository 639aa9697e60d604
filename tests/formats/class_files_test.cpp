#include <gtest/gtest.h>

#include <format>
#include <tuple>

#include "formats/answers/answer_sheet.hpp"

namespace qi::test {
namespace {

std::string second_line(const formats::AnswerRow& row, bool semicolons = false) {
  const std::string csv = formats::write_csv({&row, 1}, semicolons);
  EXPECT_TRUE(
      csv.starts_with("\xef\xbb\xbf"
                      "Date"));
  return csv.substr(csv.find("\r\n") + 2);
}

TEST(Csv, QuotesTextAndFollowsTheSpreadsheetsDecimalMark) {
  const formats::AnswerRow row{"2026-01-05", "Sums", "李", 2,    "Say \"hi\",\nplease",
                               "12",         "12",   true, true, false,
                               false,        2.5};
  EXPECT_EQ(second_line(row),
            "2026-01-05,\"Sums\",\"李\",2,\"Say "
            "\"\"hi\"\",\nplease\",\"12\",\"12\",yes,yes,no,no,2.5,own\r\n");
  EXPECT_TRUE(second_line(row, true).ends_with(";yes;yes;no;no;2,5;own\r\n"));
}

TEST(Csv, KeepsTextThatASpreadsheetWouldRunOrConvert) {
  for (const std::string text :
       {"=1+1", "+1", "-2+3", "@SUM(A1)", "＝1+1", " =1", "1/2", "007", "3e4", "10:30"}) {
    EXPECT_TRUE(second_line({.pupil = text}).contains("\"'" + text + "\"")) << text;
  }
  for (const std::string text : {"Bo", "0", "120", "3 apples", "e"}) {
    EXPECT_FALSE(second_line({.pupil = text}).contains('\'')) << text;
  }
}

TEST(Csv, LeavesANumberAsANumberInTheSpreadsheetsOwnSpelling) {
  for (const auto& [given, with_commas, with_semicolons] :
       {std::tuple{"3.5", "3.5", "3,5"}, std::tuple{"-0,25", "-0.25", "-0,25"},
        std::tuple{"-7", "-7", "-7"}, std::tuple{"1,500", "'1,500", "1,500"},
        std::tuple{"-1+2.5", "'-1+2.5", "'-1+2.5"}}) {
    EXPECT_TRUE(second_line({.given = given}).contains(std::format("\"{}\"", with_commas)))
        << given;
    EXPECT_TRUE(
        second_line({.given = given}, true).contains(std::format("\"{}\"", with_semicolons)))
        << given;
  }
}

}  // namespace
}  // namespace qi::test
