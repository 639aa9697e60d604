#include "sets/worksheets/worksheet.hpp"

#include <algorithm>
#include <format>
#include <set>

#include "core/text.hpp"
#include "sets/tables/row.hpp"
#include "sets/worksheets/draft.hpp"
#include "sets/worksheets/implied.hpp"
#include "sets/worksheets/matching.hpp"
#include "sets/worksheets/naming.hpp"
#include "sets/worksheets/vocabulary.hpp"

namespace qi::sets {
namespace {

using Positions = std::vector<std::size_t>;
constexpr int most_typed_words = 12;

// A blank of any length is five strokes, and a tab is a space.
std::string tidy(const Line& line) {
  Letters text;
  for (const char32_t letter : line.text) {
    if (letter != U'_' || !text.ends_with(U"_____")) text += letter == U'\t' ? U' ' : letter;
  }
  return std::string(stripped(utf8_of(text)));
}

bool has_underlining(const Line& line) {
  const auto marked =
      std::ranges::count_if(line.marks, [](Marks each) { return (each & mark::underline) != 0; });
  return marked > 0 && marked < std::ssize(line.marks) && !has_blank(line.text);
}

Rich text_of(const Draft& draft) {
  Rich rich;
  for (const Line& line : draft.stem) {
    if (!line.text.empty()) rich.text += (rich.text.empty() ? "" : "\n") + tidy(line);
    rich.images.append_range(line.images);
    rich.underlined = rich.underlined || has_underlining(line);
  }
  // "Is it a star? ______" needs no blank.
  if (const std::size_t end = rich.text.find_last_not_of("_ ");
      end != std::string::npos && rich.text[end] == '?')
    rich.text.resize(end + 1);
  return rich;
}

// What identifies a question, since a teacher's copy may follow the pupils'.
std::string wording_of(const Draft& draft) {
  std::string wording = text_of(draft).text;
  for (const Option& choice : draft.choices) wording += "\n" + choice.body.utf8();
  return wording;
}

bool is_plainly_question(const Draft& draft, const Marked& marked) {
  if (draft.matching) return true;
  if (draft.stem.empty() || draft.choices.size() > quiz::most_choices) return false;
  if (!draft.choices.empty() && !draft.choices[0].label.text.empty()) return true;
  if (draft.has_key_line || !marked.right.empty()) return true;
  const LettersView text = draft.stem.front().text;
  if (text.contains(U'\t') && !draft.has_label) return false;
  const bool ends_asking = text.ends_with(U'?') && text.find(U'?') + 1 == text.size();
  return !draft.keys.empty() || ends_asking || text.ends_with(U"__") || text.ends_with(U'=') ||
         (has_blank(text) && text.ends_with(U'.'));
}

// The first letter of a key such as "✗" or "✗ (it is a planet)".
char32_t sign_in(LettersView key) {
  const std::size_t next = key.find_first_not_of(U" \ufe0f", 1);
  return !key.empty() && (next == Letters::npos || key[next] == U'(' || key[next] == U'（') ? key[0]
                                                                                            : 0;
}

// "T", "F", "√" and "×" are verdicts only in a true-or-false question.
std::optional<bool> verdict_in(const std::string& key, bool is_judged) {
  const Letters letters = letters_of(key);
  const std::optional<Opening> word = opening_of(letters);
  if (word && (word->word == Word::truth || word->word == Word::untruth)) {
    const std::size_t next = letters.find_first_not_of(U' ', word->size);
    if (!offers_true_or_false(letters) && (next == Letters::npos || !is_letter(letters[next])))
      return word->word == Word::truth;
  }
  const char32_t sign = sign_in(letters);
  if (LettersView(is_judged ? U"✓✔✅√TtVv" : U"✓✔✅").contains(sign)) return true;
  if (LettersView(is_judged ? U"✗✘❌×Ff" : U"✗✘❌").contains(sign)) return false;
  return std::nullopt;
}

// A chatbot lists several as JSON does, and Chinese tests number even a single gap.
Texts answers_in(const std::string& key) {
  if (key.size() > 4 && key.starts_with("[\"") && key.ends_with("\"]")) {
    const std::string list = replaced(key.substr(2, key.size() - 4), "\", \"", "\",\"");
    return pieces_of(replaced(list, "\",\"", "\n"), "\n");
  }
  return {trimmed(replaced(replaced(key, "第1空:", ""), "第1空：", ""))};
}

class Settler {
 public:
  Settler(const Draft& draft, const Marked& marked, Phrase where)
      : draft_(draft), marked_(marked), where_(std::move(where)), why_(draft.explanation) {
    for (const Option& choice : draft.choices) {
      choices_.push_back(tidy(choice.body));
      if (!choice.name.empty()) names_.push_back(choice.name);
    }
    const bool is_verdict = !draft.keys.empty() && verdict_in(draft.keys[0], draft.is_judged);
    if (choices_.empty() && (is_verdict || (draft.is_judged && draft.keys.empty())))
      choices_ = {"True", "False"};
    if (names_.size() != choices_.size()) names_.clear();
  }

