#include "sets/tables/headings.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "formats/json/bare.hpp"
#include "sets/reading/scan.hpp"

namespace qi::sets {
namespace {

// Each list is of parts of words, between bars. One that begins with "=" must be the whole heading.
struct Sign {
  ColumnRole role;
  std::string_view words;
};

constexpr std::string_view wrong_words =
    "incorrect|wrong|distract|falsch|incorret|errad|errat|fausse|mauvaise|fout|неверн|неправильн";

constexpr std::string_view right_words =
    "corre|right|=key|answerkey|solu|korrekt|richtig|losung|bonne|juist|=ratt|rattsvar|poprawn|"
    "benar|kunci|dogru|правильн|верн|正确|正解|الصحيح";

// In order, since "Correct answer feedback" is no key and "Question type" no question.
constexpr std::array signs{
    Sign{ColumnRole::match_case, "matchcase|casesensitive|capitalsmatter|=usecase"},
    Sign{ColumnRole::keep_order, "keeporder|fixedorder"},
    Sign{ColumnRole::explanation,
         "expla|expli|feedback|rationale|=why|erkl|begrund|spiegaz|uitleg|forklar|justif|поясн|"
         "объясн|解析|解説"},
    Sign{ColumnRole::tolerance,
         "toleran|margin|marge|±|=+|plusorminus|plusminus|plusoumoins|masomenos|=within|=error|"
         "=erreur|=ecart|=range|=delta|leeway|uncertainty|incertitude|allowederror|errorallowed|"
         "acceptableerror|acceptederror|maxerror|errorpermitido|abweichung|هامش|سماح|تفاوت"},
    Sign{ColumnRole::choice, wrong_words},
    Sign{ColumnRole::unused,
         "unaccept|notaccept|don'taccept|dontaccept|reject|inaccept|nonaccept|noacept|inacept|"
         "غيرمقبول"},
    Sign{ColumnRole::also_right,
         "accept|acept|=also|alsoright|alsocorrect|alsoallow|aussi|tambien|synonym|sinonim|"
         "otherspelling|alternativespelling|alternatespelling|alternativeanswer|alternateanswer|"
         "altanswer|=alt|=alt1|=alt2|=alt3|answeralt|answervariant|othercorrect|alternativecorrect|"
         "autrebonne|autresbonnes|reponsealternative|reponsesalternatives|respuestaalternativa|"
         "respuestasalternativas|مقبول|بديلة|مرادف"},
    Sign{ColumnRole::key, right_words},
    Sign{ColumnRole::kind, "type|=typ|=tipo|=kind|题型"},
    Sign{ColumnRole::picture, "image|picture|=bild"},
    Sign{ColumnRole::unused,
         "#|№|=id|questionid|=no|=no.|=nr|=nr.|=num|questionno|number|numero|nummer|name|time|zeit|"
         "tiempo|point|punkt|"
         "mark|score|categor|kategor|topic|subject|=thema|=tema|diffic|dificul|level|=tags|=hint"},
    Sign{ColumnRole::question,
         "question|=q|prompt|=stem|=term|=front|=word|frage|pregunta|pergunta|fraga|vraag|domanda|"
         "pytanie|"
         "sporsmal|=soal|=soru|enunciado|вопрос|题目|题干|问题|問題|سوال"},
    Sign{ColumnRole::choices, "=options|=choices|=opciones|=optionen|=alternatives|=选项"},
    Sign{ColumnRole::choice,
         "option|choice|opcion|opcao|opzion|alternat|variant|otheranswer|autrereponse|"
         "autresreponses|otrarespuesta|otrasrespuestas|choix|вариант|选项|選択"},
    Sign{ColumnRole::key,
         "answer|=ans|=a|definition|=back|meaning|translation|antwo|respuesta|resposta|reponse|"
         "risposta|=svar|"
         "odpow|jawaban|cevap|ответ|答案|答え|جواب|جابة"},
};

bool has_any(const std::string& heading, std::string_view words) {
  return std::ranges::any_of(pieces_of(words, "|"), [&](const std::string& word) {
    return word.starts_with('=') ? heading == word.substr(1) : heading.contains(word);
  });
}

// Without case, accents, spacing or a remark such as "(optional)". A question is no heading.
std::string plain_heading(const std::string& cell) {
  constexpr std::size_t longest = 45;
  const std::string label = cell.substr(0, std::min(cell.find('('), cell.find(" - ")));
  if (label.size() > 2 * longest || label.contains('?') || length(label) > longest) return "";
  // Arabic is written with and without its hamzas.
  return replaced(replaced(formats::bare(without_accents(folded(label))), "\u0654", ""), "\u0655",
                  "");
}

}  // namespace

bool counts_on(const std::string& first, const std::string& second) {
  const auto [one, two] = std::ranges::mismatch(first, second);
  return first.size() == second.size() && one != first.end() && *one + 1 == *two &&
         std::equal(one + 1, first.end(), two + 1) && !number_in(first);
}

Hints hints_in(const Row& row) {
  const Texts headings =
      row.cells | std::views::transform(plain_heading) | std::ranges::to<Texts>();
  Hints hints;
  for (const std::string& heading : headings) {
    const auto* sign =
        std::ranges::find_if(signs, [&](const Sign& each) { return has_any(heading, each.words); });
    hints.roles.push_back(sign == signs.end() ? std::nullopt : std::optional{sign->role});
    hints.names_wrong_answers |=
        hints.roles.back() == ColumnRole::choice && has_any(heading, wrong_words);
  }
  for (std::size_t at = 1; at < headings.size(); ++at) {
    const auto& [low, high] = std::minmax(headings[at - 1], headings[at]);
    if (!counts_on(low, high) || hints[at] == ColumnRole::explanation ||
        hints[at] == ColumnRole::also_right)
      continue;
    // "Correct answer 2" is no wrong choice.
    if (hints[at] == ColumnRole::key && has_any(headings[at], right_words)) {
      hints.roles[at] = ColumnRole::also_right;
      continue;
    }
    hints.roles[at - 1] = hints.roles[at] = ColumnRole::choice;
    hints.numbers_from_one |= low.contains('1');
  }
  const std::string whole = lower(joined(row.cells, "|"));
  if (whole.contains("index") || whole.contains("0|")) hints.numbers_from_one = false;
  hints.any_one = whole.contains("correct answer(s)") && whole.contains("time limit");
  hints.is_template = hints.any_one || whole.contains("time in seconds");
  const auto has = [&](ColumnRole role) { return std::ranges::contains(hints.roles, role); };
  if (!has(ColumnRole::key) && has(ColumnRole::also_right))
    *std::ranges::find(hints.roles, ColumnRole::also_right) = ColumnRole::key;
  hints.is_heading = has(ColumnRole::question) && (has(ColumnRole::key) || has(ColumnRole::choice));
  return hints;
}

bool names_alternatives(const std::string& heading) {
  return has_any(plain_heading(heading), "alternat|variant|other|autre|otra");
}

bool names_several(const std::string& heading) {
  return has_any(plain_heading(heading), "answers|reponses|respuestas|جابات|accept|acept") ||
         heading.contains("(s)");
}

bool says_yes(const std::string& cell) {
  return has_any(plain_heading(cell), "=yes|=y|=true|=1|=x|=oui|=vrai|=si|=verdadero|=نعم");
}

std::optional<NamedKind> kind_named(const std::string& cell) {
  // To some tools, "multiple choice" means that several are picked.
  constexpr std::array names{
      std::pair{NamedKind::choice, "=choice|=single|=singlechoice"},
      std::pair{NamedKind::multi,
                "=multi|=checkbox|=multiselect|=multipleanswers|=multipleresponse"},
      std::pair{NamedKind::typed, "=text|=typing|=typed|=fillintheblank|=shortanswer"},
      std::pair{NamedKind::number, "=number|=numeric|=numerical"},
      std::pair{NamedKind::true_false, "=truefalse|=boolean|=tf"},
      std::pair{NamedKind::other, "=poll|=openended|=draw|=essay|=matching|=slide|=reorder"},
      std::pair{NamedKind::uninformative, "=multiplechoice|=multichoice|=multiple|=mc|=mcq"}};
  const std::string plain = formats::bare(std::string_view(cell).substr(0, 30));
  for (const auto& [kind, words] : names) {
    if (!plain.empty() && (std::string(words) + "|").contains("=" + plain + "|")) return kind;
  }
  return std::nullopt;
}

}  // namespace qi::sets
