#include <gtest/gtest.h>

#include "formats/answer_sheet.hpp"
#include "formats/class_list.hpp"

namespace qi::test {
namespace {

using Names = std::vector<std::string>;

TEST(ClassList, ReadsTheSameHoweverItWasPasted) {
  for (const char* pasted : {
           "Ana Ruiz\nBo Li\nمحمد علي",
           "\ufeffName\r\n\r\n  Ana  Ruiz \r\nBo\u00a0Li\r\n\u00a0\r\nمحمد علي\r\n",
           "1. Ana Ruiz\n2) Bo Li\n• محمد علي",
           "Ana Ruiz, Bo Li, محمد علي",
           "Year 5\nSurname;Needs;Forename\nRuiz;\"Dyslexia; asthma\";Ana\nLi;;Bo\nعلي;x;محمد",
           "Ana Ruiz; Bo Li; محمد علي;",
           "No.\tFirst name\tLast name\tEmail\n1\tAna\tRuiz\ta@b.test\n2\tBo\tLi\t\n3\tمحمد\tعلي",
           "\"Ana\",\"Ruiz\",2016-04-01\nBo,Li,\nمحمد,علي",
       }) {
    EXPECT_EQ(formats::read_class_list(pasted).value(), (Names{"Ana Ruiz", "Bo Li", "محمد علي"}))
        << pasted;
  }
}

TEST(ClassList, IsRefusedIfItIsEmptyAmbiguousOrNotNames) {
  const auto fault = [](const std::string& pasted) {
    return formats::read_class_list(pasted).error().message;
  };
  EXPECT_TRUE(fault(" \n").contains("Paste the pupils' names"));
  EXPECT_TRUE(fault("Bo\nAna\tRuiz\tDyslexia").contains("more than a name"));
  EXPECT_TRUE(fault("Ruiz, Ana").contains("one pupil or two"));
  EXPECT_TRUE(fault("Bo\n" + std::string(41, 'x')).contains("longer than 40"));
}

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
            "\"\"hi\"\",\nplease\",\"12\",\"12\",yes,yes,no,no,2.5\r\n");
  EXPECT_TRUE(second_line(row, true).ends_with(";yes;yes;no;no;2,5\r\n"));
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

}  // namespace
}  // namespace qi::test
