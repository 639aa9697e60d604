#include "formats/class_list/list_words.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <vector>

#include "core/text.hpp"
#include "formats/text/scan.hpp"

namespace qi::formats {
namespace {

constexpr std::size_t longest_heading = 120;

// Without case, accents or punctuation, and with the Arabic letters that are spelt in two ways as
// one.
Texts words_in(std::string_view text) {
  std::string plain = without_accents(folded(text));
  for (const char* gone : {"\u0653", "\u0654", "\u0655", "\u0640", "'s", "/"})
    plain = replaced(plain, gone, "");
  return pieces_of(replaced(replaced(plain, "ة", "ه"), "ى", "ي"), " _-.,:;*'\"()[]+");
}

bool is_among(const std::string& word, const Texts& list) {
  return std::ranges::contains(list, word);
}

bool has_digit(std::string_view text) {
  return text.find_first_of("0123456789") != std::string_view::npos;
}

bool is_filler(const std::string& word) {
  static const Texts fillers = words_in("of the de du des d l la le del el los las en");
  return is_among(word, fillers);
}

// What the words of one heading have said so far.
struct Meaning {
  bool noun = false;  // A name, or a pupil.
  bool given = false;
  bool family = false;
  bool whole = false;
  bool preferred = false;
  bool qualified = false;
};

// Programs run words together, as in "StudentFirstName", so a word may be several.
bool take_in(std::string_view word, Meaning& meaning) {
  static const std::array vocabulary{
      std::pair{&Meaning::noun,
                words_in("name names student students pupil pupils child children learner learners "
                         "participant participants eleve eleves etudiant etudiants enfant "
                         "apprenant alumno alumna alumnoa alumnos alumnas alumnosas alumnado "
                         "estudiante estudiantes naam 姓名 اسم الاسم أسماء الأسماء الطالب الطالبة "
                         "الطلاب الطالبات الطلبة التلميذ التلميذة التلاميذ المتعلم")},
      std::pair{&Meaning::given, words_in("first given forename forenames christian prenom prenoms "
                                          "nombre nombres vorname الشخصي")},
      std::pair{
          &Meaning::family,
          words_in("last family surname surnames nom noms famille patronyme apellido "
                   "apellidos nachname اللقب لقب النسب العائلة العائلي الكنية الشهرة الأخير")},
      std::pair{&Meaning::whole, words_in("full display sortable complet completo completos الكامل "
                                          "كاملا بالكامل الثلاثي ثلاثي الرباعي رباعي رباعيا و")},
      std::pair{&Meaning::preferred,
                words_in("preferred chosen known usage usuel usuelle preferido")},
      std::pair{&Meaning::qualified,
                words_in("legal official naissance primer 1er paterno materno الأول بالعربية "
                         "بالعربي باللغة العربية")}};
  if (word.empty()) return true;
  for (const auto& [flag, words] : vocabulary) {
    for (const std::string& known : words) {
      if (!word.starts_with(known) || !take_in(word.substr(known.size()), meaning)) continue;
      meaning.*flag = true;
      return true;
    }
  }
  return false;
}

bool is_other_heading(const Texts& words) {
  static const Texts others = words_in(
      "id no nº n° # number numero email e mail courriel correo address adresse gender sex sexe "
      "sexo genero dob birth birthday date fecha class classe clase form group groupe grupo curso "
      "year grade section notes note comments comment remarks needs medical remarques observations "
      "observaciones notas role rol username م الرقم رقم الصف الفصل الشعبة الجنس ملاحظات الملاحظات "
      "تاريخ البريد");
  return std::ranges::all_of(
      words, [](const std::string& word) { return is_among(word, others) || is_filler(word); });
}

}  // namespace

bool is_one_of_two_surnames(std::string_view heading) {
  return folded(heading).contains("apellido");
}

std::optional<NamePart> part_headed(std::string_view heading) {
  static const Texts joiners = words_in("and et y &");
  static const Texts ordinals = words_in("segundo 1 2 1º 2º 2do apellido1 apellido2");
  if (heading.size() > longest_heading) return std::nullopt;
  const Texts words = words_in(heading.substr(0, heading.find('(')));
  if (std::ranges::all_of(words, is_filler)) return std::nullopt;
  Meaning meaning{.family = is_one_of_two_surnames(heading)};
  for (const std::string& word : words) {
    if (is_among(word, joiners) && word != words.back()) {
      meaning.whole = true;
    } else if (!is_filler(word) && !(is_one_of_two_surnames(heading) && is_among(word, ordinals)) &&
               !take_in(word, meaning)) {
      return is_other_heading(words) ? std::optional{NamePart::unused} : std::nullopt;
    }
  }
  // Christian is a name, and so is the Arabic for "names".
  static const Texts names = words_in("christian أسماء");
  if ((!meaning.noun && !meaning.given && !meaning.family) || is_among(joined(words, " "), names))
    return std::nullopt;
  if (meaning.whole || (meaning.given && meaning.family)) return NamePart::whole;
  if (meaning.family) return meaning.preferred ? NamePart::preferred_family : NamePart::family;
  if (meaning.preferred) return NamePart::preferred_given;
  return meaning.given ? NamePart::given : NamePart::whole;
}

bool could_be_surname(std::string_view heading) {
  static const Texts surnames = words_in("child last first given");
  return is_among(folded(heading), surnames);
}

bool is_label(std::string_view text) {
  static const Texts labels = words_in(
      "class year grade group form period room section teacher tutor school subject term list "
      "register roster date printed points possible maximum total totals average overall mean "
      "median count boys girls males females classe groupe niveau annee liste professeur "
      "enseignant enseignante ecole effectif moyenne bareme coefficient filles garcons clase grupo "
      "curso grado lista listado profesor profesora tutora maestro maestra centro fecha "
      "puntos posibles promedio possibles الصف الفصل الشعبة القسم المدرسة المعلم المعلمة المادة "
      "كشف قائمة التاريخ المجموع الإجمالي المعدل المتوسط عدد العدد");
  // These are names, or parts of made-up ones, unless a label stands before them.
  static const Texts followers = words_in(
      "max media students pupils eleves alumnos estudiantes eso primaria الطلاب الطالبات التلاميذ "
      "أسماء بأسماء الأول الثاني الثالث الرابع الخامس السادس");
  static const Texts phrases{"test student",         "student test", "etudiant test",
                             "estudiante de prueba", "max points",   "nota media"};
  static const Texts crowds =
      words_in("students pupils children eleves alumnos estudiantes طالبا طالبة تلميذا");
  const Texts words = words_in(text);
  if (words.empty()) return false;
  if (text.ends_with(':') || is_among(joined(words, " "), phrases)) return true;
  // "28 pupils", and the pupil that Blackboard makes up for a teacher's preview.
  if (words.size() == 2 && has_digit(words[0]) && is_among(words[1], crowds)) return true;
  if (is_among("previewuser", words)) return true;
  if (words.front() == "page" || words.front() == "pagina") return has_digit(text);
  if (!is_among(words.front(), labels)) return false;
  return text.contains(':') || has_digit(text) ||
         std::ranges::all_of(words, [](const std::string& word) {
           return is_among(word, labels) || is_among(word, followers) || is_filler(word);
         });
}

bool is_remark(std::string_view text) {
  static const Texts stems = words_in(
      "dyslex dislex dysprax dyscalc discalc dysphas asthm allerg alerg autis diabet epilep absent "
      "ausente عسر حساسية");
  static const Texts whole = words_in(
      "adhd asd tdah eal ell esl iep ehcp fsm senco ulis aesh nee neae male female boy girl "
      "masculin feminin garcon fille masculino femenino hombre mujer ذكر أنثى ربو توحد yes oui "
      "student pupil teacher active enrolled");
  const Texts words = words_in(text);
  return text == "SEN" || text == "SEND" || is_among(joined(words, " "), whole) ||
         std::ranges::any_of(words, [](const std::string& word) {
           return std::ranges::any_of(stems,
                                      [&](const auto& stem) { return word.starts_with(stem); });
         });
}

bool is_role_heading(std::string_view heading) {
  static const Texts headings = words_in("role roles rol الدور");
  return is_among(joined(words_in(heading), " "), headings);
}

bool is_staff_role(std::string_view role) {
  static const Texts staff = words_in(
      "teacher editingteacher instructor ta assistant aide observer owner organizer manager "
      "administrator parent guardian enseignant enseignante professeur profesor profesora docente "
      "معلم معلمة مدرس");
  return std::ranges::find_first_of(staff, words_in(role)) != staff.end();
}

}  // namespace qi::formats
