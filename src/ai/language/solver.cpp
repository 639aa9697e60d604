#include "ai/language/solver.hpp"

#include <algorithm>
#include <format>
#include <numeric>
#include <ranges>

#include "ai/language/arithmetic.hpp"
#include "core/numbered.hpp"
#include "core/text.hpp"
#include "formats/json/json.hpp"
#include "quiz/card.hpp"
#include "quiz/marking.hpp"

namespace qi::ai {
namespace {

using quiz::Question;
using quiz::QuestionKind;

constexpr int short_reply_tokens = 48;
constexpr int warm_up_tokens = 6;
// Odds this close favour neither choice.
constexpr double tie = 0.01;

// The position that "B", "(B", "**B**" or "The answer is B" names.
std::optional<std::size_t> position_named(std::string_view token, std::size_t count) {
  const std::vector<std::string> found = words(token);
  for (const std::string& word : found) {
    const auto position = static_cast<std::size_t>(word.front() - 'A');
    if (word.size() == 1 && position < count) return position;
  }
  return std::nullopt;
}

// Four choices each take every place once. None of it depends on the key.
std::vector<std::vector<int>> orders_for(const Question& question, const quiz::Tuning& tuning) {
  std::vector<int> order(question.choices.size());
  std::ranges::iota(order, 0);
  std::vector<std::vector<int>> orders{order};
  if (question.kind != QuestionKind::true_false &&
      std::ranges::contains(pins_of(question, tuning), true)) {
    return orders;
  }
  orders.emplace_back(order.rbegin(), order.rend());
  if (order.size() == 2) return orders;
  std::ranges::rotate(order, order.begin() + std::ssize(order) / 2);
  orders.push_back(order);
  orders.emplace_back(order.rbegin(), order.rend());
  return orders;
}

Verdict judge_sum(const Question& question, double value) {
  const auto is_right = [value](const std::string& answer) { return gives(answer, value); };
  if (std::ranges::any_of(question.correct, is_right)) return {};
  if (question.tolerance && quiz::is_right(question, {.typed = std::format("{:f}", value)}))
    return {};
  const auto right = std::ranges::find_if(question.choices, is_right);
  return {Doubt::wrong_key,
          {{right != question.choices.end() ? *right : std::format("{:.10g}", value)}}};
}

bool wants_an_amount(const Question& question) {
  return question.kind != QuestionKind::multi && question.kind != QuestionKind::expression &&
         !slots_of(question) &&
         std::ranges::all_of(listed_answers(question),
                             [](const auto& answer) { return amount_in(answer).has_value(); });
}

}  // namespace

std::vector<std::string> Solver::after_example(const std::string& asked) const {
  return {content_.prompt("solve-example"), content_.prompt("solve-reply"), asked};
}

Result<Solver::Beliefs> Solver::ask_once(const std::string& text,
                                         const std::vector<std::string>& choices,
                                         const std::vector<int>& order) const {
  std::string asked = text;
  for (const auto [place, choice] : numbered(order)) {
    asked += std::format("\n{}. {}", static_cast<char>('A' + place), one_line(choices[choice]));
  }
  const Result<ChatReply> reply = chat_({.system = content_.prompt("solve"),
                                         .turns = after_example(asked),
                                         .most_tokens = 1,
                                         .with_odds = true});
  if (!reply) return pass_on(reply);
  // A reply that names no choice leaves them all equal.
  Beliefs beliefs(choices.size(), 1e-9);
  for (const auto& [token, probability] : reply->candidates()) {
    if (const auto place = position_named(token, order.size())) {
      beliefs[order[*place]] += probability;
    }
  }
  const double total = std::ranges::fold_left(beliefs, 0.0, std::plus{});
  for (double& belief : beliefs) belief /= total;
  return beliefs;
}

Result<Solver::Beliefs> Solver::weigh(const Question& question) const {
  Beliefs mean(question.choices.size());
  int asked = 0;
  for (const std::vector<int>& order : orders_for(question, content_.quiz)) {
    const Result<Beliefs> beliefs = ask_once(question.text, question.choices, order);
    if (!beliefs) return beliefs;
    ++asked;
    for (std::size_t at = 0; at < mean.size(); ++at)
      mean[at] += ((*beliefs)[at] - mean[at]) / asked;
    if (asked == 2 && std::ranges::max(mean) >= content_.tuning.checking.settled) break;
  }
  return mean;
}

// A reply that is cut short is an empty one.
Result<std::string> Solver::ask_for(const std::string& prompt, const std::string& text) const {
  return chat_({.system = content_.prompt("solve"),
                .turns = after_example(content_.prompt(prompt, {{"question", text}})),
                .schema = content_.prompt("short-schema"),
                .most_tokens = short_reply_tokens})
      .transform([](const ChatReply& reply) {
        const auto json = formats::parse_json(reply.text).value_or(formats::Json{});
        const bool has_text = json.contains("reply") && json.at("reply").is_string();
        return has_text ? one_line(json.at("reply").get<std::string>()) : "";
      });
}

Result<Verdict> Solver::judge_one(const Question& question) const {
  return weigh(question).transform([&](const Beliefs& beliefs) -> Verdict {
    double support = 0;
    for (int at = 0; at < std::ssize(beliefs); ++at)
      support += is_key(question, at) ? beliefs[at] : 0;
    const auto best = std::ranges::max_element(beliefs);
    if (support >= content_.tuning.checking.sure) return {};
    if (*best < support + tie) return {Doubt::unsure, {}};
    return {Doubt::wrong_key, {{question.choices[best - beliefs.begin()]}}};
  });
}

Result<Verdict> Solver::judge_each(const Question& question) const {
  Verdict verdict;
  std::vector<std::string> picked;
  for (const std::string& choice : question.choices) {
    const bool keyed = std::ranges::contains(question.correct, choice);
    const Result<Verdict> own = judge_one(
        {.text = content_.prompt("solve-each", {{"question", question.text}, {"choice", choice}}),
         .choices = {"Yes", "No"},
         .correct = {keyed ? "Yes" : "No"}});
    if (!own) return own;
    if (keyed != (own->doubt == Doubt::wrong_key)) picked.push_back(choice);
    if (own->doubt) verdict.doubt = std::min(*own->doubt, verdict.doubt.value_or(Doubt::unsure));
  }
  if (verdict.doubt == Doubt::wrong_key && !picked.empty()) verdict.suggested = picked;
  return verdict;
}

// The model's own answer may be the key in other words, so it then chooses between the two.
Result<Verdict> Solver::judge_typed(const Question& question) const {
  return ask_for("solve-typed", question.text).and_then([&](std::string own) -> Result<Verdict> {
    const std::string& key = question.correct.front();
    if (own.empty()) return Verdict{Doubt::unsure, {}};
    // In algebra, the same words may be joined by other signs.
    const bool has_key = question.kind != QuestionKind::expression &&
                         std::ranges::contains_subrange(words(folded(own)), words(folded(key)));
    if (has_key || quiz::is_right(question, {.typed = own})) {
      return Verdict{};
    }
    return judge_one({.text = question.text, .choices = {std::move(own), key}, .correct = {key}});
  });
}

Result<Verdict> Solver::judge_by_model(const Question& question) const {
  return match(
      kind_of(question), [&](const quiz::Multi&) { return judge_each(question); },
      [&](const quiz::Picked&) { return judge_one(question); },
      [](const quiz::Slotted&) -> Result<Verdict> { return Verdict{Doubt::unsure, {}}; },
      [&](const quiz::Typed&) { return judge_typed(question); });
}

// The schema makes the reply last several tokens. Ollama lets a request in only between tokens, so
// a reply of one could be over before the writer's request began.
Result<> Solver::warm_up() const {
  return chat_({.system = content_.prompt("solve"),
                .turns = after_example("?"),
                .schema = content_.prompt("short-schema"),
                .most_tokens = warm_up_tokens,
                .with_odds = true})
      .transform([](const ChatReply&) {});
}

Result<Verdict> Solver::judge(const Question& question, const std::string& source) const {
  // The model cannot see a picture or hear a sound.
  if (!media_of(question).empty()) return Verdict{Doubt::unsure, {}};
  Question asked = question;
  if (!source.empty()) {
    asked.text = content_.prompt("solve-source", {{"source", source}, {"question", question.text}});
  }
  if (!wants_an_amount(question)) return judge_by_model(asked);
  if (const auto value = sum_asked(question.text, content_.tuning.checking.sum_words)) {
    return judge_sum(question, *value);
  }
  if (question.text.find_first_of("0123456789") == std::string::npos) return judge_by_model(asked);

  // For a word problem the model only sets out the sum.
  const Result<std::string> sum = ask_for("solve-sum", question.text);
  if (!sum) return pass_on(sum);
  const auto value = sum_asked(sum->substr(0, sum->find('=')), {});
  if (!value) return judge_by_model(asked);
  const Verdict computed = judge_sum(question, *value);
  if (!computed.doubt) return computed;
  // The sum may have been set out wrongly, so a key that the model still picks is only unsure.
  return judge_by_model(asked).transform([&](const Verdict& picked) {
    return picked.doubt ? computed : Verdict{Doubt::unsure, computed.suggested};
  });
}

DraftQuestion draft_of(Question question, std::vector<Doubt> doubts, Verdict verdict) {
  if (verdict.doubt) doubts.push_back(*verdict.doubt);
  std::ranges::sort(doubts);
  return {question.kind,
          std::move(question.text),
          std::move(question.choices),
          std::move(question.correct),
          std::move(question.explanation),
          question.ignore_accents,
          std::move(question.tolerance),
          std::move(question.picture),
          question.match_case,
          question.keep_order,
          std::move(question.origin),
          std::move(question.prompts),
          std::move(question.places),
          std::move(question.choice_pictures),
          std::move(question.sound),
          question.form,
          std::move(question.unit),
          std::move(doubts),
          std::move(verdict.suggested),
          {}};
}

}  // namespace qi::ai
