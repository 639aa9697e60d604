#include "sets/import/loose_json.hpp"

#include <algorithm>
#include <format>

#include "formats/json/loose.hpp"
#include "sets/reading/limits.hpp"
#include "sets/tables/row.hpp"
#include "sets/worksheets/labels.hpp"
#include "sets/worksheets/naming.hpp"
#include "sets/worksheets/vocabulary.hpp"

namespace qi::sets {
namespace {

using formats::Json;
using Names = std::initializer_list<std::string_view>;

// The first of the names that the item has.
const Json& field(const Json& item, Names names) {
  static const Json null;
  const Json* best = &null;
  const auto* rank = names.end();
  if (!item.is_object()) return null;
  for (const auto& [key, value] : item.get_ref<const Json::object_t&>()) {
    const auto* own = std::find(names.begin(), rank, formats::bare(key));
    if (own == rank || value.is_null()) continue;
    rank = own;
    best = &value;
  }
  return *best;
}

std::string text_in(const Json& json) {
  return formats::loose_text(json).value_or("");
}

const Json& list_of(const Json& item) {
  return field(item, {"options",  "choices",   "answeroptions", "possibleanswers", "alternatives",
                      "answers",  "opciones",  "alternativas",  "respuestas",      "opcoes",
                      "opções",   "respostas", "propositions",  "choix",           "reponses",
                      "réponses", "optionen",  "antworten",     "opzioni",         "risposte",
                      "opts"});
}

const Json& stem_of(const Json& item) {
  const Json& stem = field(item, {"question", "questiontext", "prompt", "stem", "q", "text",
                                  "pregunta", "pergunta", "frage", "fragetext", "domanda", "vraag",
                                  "enunciado", "enonce", "statement", "front", "term"});
  const bool has_title = stem.is_null() && list_of(item).is_array();
  return has_title ? field(item, {"title", "titulo", "titre", "texto", "content"}) : stem;
}

const Json& index_of(const Json& item) {
  return field(item, {"correctindex", "answerindex", "correctanswerindex", "correctoptionindex"});
}

const Json& key_of(const Json& item) {
  const Json& key = field(item, {"correctanswer",
                                 "correctanswers",
                                 "correctoption",
                                 "correctchoice",
                                 "correct",
                                 "rightanswer",
                                 "answer",
                                 "ans",
                                 "respuestacorrecta",
                                 "correcta",
                                 "respuesta",
                                 "bonnereponse",
                                 "reponsecorrecte",
                                 "reponse",
                                 "réponse",
                                 "respostacorreta",
                                 "correta",
                                 "resposta",
                                 "richtigeantwort",
                                 "korrekteantwort",
                                 "richtig",
                                 "korrekt",
                                 "antwort",
                                 "rispostacorretta",
                                 "risposta",
                                 "solution",
                                 "back",
                                 "definition"});
  if (!key.is_null()) return key;
  // Beside "q", and no "b", "a" is the answer.
  return index_of(item).is_null() && field(item, {"b"}).is_null() ? field(item, {"a"})
                                                                  : index_of(item);
}

struct Options {
  Texts texts;
  Texts names;
  std::vector<std::size_t> flagged;

  void add(const std::string& name, const Json& option) {
    if (texts.size() > quiz::most_answers) return;
    const Json& flag = field(option, {"correct", "iscorrect", "right", "isright", "correcta",
                                      "escorrecta", "correta", "richtig", "korrekt"});
    if (lower(text_in(flag)) == "true" || text_in(flag) == "1") flagged.push_back(texts.size());
    const Json& own = field(option, {"text", "option", "answer", "answertext", "choice", "content",
                                     "value", "texto", "texte", "respuesta", "antwort", "label"});
    texts.push_back(text_in(option.is_object() ? own : option));
    const std::string id = name + text_in(field(option, {"key", "letter", "id", "label", "value"}));
    if (!id.empty()) names.push_back(id);
  }

  [[nodiscard]] bool has(const std::string& key) const {
    return std::ranges::contains(texts, key) || std::ranges::contains(names, key);
  }

