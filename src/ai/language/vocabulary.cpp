#include "ai/language/vocabulary.hpp"

#include <algorithm>
#include <ranges>

#include "ai/language/handover.hpp"
#include "ai/language/languages.hpp"
#include "ai/language/replies.hpp"
#include "ai/language/solver.hpp"
#include "core/text.hpp"

namespace qi::ai {
namespace {

constexpr int tokens_a_pair = 24;

struct Pair {
  std::string word;
  std::string foreign;
};

std::optional<WordLesson> language_named(const std::string& subject, const Phrasebook& book,
                                         const Content& content) {
  const Stems said = book.stems(subject);
  for (const std::string& tag : content.tuning.writing.languages) {
    if (tag != book.tag && std::ranges::includes(said, book.stems(language_name(tag, book.tag))))
      return WordLesson{&book, tag};
  }
  return std::nullopt;
}

bool is_plainly_words(const std::string& subject, const WordLesson& lesson) {
  const Phrasebook& book = *lesson.own;
  return book.stems(subject).size() == 1 || book.mentions(subject, book.vocabulary_words);
}

std::vector<Pair> pairs_in(const std::string& lines) {
  std::vector<Pair> pairs;
  for (const std::string& line : items_in(lines, "\n")) {
    const Texts sides = items_in(line, "=");
    if (sides.size() == 2) pairs.push_back({sides[0], sides[1]});
  }
  return pairs;
}

class Glossary {
 public:
  Glossary(const WriteQuestions& task, const WordLesson& lesson, const Chat& chat,
           const Content& content)
      : task_(task),
        own_(*lesson.own),
        foreign_(lesson.foreign),
        chat_(chat),
        content_(content),
        met_(keys_had(task)) {}

  std::vector<Pair> sound;

  // Asks for this many more pairs, and keeps the sound ones.
  Result<> extend(int count, int seed) {
    return list(count, seed).and_then([&](const std::vector<Pair>& fresh) {
      return fresh.empty() ? Result<>{} : translate_back(fresh);
    });
  }

  // Questions go each way by turns. The wrong choices are the other pairs' words.
  [[nodiscard]] quiz::Question question(std::size_t at, Random& random) const {
    const bool asks_foreign = at % 2 == 0;
    const auto side = asks_foreign ? &Pair::foreign : &Pair::word;
    Texts choices(std::from_range, sound | std::views::transform(side));
    choices.erase(choices.begin() + static_cast<std::ptrdiff_t>(at));
    random.shuffle(choices);
    choices.resize(choices_written - 1);
    choices.push_back(sound[at].*side);
    random.shuffle(choices);
    const Blanks blanks{{"word", sound[at].word},
                        {"foreign", sound[at].foreign},
                        {"language", language_name(foreign_, own_.tag)}};
    return {.text = filled(asks_foreign ? own_.pairs.ask_foreign : own_.pairs.ask_meaning, blanks),
            .choices = std::move(choices),
            .correct = {sound[at].*side},
            .explanation = filled(own_.pairs.explanation, blanks)};
  }

 private:
  [[nodiscard]] std::string request(const std::string& subject, const std::string& foreign,
                                    std::size_t count) const {
    return content_.prompt("pairs-list", {{"subject", as_data(subject)},
                                          {"age", std::to_string(task_.age)},
                                          {"count", std::to_string(count)},
                                          {"own", language_name(own_.tag, "en")},
                                          {"foreign", language_name(foreign, "en")}});
  }

  // A word that is the same in both languages asks nothing.
  [[nodiscard]] bool is_new(const Pair& pair) const {
    const Stems word = own_.stems(pair.word);
    const Stems foreign = own_.stems(pair.foreign);
    return !word.empty() && !std::ranges::includes(foreign, word) &&
           std::ranges::none_of(met_, [&](const std::string& earlier) {
             return own_.stems(earlier) == word || own_.stems(earlier) == foreign;
           });
  }

