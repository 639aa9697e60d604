#include "sets/worksheets/vocabulary.hpp"

#include <unicode/uchar.h>

#include <algorithm>
#include <array>
#include <map>

#include "core/text.hpp"
#include "sets/reading/scan.hpp"

namespace qi::sets {
namespace {

constexpr std::size_t longest_phrase = 32;

constexpr std::array phrases{
    std::pair{
        Word::question,
        "q|qn|que|ques|question|question "
        "no|problem|aufgabe|pregunta|pergunta|questão|frage|domanda|vraag|"
        "pytanie|soru|soal|câu|câu hỏi|вопрос|питання|سؤال|السؤال|س|问题|问|問題|問|第|문제|प्रश्न"},
    std::pair{
        Word::key,
        "answer|ans|correct|correct answer|correct answers|correct option|correct choice|"
        "right answer|the answer is|answer is|the correct answer is|correct answer is|"
        "solution|réponse|rép|bonne réponse|bonnes réponses|réponse correcte|"
        "la bonne réponse est|respuesta|respuesta correcta|la respuesta correcta es|rta|resp|"
        "solución|resposta|resposta correta|antwort|richtige antwort|"
        "die richtige antwort ist|lösung|risposta|"
        "risposta corretta|risposta esatta|antwoord|svar|odpowiedź|poprawna odpowiedź|cevap|"
        "doğru cevap|jawaban|jawab|đáp án|ответ|правильный ответ|відповідь|الإجابة|الاجابة|"
        "الجواب|جواب|الإجابة الصحيحة|الاجابة الصحيحة|答案|答|正确答案|正確答案|正解|答え|정답|"
        "उत्तर|উত্তর"},
    std::pair{Word::key_list,
              "answers|answer key|answers key|key|keys|solutions|mark scheme|answer sheet|réponses|"
              "corrigé|correction|respuestas|respuestas correctas|soluciones|solucionario|clave|"
              "clave de respuestas|respostas|gabarito|gabarito "
              "comentado|antworten|lösungen|lösungsschlüssel|risposte|"
              "soluzioni|antwoorden|facit|odpowiedzi|klucz odpowiedzi|cevaplar|cevap anahtarı|"
              "kunci jawaban|bảng đáp án|ответы|ключ|відповіді|الإجابات|الاجابات|الأجوبة|"
              "الإجابات الصحيحة|مفتاح الإجابة|مفتاح الإجابات|参考答案|解答"},
    std::pair{Word::explanation,
              "explanation|feedback|rationale|why|reasoning|explication|justification|explicación|"
              "justificación|explicação|justificativa|erklärung|begründung|spiegazione|uitleg|"
              "wyjaśnienie|açıklama|pembahasan|giải thích|пояснение|объяснение|الشرح|التفسير|解析|"
              "解説|해설"},
    std::pair{Word::option, "option|options|choice|choices|opción|opciones|choix|вариант"},
    std::pair{Word::section,
              "part|section|exercise|round|unit|chapter|partie|exercice|parte|sección|ejercicio|"
              "teil|часть|القسم|الجزء"},
    std::pair{Word::pairing,
              "match|matching|associe|associez|associer|relie|reliez|relier|relaciona|relacione|"
              "relacionar|empareja|une con flechas|ordne|ordnen sie|zuordnung|verbinde|abbina|"
              "collega|ligue|koppel|dopasuj|połącz|eşleştirme|jodohkan|pasangkan|nối|соотнесите|"
              "сопоставьте|установите соответствие|صل|وصل|连线题|配对题"},
    std::pair{Word::rules,
              "instructions|general instructions|directions|general directions|rules|consignes|"
              "instrucciones|instruções|anweisungen|hinweise|istruzioni|petunjuk|инструкция|"
              "التعليمات|تعليمات|注意事项"},
    std::pair{Word::about,
              "wrong answer|wrong answers|incorrect answer|incorrect answers|"
              "name|full name|surname|student|date|class|period|score|total|grade|level|difficulty|"
              "type|group|topic|points|marks|nom|prénom|classe|niveau|note|nombre|apellidos|fecha|"
              "curso|clase|nivel|nome|data|turma|datum|klasse|имя|фамилия|الاسم|التاريخ|الصف|姓名"},
    std::pair{
        Word::truth,
        "true|adevărat|vrai|verdadero|cierto|verdadeiro|vero|wahr|richtig|waar|prawda|doğru|benar|"
        "đúng|верно|صح|صحيح|صواب|正确|对"},
    std::pair{
        Word::untruth,
        "false|fals|faux|falso|falsch|onwaar|fałsz|yanlış|salah|sai|неверно|خطأ|خاطئ|错误|错"}};

// The third is the first as it is typed on a Cyrillic keyboard.
constexpr std::array<LettersView, 17> alphabets{U"abcdefghijklmnopqrstuvwxyz",
                                                U"абвгдежзик",
                                                U"авсdе",
                                                U"αβγδεζηθ",
                                                U"أبجدهوزح",
                                                U"ابجدهوزح",
                                                U"أبتثجحخد",
                                                U"אבגדהוזח",
                                                U"কখগঘঙ",
                                                U"कखगघङ",
                                                U"अबसद",
                                                U"กขคงจ",
                                                U"アイウエオ",
                                                U"가나다라마",
                                                U"ㄱㄴㄷㄹㅁ",
                                                U"甲乙丙丁戊",
                                                U"①②③④⑤⑥⑦⑧"};

const std::map<Letters, Word, std::less<>>& known() {
  static const auto words = [] {
    std::map<Letters, Word, std::less<>> all;
    for (const auto& [word, list] : phrases) {
      for (const std::string& phrase : pieces_of(list, "|")) {
        all.emplace(letters_of(phrase), word);
        all.emplace(letters_of(without_accents(phrase)), word);
      }
    }
    return all;
  }();
  return words;
}

}  // namespace

char32_t small(char32_t letter) {
  constexpr char32_t to_narrow = U'Ａ' - U'A';
  if (letter >= U'Ａ' && letter <= U'ｚ') letter -= to_narrow;
  return u_tolower(static_cast<UChar32>(letter));
}

bool is_letter(char32_t letter) {
  return u_isUAlphabetic(static_cast<UChar32>(letter)) != 0;
}

bool is_small(char32_t letter) {
  return u_islower(static_cast<UChar32>(letter)) != 0;
}

bool is_digit(char32_t letter) {
  return u_isdigit(static_cast<UChar32>(letter)) != 0;
}

std::optional<Opening> opening_of(LettersView text) {
  std::optional<Opening> found;
  Letters start;
  for (const char32_t letter : text.substr(0, longest_phrase)) {
    start += small(letter);
    const auto next = known().lower_bound(start);
    if (next == known().end() || !next->first.starts_with(start)) break;
    const bool ends = start.size() == text.size() || !is_letter(text[start.size()]);
    if (ends && next->first == start) found = {next->second, start.size()};
  }
  return found;
}

std::optional<Word> word_in(LettersView text) {
  const std::optional<Opening> found = opening_of(text);
  if (!found || std::ranges::any_of(text.substr(found->size), [](char32_t letter) {
        return is_letter(letter) || is_digit(letter);
      }))
    return std::nullopt;
  return found->word;
}

std::optional<int> place_of(char32_t letter) {
  const char32_t wanted = small(letter);
  for (const LettersView alphabet : alphabets) {
    if (const std::size_t at = alphabet.find(wanted); at != LettersView::npos)
      return static_cast<int>(at);
  }
  return std::nullopt;
}

bool follows(char32_t letter, char32_t before) {
  const Letters pair{small(before), small(letter)};
  return std::ranges::any_of(alphabets, [&](LettersView each) { return each.contains(pair); });
}

bool has_blank(LettersView text) {
  return std::ranges::any_of(std::array<LettersView, 5>{U"___", U" __ ", U"....", U"……", U"＿＿"},
                             [&](LettersView blank) { return text.contains(blank); }) ||
         text.ends_with(U"__");
}

bool is_blank(LettersView text) {
  return text.find_first_not_of(U"_.…＿ \t") == LettersView::npos;
}

bool leads_on(LettersView text) {
  return asks(text) || text.ends_with(U':') || text.starts_with(U'¿');
}

bool is_broken_off(LettersView text) {
  constexpr std::size_t shortest = 36;
  return text.size() >= shortest && is_letter(text.back()) && !has_blank(text);
}

bool asks(LettersView text) {
  const std::size_t last = text.find_last_not_of(U" \"'”»)");
  return has_blank(text) ||
         (last != LettersView::npos && last > 0 && LettersView(U"?？؟=").contains(text[last]));
}

}  // namespace qi::sets