  Candidate settle(const FindPicture& find, bool among_choices) {
    Candidate candidate = choices_.empty() ? typed(among_choices) : Candidate(where_);
    Rich text = text_of(draft_);
    if (text.images.empty() && !draft_.images_above.empty()) {
      text.images = draft_.images_above;
      candidate.note(say("it was given the picture that stands above it"));
    }
    candidate.set_text(text, find);
    if (!choices_.empty()) add_choices(candidate);
    if (wording_of(draft_).contains("\ufffd"))
      candidate.reject_first(
          say("part of it could not be read, such as an equation from an older editor"));
    candidate.set_explanation({joined(why_, "\n")});
    return candidate;
  }

 private:
  Candidate typed(bool among_choices) {
    std::string key = draft_.keys.empty() ? "" : draft_.keys[0];
    if (key.ends_with('.') && std::ranges::count(key, '.') == 1) key.pop_back();
    Candidate candidate = read_typed_answers(answers_in(key), where_);
    // The first line of a program, or the first of several numbered gaps.
    if (key.starts_with("//") || key.ends_with('{') || (key + joined(why_, "")).contains("第2空"))
      candidate.reject(say("it does not ask for just one answer"));
    if (std::ranges::count(key, ' ') >= most_typed_words && !key.contains('|') &&
        !key.starts_with('[')) {
      candidate.reject(say("its right answer is too long for a pupil to type word for word"));
      why_.insert(why_.begin(), draft_.keys[0]);
    }
    const Letters letters = letters_of(key);
    const Label label = label_of(letters + U")");
    if (among_choices && label.role == Role::letter && label.place < 8)
      candidate.reject(say("it has a right answer but no choices"));
    if (lower(key).contains(" vary") || key.ends_with(':') || key.ends_with("："))
      candidate.reject(say("it has no right answer"));
    if (std::ranges::count(draft_.keys, draft_.keys.empty() ? "" : draft_.keys[0]) !=
        std::ssize(draft_.keys))
      candidate.reject(say("its right answer is given in two ways that do not agree"));
    return candidate;
  }

  Positions named_by(const std::string& key) {
    Named named = choices_named(key, choices_, names_);
    if (!named.remark.empty() && draft_.explanation.empty()) why_ = {named.remark};
    if (const auto verdict = verdict_in(key, true); verdict && named.positions.empty()) {
      for (std::size_t at = 0; at < choices_.size() && choices_.size() == 2; ++at) {
        if (verdict_in(choices_[at], false) == verdict) named.positions = {at};
      }
    }
    std::ranges::sort(named.positions);
    named.positions.erase(std::ranges::unique(named.positions).begin(), named.positions.end());
    return named.positions;
  }

  // "Answer: it is the Nile" agrees with a mark on "Nile".
  [[nodiscard]] bool speaks_of_marked(const std::string& key) const {
    return marked_.right.size() == 1 && length(choices_[marked_.right[0]]) > 3 &&
           folded(key).contains(folded(choices_[marked_.right[0]]));
  }

  // With a letter missing, two choices may have been read as one.
  [[nodiscard]] bool skips_a_letter() const {
    const auto breaks = [](const std::string& one, const std::string& next) {
      return one.size() == 1 && next.size() == 1 && one[0] + 1 != next[0];
    };
    return std::ranges::adjacent_find(names_, breaks) != names_.end() ||
           (!names_.empty() && names_[0] == "b");
  }

  void add_choices(Candidate& candidate) {
    Positions right = marked_.right;
    for (const std::string& key : draft_.keys) {
      const Positions named = named_by(key);
      if (named.empty() && speaks_of_marked(key)) continue;
      if (named.empty()) {
        candidate.reject(
            say("its right answer, \"{}\", names none of its choices", std::format("{:.60}", key)));
      } else if (!right.empty() && named != right) {
        candidate.reject(say("its right answer is given in two ways that do not agree"));
      }
      right = named;
    }
    if (marked_.is_unclear && draft_.keys.empty())
      candidate.reject(say("it is not clear which of its choices is marked as right"));
    if (skips_a_letter()) candidate.reject(say("the letters of its choices skip or repeat one"));
    if (right.size() > 1) candidate.question.kind = quiz::QuestionKind::multi;
    if (right.size() > 1 && draft_.keys.empty())
      candidate.note(say("several of its choices are marked, so a pupil must pick them all"));
    for (std::size_t at = 0; at < choices_.size(); ++at) {
      Rich choice{choices_[at]};
      if (at < draft_.choices.size()) choice.images = draft_.choices[at].body.images;
      candidate.add_choice(choice, std::ranges::contains(right, at));
    }
  }