  // "A) Congo" loses its letter, which would give the shuffle away.
  void take_off_letters() {
    Options bare{{}, {}, flagged};
    for (const std::string& text : texts) {
      const Letters letters = letters_of(text);
      const Label label = inner_label_of(letters);
      if (label.role != Role::letter || std::cmp_not_equal(label.place, bare.texts.size())) return;
      bare.texts.push_back(utf8_of(letters.substr(label.size)));
      bare.names.push_back(utf8_of(label.name));
    }
    *this = std::move(bare);
  }
};

Options options_of(const Json& item) {
  Options options;
  const Json& list = list_of(item);
  if (list.is_structured()) {
    for (const auto& each : list.items())
      options.add(list.is_object() ? each.key() : "", each.value());
  } else if (text_in(list).contains('\n')) {
    for (const std::string& line : pieces_of(text_in(list), "\n")) options.add("", line);
  } else if (item.is_object() &&
             !(field(item, {"b", "optionb", "option2", "choice2", "answer2", "antwort2"})
                   .is_null())) {
    for (const auto& each : item.items()) {
      std::string name = formats::bare(each.key());
      for (const char* word : {"option", "choice", "answer", "antwort"})
        name = replaced(name, word, "");
      if (name.size() == 1 && name != "q") options.add(name, each.value());
    }
  }
  if (options.names.size() != options.texts.size()) options.names.clear();
  options.take_off_letters();
  return options;
}

std::vector<const Json*> keys_of(const Json& item) {
  const Json& key = key_of(item);
  std::vector<const Json*> keys;
  for (const Json& each : key) {
    if (keys.size() <= quiz::most_answers && !text_in(each).empty()) keys.push_back(&each);
  }
  return keys;
}

std::optional<std::size_t> whole_number(const Json& key) {
  const std::string text = text_in(key);
  if (text.empty() || text.size() > 6 || text.find_first_not_of("0123456789") != std::string::npos)
    return std::nullopt;
  return std::stoul(text);
}

std::vector<std::size_t> named_by(const Json& key, const Options& options, Counting counting) {
  const std::optional<std::size_t> number = whole_number(key);
  if (!number || counting == Counting::text)
    return choices_named(text_in(key), options.texts, options.names).positions;
  const std::size_t place = *number - (counting == Counting::from_one ? 1 : 0);
  if (counting == Counting::unclear || place >= options.texts.size()) return {};
  return {place};
}

void add_options(const Options& options, const std::vector<const Json*>& keys, Counting counting,
                 Candidate& candidate) {
  std::vector<std::size_t> right = options.flagged;
  for (const Json* key : keys | std::views::take(right.empty() ? keys.size() : 0)) {
    const std::vector<std::size_t> named = named_by(*key, options, counting);
    right.append_range(named);
    if (!named.empty()) continue;
    const std::string given = std::format("{:.60}", text_in(*key));
    candidate.reject(counting == Counting::unclear && whole_number(*key)
                         ? say("its right answer, {}, could count from 0 or from 1", given)
                         : say("its right answer, \"{}\", names none of its choices", given));
  }
  if (right.size() > 1) candidate.question.kind = quiz::QuestionKind::multi;
  for (std::size_t at = 0; at < options.texts.size(); ++at)
    candidate.add_choice({options.texts[at]}, std::ranges::contains(right, at));
}

// A key such as 1 or "B" may point to choices under a name that is not known, or stand for "true".
bool points_to_unread(const Json& item, const std::string& key) {
  if (key.size() != 1) return false;
  int numbered = 0;
  for (const auto& [name, value] : item.get_ref<const Json::object_t&>()) {
    const bool is_list = value.is_structured() && value.size() > 1 && &value != &key_of(item);
    if (is_list && formats::bare(name) != "tags") return true;
    numbered += !name.empty() && is_digit(name.back()) ? 1 : 0;
  }
  const std::string type = formats::bare(text_in(field(item, {"type", "kind"})));
  return numbered > 1 || (whole_number(key) &&
                          (type == "tf" || type.starts_with("true") || type.starts_with("bool")));
}

void collect(const Json& json, JsonItems& items) {
  if (!text_in(stem_of(json)).empty() && !field(json, {"questions"}).is_array()) {
    items.push_back(&json);
    return keep_within(items.size(), most_items, say("questions"));
  }
  if (!json.is_structured()) return;
  for (const Json& part : json) collect(part, items);
}

}  // namespace

JsonItems questions_within(const Json& file) {
  JsonItems items;
  collect(file, items);
  return items;
}

Counting counting_in(const JsonItems& items) {
  bool from_zero = true;
  bool from_one = true;
  bool is_text = true;
  bool is_like_options = true;
  bool is_index = false;
  for (const Json* item : items) {
    const Options options = options_of(*item);
    for (const Json* key : keys_of(*item) | std::views::take(options.texts.size())) {
      const std::optional<std::size_t> number = whole_number(*key);
      // Where other keys are the choices' own words, so is "2".
      if (!number && std::ranges::contains(options.texts, text_in(*key))) return Counting::text;
      if (!number) continue;
      from_zero = from_zero && *number < options.texts.size();
      from_one = from_one && *number > 0 && *number <= options.texts.size();
      is_text = is_text && options.has(text_in(*key));
      is_like_options = is_like_options && key->is_string();
      is_index = is_index || key == &index_of(*item);
    }
  }
  if (is_index && from_zero) return Counting::from_zero;
  if (is_text && (is_like_options || (!from_zero && !from_one))) return Counting::text;
  if (is_text || from_zero == from_one) return Counting::unclear;
  return from_zero ? Counting::from_zero : Counting::from_one;
}

std::optional<Candidate> read_loose_question(const Json& item, Counting counting,
                                             const Phrase& where) {
  const Options options = options_of(item);
  const std::vector<const Json*> keys = keys_of(item);
  const std::string text = text_in(stem_of(item));
  if (text.empty() || (keys.empty() && options.texts.empty())) return std::nullopt;
  Candidate candidate(where);
  const Json& wrong =
      field(item, {"wrong", "wronganswers", "incorrect", "incorrectanswers", "distractors"});
  const bool has_wrong = wrong.is_array() && !wrong.empty() && options.texts.empty();
  if (options.texts.size() < 2 && !has_wrong) {
    Texts answers(std::from_range,
                  keys | std::views::transform([](const Json* key) { return text_in(*key); }));
    if (!options.flagged.empty()) answers = options.texts;
    candidate = read_typed_answers(answers, where);
    if (!answers.empty() && points_to_unread(item, answers.front()))
      candidate.reject(say("it has a right answer but no choices"));
  }
  candidate.set_text({text});
  if (options.texts.size() > 1) add_options(options, keys, counting, candidate);
  if (has_wrong) {
    for (const Json& each : wrong) candidate.add_choice({text_in(each)}, false);
    candidate.mix_in_key(text_in(*keys.front()));
  }
  candidate.set_explanation(
      {text_in(field(item, {"explanation", "rationale", "feedback", "explicacion", "explication",
                            "explicacao", "erklaerung"}))});
  return candidate;
}

}  // namespace qi::sets