  Result<std::vector<Pair>> list(int count, int seed) {
    const Texts& examples = own_.pair_examples;
    const std::string asked =
        request(task_.subject, foreign_, count) + not_again("list-others", task_, met_, content_);
    return chat_(
               {.system = content_.prompt("pairs"),
                .turns = {request("Garten", "de", examples.size()), joined(examples, "\n"), asked},
                .temperature = content_.tuning.writing.planning_temperature,
                .most_tokens = count * tokens_a_pair,
                .seed = seed})
        .transform([&](const ChatReply& reply) {
          std::vector<Pair> fresh;
          for (const Pair& pair : pairs_in(whole_items(reply, "\n"))) {
            if (!is_new(pair)) continue;
            met_.insert(met_.end(), {pair.word, pair.foreign});
            fresh.push_back(pair);
          }
          return fresh;
        });
  }

  // This request does not hold the first, so the model cannot copy from it.
  Result<> translate_back(const std::vector<Pair>& fresh) {
    const auto asking = [&](const std::vector<Pair>& pairs, const std::string& foreign) {
      const Texts lines(std::from_range, pairs | std::views::transform(&Pair::foreign));
      return content_.prompt("pairs-back", {{"own", language_name(own_.tag, "en")},
                                            {"foreign", language_name(foreign, "en")},
                                            {"words", joined(lines, "\n")}});
    };
    const std::vector<Pair> examples = pairs_in(joined(own_.pair_examples, "\n"));
    Texts turned;
    for (const Pair& pair : examples) turned.push_back(pair.foreign + " = " + pair.word);
    return chat_({.system = content_.prompt("pairs"),
                  .turns = {asking(examples, "de"), joined(turned, "\n"), asking(fresh, foreign_)},
                  .most_tokens = static_cast<int>(fresh.size()) * tokens_a_pair})
        .transform([&](const ChatReply& reply) {
          const std::vector<Pair> back = pairs_in(whole_items(reply, "\n"));
          for (const Pair& pair : fresh) {
            const auto agrees = [&](const Pair& each) {
              return folded(each.word) == folded(pair.foreign) &&
                     own_.stems(each.foreign) == own_.stems(pair.word);
            };
            if (std::ranges::any_of(back, agrees)) sound.push_back(pair);
          }
        });
  }

  const WriteQuestions& task_;
  const Phrasebook& own_;
  std::string foreign_;
  const Chat& chat_;
  const Content& content_;
  Texts met_;
};

}  // namespace

Result<std::optional<WordLesson>> word_lesson_in(const WriteQuestions& task, const Chat& chat,
                                                 const Content& content) {
  const Phrasebook* wanted = phrasebook_of(task, content);
  if (wanted == nullptr || !has_only_subject(task)) return std::nullopt;
  std::optional<WordLesson> lesson = language_named(task.subject, *wanted, content);
  for (const Phrasebook& book : content.phrasebooks) {
    if (!lesson) lesson = language_named(task.subject, book, content);
  }
  if (!lesson) return std::nullopt;
  const bool is_plain = is_plainly_words(task.subject, *lesson);
  // A teacher who asks for French words may well give French as the language too.
  if (!language_asked(task, content).empty() && wanted->tag != lesson->foreign)
    lesson->own = wanted;
  if (is_plain) return lesson;
  const Texts lines = items_in(
      content.prompt("pairs-or-facts", {{"subject", as_data(task.subject)},
                                        {"foreign", language_name(lesson->foreign, "en")}}),
      "\n");
  return Solver(chat, content)
      .judge({.text = lines[0], .choices = {lines.begin() + 1, lines.end()}, .correct = {lines[1]}})
      .transform([&](const Verdict& verdict) { return verdict.doubt ? std::nullopt : lesson; });
}

Result<> write_vocabulary(const WriteQuestions& task, const WordLesson& lesson, const Chat& chat,
                          const Content& content, Random& random, const Tell& tell) {
  const WritingTuning& tuning = content.tuning.writing;
  Handover handover(task, content, tell);
  Glossary glossary(task, lesson, chat, content);
  std::size_t asked = 0;
  for (int barren = 0; barren < tuning.barren_lists && handover.may_try();) {
    const std::size_t before = glossary.sound.size();
    const int count = std::clamp(handover.wanted() + 2, tuning.shortest_list, tuning.longest_list);
    if (const Result<> listed = glossary.extend(count, random.seed()); !listed) return listed;
    if (glossary.sound.size() == before) ++barren;
    for (; glossary.sound.size() >= choices_written && asked < glossary.sound.size(); ++asked) {
      const quiz::Question question = glossary.question(asked, random);
      if (quiz::check(question)) handover.consider({question});
    }
  }
  return handover.close();
}

}  // namespace qi::ai