  const Draft& draft_;
  const Marked& marked_;
  Phrase where_;
  Texts why_;
  Texts choices_;
  Texts names_;
};

// A title that asks, or a chatbot's "Would you like more?", is unlike the questions beside it.
void drop_chatter(Drafts& drafts) {
  std::vector<Draft>& all = drafts.questions;
  const auto is_bare = [](const Draft& draft) {
    return !draft.has_label && draft.choices.empty() && draft.keys.empty() && !draft.has_key_line;
  };
  if (all.empty() || 2 * std::ranges::count_if(all, is_bare) > std::ssize(all)) return;
  if (is_bare(all.back())) all.pop_back();
  if (is_bare(all.front())) all.erase(all.begin());
}

// A passage that the questions are about cannot be shown, and the teacher should know.
void report_stray(const std::vector<Line>& stray, Harvest& harvest) {
  constexpr std::size_t shortest = 200;
  const auto is_missed = [&](const Line& line) {
    return line.text.size() >= shortest ||
           (line.text.ends_with(U'?') && &line != &stray.front() && &line != &stray.back());
  };
  for (const Line& line : stray | std::views::filter(is_missed) | std::views::take(20)) {
    harvest.changed.push_back({with_opening(say("a paragraph"), line.utf8()),
                               say("it is part of no question, and was left out")});
  }
}

// In a list of keys, "T" and "F" explain one another.
void find_judged(std::span<Draft> drafts) {
  const auto has = [](const Draft& draft, LettersView signs) {
    return draft.choices.empty() && draft.keys.size() == 1 &&
           letters_of(draft.keys[0]).size() == 1 && signs.contains(letters_of(draft.keys[0])[0]);
  };
  const auto any = [&](LettersView letters) {
    return std::ranges::any_of(drafts, [&](const Draft& draft) { return has(draft, letters); });
  };
  if (!any(U"TtVv√✓") || !any(U"Ff×")) return;
  for (Draft& draft : drafts) draft.is_judged = draft.is_judged || has(draft, U"TtVv√Ff×");
}

// A picture above the first question is a school's badge, unless others have theirs above too.
void drop_badge(std::span<Draft> drafts) {
  const auto has_one = [](const Draft& each) { return !each.images_above.empty(); };
  if (drafts.size() > 1 && std::ranges::count_if(drafts, has_one) < 2)
    drafts[0].images_above.clear();
}

// The prompts that these begin with become one question, if each has its key. Returns how many.
std::size_t take_pairs(std::span<const Draft> drafts, const Phrase& where, Harvest& harvest) {
  const std::shared_ptr<const Matching>& matching = drafts[0].matching;
  if (!matching || drafts.size() < matching->prompts.size()) return 0;
  Candidate candidate(where);
  candidate.set_text({tidy(matching->instruction)});
  candidate.set_explanation({joined(drafts[0].explanation, "\n")});
  for (const Draft& draft : drafts.first(matching->prompts.size())) {
    const auto partner = draft.matching == matching ? partner_of(draft) : std::nullopt;
    if (!partner) return 0;
    candidate.add_pair({tidy(draft.stem[0])}, {tidy(draft.choices[*partner].body)});
  }
  for (const Option& choice : matching->choices) candidate.add_pair({}, {tidy(choice.body)});
  std::move(candidate).add_to(harvest);
  return matching->prompts.size();
}

}  // namespace

Likeness read_worksheet(const std::vector<Line>& lines, const FindPicture& find, Harvest& harvest) {
  Pieces pieces = pieces_in(lines);
  settle_roles(pieces);
  Drafts drafts = drafts_in(std::move(pieces));
  apply_key_lists(drafts);
  settle_shapes(drafts);
  if (take_implied_keys(drafts.questions))
    drafts.changed.push_back(say("they have no label, so check that they were read rightly"));
  drop_chatter(drafts);
  std::vector<Draft>& all = drafts.questions;
  find_judged(all);
  const std::vector<Marked> marked = marked_keys(all);
  drop_badge(all);

  const auto has_key = [&](std::size_t at) {
    return !all[at].keys.empty() || !marked[at].right.empty();
  };
  std::set<std::string> keyed;
  for (std::size_t at = 0; at < all.size(); ++at) {
    if (has_key(at)) keyed.insert(wording_of(all[at]));
  }
  const bool among_choices =
      2 * std::ranges::count_if(all, [](const Draft& each) { return !each.choices.empty(); }) >=
      std::ssize(all);
  harvest.format = FileFormat::worksheet;
  if (length(drafts.title) <= 80) harvest.title = one_line(drafts.title);
  for (const Phrase& why : drafts.changed)
    harvest.changed.push_back({say("the right answers"), why});
  Likeness likeness;
  for (std::size_t at = 0; at < all.size(); ++at) {
    const Draft& draft = all[at];
    if (is_plainly_question(draft, marked[at])) likeness.lines += draft.lines;
    likeness.is_numbered = likeness.is_numbered || (draft.number >= 0 && at > 0);
    if (draft.stem.empty() && draft.choices.empty() && draft.keys.empty()) continue;
    if (!has_key(at) && keyed.contains(wording_of(draft))) continue;
    const int number = draft.number >= 0 ? draft.number : static_cast<int>(at) + 1;
    likeness.has_matching = likeness.has_matching || draft.matching;
    if (const std::size_t pairs =
            take_pairs(std::span(all).subspan(at), say("question {}", number), harvest)) {
      at += pairs - 1;
      continue;
    }
    Settler(draft, marked[at], say("question {}", number))
        .settle(find, among_choices)
        .add_to(harvest);
  }
  if (!all.empty()) report_stray(drafts.stray, harvest);
  return likeness;
}

}  // namespace qi::sets
