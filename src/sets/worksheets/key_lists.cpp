#include <algorithm>
#include <map>
#include <ranges>
#include <set>
#include <utility>

#include "sets/worksheets/draft.hpp"
#include "sets/worksheets/vocabulary.hpp"

namespace qi::sets {
namespace {

// One stretch of numbering, in which no number comes twice.
using Run = std::map<int, Draft*>;

// "b", "(b) Nile", "A, C" or "True".
bool looks_like_key(const Draft& draft) {
  if (draft.stem.empty() || !draft.choices.empty() || draft.has_key_line) return false;
  const LettersView text = draft.stem.front().text;
  const std::optional<Word> word = word_in(text);
  if (word == Word::truth || word == Word::untruth || label_of(text).role == Role::key) return true;
  const Label label = label_of(Letters(text.substr(0, 6)) + U")");
  return !asks(text) && ((label.role == Role::letter && label.place < 8) ||
                         (text.size() < 9 && text.find(U',') == 1));
}

// Under a heading, anything is a key but a question that has none.
bool could_be_key(const Draft& draft) {
  if (!draft.under_keys) return looks_like_key(draft);
  const bool is_empty = draft.stem.empty() || draft.stem.front().text.empty();
  if (!draft.choices.empty()) return is_empty;
  return is_empty || !draft.keys.empty() || !asks(draft.stem.front().text);
}

void give(const Draft& entry, Draft& question) {
  question.part_keys = entry.choices;
  question.explanation.append_range(entry.explanation);
  question.lines += entry.lines;
  if (!entry.keys.empty()) return question.keys.append_range(entry.keys);
  bool has_key = false;
  for (const Line& line : entry.stem) {
    if (line.text.empty()) continue;
    if (has_key && (line.after_gap || !line.text.ends_with(U'.'))) break;
    LettersView text = line.text;
    // The key may say the question again.
    const LettersView asked = question.stem.empty() ? U"" : LettersView(question.stem[0].text);
    if (asks(asked) && text.starts_with(asked)) text.remove_prefix(asked.size());
    const Label label = label_of(text);
    if (label.role == Role::key && text.substr(label.size) != U")") text.remove_prefix(label.size);
    while (text.ends_with(U',') || text.ends_with(U';')) text.remove_suffix(1);
    (has_key ? question.explanation : question.keys).emplace_back(stripped(utf8_of(text)));
    has_key = true;
  }
}

class KeyLists {
 public:
  std::set<const Draft*> used;
  bool has_unmatched = false;

  void add(Draft& draft) {
    const bool is_key = draft.number >= 0 && could_be_key(draft) &&
                        (!keys_.empty() || draft.number <= highest_ || !unnumbered_.empty());
    if (!is_key && (draft.number >= 0 || !draft.choices.empty())) match();
    if (draft.number < 0) return unnumbered_.push_back(&draft);
    if (!is_key) highest_ = std::max(highest_, draft.number);
    std::vector<Run>& runs = is_key ? keys_ : asked_;
    if (runs.empty() || runs.back().contains(draft.number)) runs.emplace_back();
    runs.back()[draft.number] = &draft;
  }

  // The keys that have been met belong to the questions since the last list.
  void match() {
    if (keys_.empty()) return;
    const std::size_t before = used.size();
    if (asked_.empty()) {
      match_by_order(unnumbered_);
    } else if (keys_.size() >= asked_.size()) {
      for (const auto& [keys, asked] : std::views::zip(keys_, asked_)) {
        // A list too many may stand anywhere among them.
        if (keys_.size() > asked_.size() && keys.size() != asked.size()) break;
        match_run(keys, asked);
      }
    } else {
      match_some();
    }
    // What is left over, unless it is plainly a key, is a new run of questions.
    std::vector<Run> left = used.size() == before ? std::move(asked_) : std::vector<Run>{};
    for (const Run& run : keys_) {
      const auto drafts = std::views::values(run);
      if (std::ranges::any_of(drafts, [&](const Draft* each) { return used.contains(each); }))
        continue;
      if (std::ranges::all_of(drafts, [](const Draft* each) { return looks_like_key(*each); })) {
        used.insert_range(drafts);
        has_unmatched = true;
      } else {
        left.push_back(run);
      }
    }
    asked_ = std::move(left);
    keys_.clear();
    unnumbered_.clear();
  }

