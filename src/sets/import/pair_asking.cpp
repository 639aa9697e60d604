#include <algorithm>
#include <map>
#include <set>

#include "core/random.hpp"
#include "core/text.hpp"
#include "sets/import/readers.hpp"
#include "sets/tables/row.hpp"

namespace qi::sets {
namespace {

using quiz::Question;
using quiz::QuestionKind;
constexpr std::size_t choices_shown = 4;

// Where two terms have one meaning, either is right.
Candidate turned_round(const Question& pair, const Texts& terms, const Phrase& where) {
  Candidate candidate = read_typed_answers(terms, where);
  candidate.set_text({pair.correct.front()});
  return candidate;
}

// A wrong choice is never something that the list gives as right for the same text.
Candidate with_choices(const std::string& text, const Texts& right, const Texts& pool,
                       Random& random, const Phrase& where) {
  Candidate candidate(where);
  candidate.set_text({text});
  std::set<std::string> taken(std::from_range, right | std::views::transform(folded));
  taken.insert(folded(text));
  const std::size_t start = random.below(pool.size());
  for (std::size_t step = 0; step < std::min<std::size_t>(pool.size(), 100) &&
                             candidate.question.choices.size() + 1 < choices_shown;
       ++step) {
    const std::string& other = pool[(start + step) % pool.size()];
    if (taken.insert(folded(other)).second) candidate.add_choice({other}, false);
  }
  candidate.mix_in_key(right.front());
  return candidate;
}

}  // namespace

bool is_list_of_pairs(const Harvest& harvest) {
  const bool is_list = !harvest.tables.empty() || harvest.format == FileFormat::worksheet ||
                       harvest.format == FileFormat::anki;
  return is_list && harvest.questions.size() > 1 &&
         std::ranges::all_of(harvest.questions, [](const Question& each) {
           return each.kind == QuestionKind::text || each.kind == QuestionKind::number;
         });
}

void ask_pairs(Asking asking, Harvest& harvest) {
  const std::vector<Question> pairs = std::exchange(harvest.questions, {});
  const auto front_of = [&](const Question& pair) {
    return asking.reversed ? pair.correct.front() : pair.text;
  };
  std::map<std::string, Texts> answers;
  std::set<std::string> different;
  for (const Question& pair : pairs) {
    const Texts own = asking.reversed ? Texts{pair.text} : pair.correct;
    Texts& all = answers[folded(front_of(pair))];
    if (all.size() < quiz::most_answers) all.append_range(own);
    if (length(own.front()) <= quiz::longest_choice) different.insert(own.front());
  }
  Random random(1);
  Texts pool(std::from_range, different);
  random.shuffle(pool);
  std::set<std::string> asked;
  for (const Question& pair : pairs) {
    const std::string front = front_of(pair);
    if (!asked.insert(folded(front)).second && !pair.picture) continue;
    const Texts& right = pair.picture && !asking.reversed ? pair.correct : answers[folded(front)];
    const Phrase where = say("question {}", asked.size());
    Candidate candidate = asking.with_choices && !pool.empty()
                              ? with_choices(front, right, pool, random, where)
                              : turned_round(pair, right, where);
    candidate.question.explanation = pair.explanation;
    if (!asking.reversed) candidate.question.picture = pair.picture;
    std::move(candidate).add_to(harvest);
  }
  for (Unfinished& each : harvest.unfinished)
    each.before = std::min(each.before, static_cast<int>(harvest.questions.size()));
  // One that lacks its other side cannot be turned round.
  if (asking.reversed) harvest.unfinished.clear();
}

}  // namespace qi::sets
