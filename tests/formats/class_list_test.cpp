#include "formats/class_list/class_list.hpp"

#include <gtest/gtest.h>

namespace qi::test {
namespace {

using Names = std::vector<std::string>;
using enum formats::NamePart;

void expect_names(const Names& names, std::initializer_list<const char*> lists) {
  for (const char* pasted : lists) {
    const Result<Names> read = formats::read_class_list(pasted);
    EXPECT_EQ(read ? *read : Names{read.error().message.english()}, names) << pasted;
  }
}

TEST(ClassList, ReadsTheSameHoweverItWasPasted) {
  expect_names(
      {"Ana Ruiz", "Bo Li", "محمد علي"},
      {"Ana Ruiz\nBo Li\nمحمد علي",
       "\ufeffName\r\n\r\n  Ana  Ruiz \r\nBo\u00a0Li\r\n\u00a0\r\nمحمد علي\r\n",
       "1. Ana Ruiz\n2) Bo Li\n• محمد علي", "Ana Ruiz, Bo Li, محمد علي",
       "Year 5\nSurname;Needs;Forename\nRuiz;\"Dyslexia; asthma\";Ana\nLi;;Bo\nعلي;x;محمد",
       "Ana Ruiz; Bo Li; محمد علي;", "Ruiz, Ana\nBo Li\nعلي، محمد",
       "No.\tFirst name\tLast name\tEmail\n1\tAna\tRuiz\ta@b.test\n2\tBo\tLi\t\n3\tمحمد\tعلي",
       "\"Ana\",\"Ruiz\",2016-04-01\nBo,Li,\nمحمد,علي",
       "| Name | Form |\n|---|---|\n| Ana Ruiz | 7B |\n| Bo Li | 7B |\n| محمد علي | 7B |"});
}

TEST(ClassList, ReadsWhatSchoolSystemsExport) {
  expect_names(
      {"Tam Oakley", "Rue Birchall"},
      {("Student,ID,Section\n,,Manual Posting\n    Points Possible,,10\n\"Oakley, Tam\",101,7B\n"
        "\"Birchall, Rue\",102,7B\n\"Student, Test\",103,7B"),
       ("Last Name,First Name,Quiz\nDate,,1 Sep 2026\nPoints,,100\nOakley,Tam,80\nBirchall,Rue,90\n"
        "Class average,,85"),
       "Oakley, Tam <t@a.test>; Birchall, Rue <r@a.test>",
       "\"Oakley, Tam\" <t@a.test>, Rue Birchall <r@a.test>",
       "Legal Surname\tLegal Forename\tPreferred Forename\nOakley\tTamsin\tTam\nBirchall\tRue",
       "First\tLast\nTam\tOakley\nRue\tBirchall",
       "Student_Number,LastFirst\n1,\"Oakley, Tam\"\n2,\"Birchall, Rue\"",
       "role,givenName,familyName\nteacher,Ivo,Fernley\nstudent,Tam,Oakley\nstudent,Rue,Birchall",
       "Parent's name\tStudent's name\nJo Oakley\tTam Oakley\nAl Birchall\tRue Birchall",
       "First name / Last name\tRoles\nTam Oakley\tStudent\nRue Birchall\tStudent",
       "Full name\tFirst name\nTam Oakley\tTam\nRue Birchall\tRue",
       "Name\tForm\nTam Oakley\t7B\nPage 1 of 2\nName\tForm\nRue Birchall\t7B\nTotal: 2",
       "Class 7B\nTeacher: Ms Fernley\nTam Oakley\nRue Birchall",
       "Who\tNotes\nTam Oakley\tGlasses\nRue Birchall\tLate"});
  expect_names({"Léa Martin", "Noé de Brie"},
               {"Nom;Prénom;Né(e) le;Sexe\nMartin;Léa;01/02/2015;F\nde Brie;Noé;03/04/2015;M",
                "Nom élève;Nom d'usage élève;Prénom élève;Nom responsable\nMartin;;Léa;Roux\n"
                "Blanc;de Brie;Noé;Blanc",
                "Classe de 6e B\nÉlève\tNote\nLéa Martin\t12\nNoé de Brie\t14\nMoyenne de la "
                "classe\t13\n2 élèves",
                "Nom et prénom de l’élève\nMartin, Léa\nde Brie, Noé"});
  expect_names(
      {"María José Gil Soto", "Iker Paz Luna"},
      {"Alumno/a,Unidad\n\"Gil Soto, María José\",1º A\n\"Paz Luna, Iker\",1º A",
       "Nº;Primer apellido;Segundo apellido;Nombre\n1;Gil;Soto;María José\n2;Paz;Luna;Iker",
       "Nombre\tApellido 1\tApellido 2\nMaría José\tGil\tSoto\nIker\tPaz\tLuna",
       "Nombre,Apellido(s)\nMaría José,Gil Soto\nIker,Paz Luna",
       "Apellidos y nombre\nGil Soto, María José\nPaz Luna, Iker",
       "Gil Soto, María José\nPaz Luna, Iker"});
  expect_names({"سامي نخلة", "ليلى زيتون"},
               {"م\tاسم الطالب\n1\tسامي نخلة\n2\tليلى زيتون", "١- سامي نخلة\n٢- ليلى زيتون",
                "الرقم\tاللقب\tالإسم\tاسم ولي الأمر\n١\tنخلة\tسامي\tعمر\n٢\tزيتون\tليلى\tعلي",
                "الاسم الأول،اسم العائلة\nسامي،نخلة\nليلى،زيتون",
                "الصف: الخامس\nالاسم واللقب\nسامي نخلة\nليلى زيتون\nالمجموع"});
}

TEST(ClassList, KeepsNotesOffThePupilsCards) {
  expect_names(
      {"Tam Oakley", "Rue Birchall"},
      {"Child\tNotes\nTam Oakley\tdyslexia\nRue Birchall r@a.test",
       "Tam Oakley\tDyslexia\nRue Birchall\tGlasses", "Tam Oakley\tF\nRue Birchall\tM",
       "Tam Oakley\tNeeds glasses\nRue Birchall", "Tam Oakley, dyslexia\nRue Birchall",
       "Tam Oakley (dyslexia)\nRue Birchall - sits at the front",
       "Tam Oakley\t12-Jun-15\nRue Birchall\t3 May 2015", "Tam Oakley 12/06/2015\nRue Birchall 7B",
       "Tam Oakley\tStudent\nRue Birchall\tStudent",
       "s101\tTam\tOakley\tasthma\ns102\tRue\tBirchall",
       "Name,Notes\nTam Oakley,\"Dyslexia\nSits with Rue\"\nRue Birchall,"});
}

TEST(ClassList, KeepsNamesThatLookLikeSomethingElse) {
  expect_names({"Tam Child", "Rue Last"}, {"Tam\tChild\nRue\tLast"});
  expect_names({"Max", "Christian", "Page", "Sam 2", "Sam (B)", "أسماء", "June", "bo"},
               {"Max\nChristian\nPage\nSam 2\nSam (B)\nأسماء\nJune\nbo"});
}

TEST(ClassList, IsRefusedIfItIsEmptyAmbiguousOrNotNames) {
  const auto fault = [](const std::string& pasted) {
    return formats::read_class_list(pasted).error().message.english();
  };
  EXPECT_TRUE(fault(" \n").contains("Paste the pupils' names"));
  EXPECT_TRUE(fault("Name").contains("Paste the pupils' names"));
  EXPECT_TRUE(fault("Bo\nAna\tRuiz\tOtters").contains("more than a name"));
  EXPECT_TRUE(fault("Bo Li\tJo Li\nAna Ruiz\tEva Ruiz").contains("more than a name"));
  EXPECT_TRUE(fault("Ruiz, Ana").contains("one pupil or two"));
  EXPECT_TRUE(fault("Bo\n" + std::string(41, 'x')).contains("longer than 40"));
}

TEST(ClassList, TheTeachersColumnsSettleADoubt) {
  const formats::ListReading reading = formats::preview_class_list(
      "Suku\tTalo\tEtu\nRuiz\tOtters\tAna\n\tSeals", {{{family, unused, given}, true}});
  EXPECT_EQ(reading.names, Names{"Ana Ruiz"});
  EXPECT_EQ(reading.left_out, Names{"Seals"});
  EXPECT_FALSE(reading.fault);
}

TEST(ClassList, ATypedListLosesItsTeacherItsNotesAndItsAnd) {
  using Names = std::vector<std::string>;
  EXPECT_EQ(formats::read_class_list("Amy, Ben and Cara").value(), (Names{"Amy", "Ben", "Cara"}));
  EXPECT_EQ(formats::read_class_list("Mrs Jones\nAmy\nBen dyslexia\nCara").value(),
            (Names{"Amy", "Ben", "Cara"}));
}

}  // namespace
}  // namespace qi::test