 private:
  void match_run(const Run& keys, const Run& asked) {
    const auto known = std::ranges::count_if(std::views::keys(keys),
                                             [&](int number) { return asked.contains(number); });
    if (5 * known < 4 * std::ssize(keys)) return;
    for (const auto& [number, entry] : keys) {
      if (asked.contains(number)) give(*entry, *asked.at(number));
      used.insert(entry);
    }
  }

  void match_by_order(const std::vector<Draft*>& questions) {
    const Run& keys = keys_.front();
    if (keys_.size() > 1 || keys.size() != questions.size() ||
        keys.rbegin()->first != std::ssize(keys))
      return;
    for (const auto& [entry, question] : std::views::zip(std::views::values(keys), questions)) {
      give(*entry, *question);
      used.insert(entry);
    }
  }

  // With fewer lists than runs of questions, a list must fit the same run whether they are dealt
  // from the first or from the last.
  void match_some() {
    constexpr std::size_t most_runs = 50;
    if (asked_.size() > most_runs) return asked_.clear();
    const auto deal = [](auto lists, auto runs) {
      std::map<const Run*, const Run*> dealt;
      auto next = runs.begin();
      for (const Run& keys : lists) {
        const auto fit = std::find_if(next, runs.end(), [&](const Run& asked) {
          return std::ranges::equal(std::views::keys(keys), std::views::keys(asked));
        });
        if (fit == runs.end()) continue;
        dealt[&keys] = &*fit;
        next = fit + 1;
      }
      return dealt;
    };
    auto from_last = deal(std::views::reverse(keys_), std::views::reverse(asked_));
    for (const auto& [keys, asked] : deal(std::span(keys_), std::span(asked_))) {
      if (from_last[keys] == asked) match_run(*keys, *asked);
    }
  }

  int highest_ = -1;
  std::vector<Run> asked_;
  std::vector<Run> keys_;
  std::vector<Draft*> unnumbered_;
};

// Keys with no numbers are taken only if there is just one for each question.
void apply_in_order(Drafts& drafts) {
  Texts keys = drafts.unnumbered_keys;
  if (keys.size() == 1) keys = pieces_of(keys[0], ",;");
  if (keys.size() != drafts.questions.size()) return;
  for (const auto& [key, question] : std::views::zip(keys, drafts.questions))
    question.keys.push_back(key);
}

// A numbered list that asks nothing, after as long a list of questions, needs no heading.
bool find_unheaded_keys(std::span<Draft> drafts) {
  constexpr std::size_t fewest = 4;
  constexpr std::size_t longest = 60;
  const auto is_open = [](const Draft& each) {
    return each.choices.empty() && !each.has_key_line && !each.under_keys && !each.stem.empty();
  };
  const auto is_asking = [](const Draft& each) { return asks(each.stem[0].text); };
  const auto is_reply = [&](const Draft& each) {
    const Letters& text = each.stem[0].text;
    return !leads_on(text) && text.size() < longest && !text.ends_with(U'.') && !each.is_judged;
  };
  const auto counts_on = [](const Draft& one, const Draft& next) {
    return next.number == one.number + 1;
  };
  bool found = false;
  std::span<Draft> replies;
  for (const auto run : drafts | std::views::chunk_by(counts_on)) {
    const std::span<Draft> asked = std::exchange(replies, run);
    if (asked.size() < fewest || asked.size() != replies.size() ||
        asked[0].number != replies[0].number || !std::ranges::all_of(asked, is_open) ||
        !std::ranges::all_of(replies, is_open) || !std::ranges::all_of(replies, is_reply) ||
        3 * std::ranges::count_if(asked, is_asking) < 2 * std::ssize(asked) ||
        replies[0].after_heading || asked.back().stem.size() > 1)
      continue;
    for (Draft& reply : replies) reply.under_keys = true;
    found = true;
  }
  return found;
}

}  // namespace

void apply_key_lists(Drafts& drafts) {
  if (find_unheaded_keys(drafts.questions))
    drafts.changed.push_back(say("they have no label, so check that they were read rightly"));
  KeyLists lists;
  for (Draft& draft : drafts.questions) lists.add(draft);
  lists.match();
  std::vector<Draft> kept;
  for (Draft& draft : drafts.questions) {
    if (!lists.used.contains(&draft)) kept.push_back(std::move(draft));
  }
  drafts.questions = std::move(kept);
  if (lists.has_unmatched)
    drafts.changed.push_back(
        say("a list of them does not fit the questions' numbers, and was not used"));
  if (lists.used.empty()) apply_in_order(drafts);
}

}  // namespace qi::sets
