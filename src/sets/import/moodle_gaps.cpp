#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "sets/import/readers.hpp"
#include "sets/reading/scan.hpp"

namespace qi::sets {
namespace {

using quiz::QuestionKind;
constexpr std::size_t most_gaps = 50;

struct GapAnswer {
  std::string text;
  double credit = 0;
};

// `before` is the text since the last gap.
struct Gap {
  std::string before;
  QuestionKind kind = QuestionKind::choice;
  bool match_case = false;
  std::vector<GapAnswer> answers;

  [[nodiscard]] GapAnswer best() const {
    return answers.empty() ? GapAnswer{} : std::ranges::max(answers, {}, &GapAnswer::credit);
  }
};

// A gap that begins a text, and how much of the text it takes.
using Found = std::optional<std::pair<Gap, std::size_t>>;

std::size_t find_unescaped(std::string_view text, char mark) {
  for (std::size_t at = 0; at < text.size(); at += text[at] == '\\' ? 2 : 1) {
    if (text[at] == mark) return at;
  }
  return nowhere;
}

// "=Paris#Yes" or "%50%Lyon".
GapAnswer answer_in(std::string_view text) {
  GapAnswer answer;
  text = stripped(text.substr(0, find_unescaped(text, '#')));
  if (text.starts_with('=')) {
    answer.credit = 1;
    text.remove_prefix(1);
  } else if (const std::size_t end = text.find('%', 1); text.starts_with('%') && end != nowhere) {
    answer.credit = number_in(replaced(text.substr(1, end - 1), ",", ".")).value_or(0) / 100;
    text.remove_prefix(end + 1);
  }
  answer.text = stripped(text);
  for (const std::string mark : {"}", "#", "~", "/", "\""})
    answer.text = replaced(answer.text, "\\" + mark, mark);
  return answer;
}

std::optional<QuestionKind> kind_called(const std::string& name) {
  const auto starts = [&](auto... starting) { return (name.starts_with(starting) || ...); };
  if (starts("shortanswer", "sa", "mw")) return QuestionKind::text;
  if (starts("numerical", "nm")) return QuestionKind::number;
  if (starts("multichoice", "mc")) return QuestionKind::choice;
  if (starts("multiresponse", "mr")) return QuestionKind::multi;
  return std::nullopt;
}

// "{1:SHORTANSWER:=Paris~%50%Lyon}", where the 1 is its weight.
Found cloze_gap(std::string_view text) {
  const std::string_view head = text.substr(0, 30);
  const std::size_t colon = head.find_first_not_of("0123456789", 1);
  if (!head.starts_with('{') || colon == nowhere || head[colon] != ':') return std::nullopt;
  const std::size_t body = head.find(':', colon + 1);
  const std::string name = lower(head.substr(colon + 1, body - colon - 1));
  const std::optional<QuestionKind> kind = kind_called(name);
  if (body == nowhere || !kind) return std::nullopt;
  const std::size_t end = std::min(find_unescaped(text, '}'), text.size());
  if (end < body) return std::nullopt;
  Gap gap{.kind = *kind, .match_case = kind == QuestionKind::text && name.ends_with('c')};
  std::string_view rest = text.substr(body + 1, end - body - 1);
  while (!rest.empty() && gap.answers.size() <= quiz::most_answers) {
    const std::size_t next = std::min(find_unescaped(rest, '~'), rest.size());
    if (GapAnswer answer = answer_in(rest.substr(0, next)); !answer.text.empty())
      gap.answers.push_back(std::move(answer));
    rest.remove_prefix(std::min(next + 1, rest.size()));
  }
  return {{std::move(gap), std::min(end + 1, text.size())}};
}

// "[[2]]" wants the second of the options, and offers all those of its group.
Found listed_gap(std::string_view text, const std::vector<const Element*>& options) {
  const std::size_t end = text.substr(0, 8).find("]]");
  if (!text.starts_with("[[") || end == nowhere) return std::nullopt;
  const double number = number_in(text.substr(2, end - 2)).value_or(0);
  if (number < 1 || number > static_cast<double>(options.size())) return std::nullopt;
  const Element* right = options[static_cast<std::size_t>(number) - 1];
  Gap gap;
  for (const Element* option : options) {
    if (option->child("group").text != right->child("group").text) continue;
    gap.answers.push_back(
        {read_marked_up(option->child("text").text, "").text, option == right ? 1.0 : 0.0});
  }
  return {{std::move(gap), end + 2}};
}

// The last has only the text that ends it all.
std::vector<Gap> gaps_in(std::string_view text, const Element& question) {
  std::vector<const Element*> options = question.all("selectoption");
  options.append_range(question.all("dragbox"));
  options.resize(std::min(options.size(), quiz::most_answers));
  std::vector<Gap> gaps;
  for (std::size_t at = 0; at < text.size() && gaps.size() <= most_gaps;) {
    Found found =
        options.empty() ? cloze_gap(text.substr(at)) : listed_gap(text.substr(at), options);
    if (!found) {
      ++at;
      continue;
    }
    gaps.push_back(std::move(found->first));
    gaps.back().before = text.substr(0, at);
    text.remove_prefix(at + found->second);
    at = 0;
  }
  gaps.push_back({std::string(text)});
  return gaps;
}

// The other gaps on its line are filled in. Other lines with gaps go, since they would give their
// answers away, and so do all other lines if the text is too long.
std::string text_around(const std::vector<Gap>& gaps, const Gap& asked) {
  constexpr std::string_view own = "\1";
  constexpr std::string_view other = "\2";
  std::string whole;
  for (const Gap& gap : gaps) {
    whole += replaced(replaced(gap.before, own, ""), other, "");
    if (&gap == &asked) {
      whole += own;
    } else if (&gap != &gaps.back()) {
      const std::string answer = gap.best().text;
      whole += other;
      whole += answer.substr(0, gap.kind == QuestionKind::number ? answer.find(':') : nowhere);
    }
  }
  Texts lines = pieces_of(whole, "\n");
  std::erase_if(
      lines, [&](const std::string& line) { return line.contains(other) && !line.contains(own); });
  if (length(joined(lines, "\n")) > quiz::longest_text) {
    std::erase_if(lines, [&](const std::string& line) { return !line.contains(own); });
  }
  return replaced(replaced(joined(lines, "\n"), own, "_____"), other, "");
}

void add_answers(const Gap& gap, Candidate& candidate) {
  candidate.question.kind = gap.kind;
  if (gap.match_case) candidate.question.match_case = true;
  const double best = gap.best().credit;
  for (const auto& [text, credit] : gap.answers) {
    if (gap.kind == QuestionKind::text) {
      candidate.add_pattern(text, credit);
    } else if (gap.kind == QuestionKind::number) {
      const std::size_t colon = std::min(text.find(':'), text.size());
      const auto tolerance =
          number_in(replaced(text.substr(std::min(colon + 1, text.size())), ",", "."));
      candidate.add_number(text.substr(0, colon), tolerance.value_or(0), credit);
    } else {
      candidate.add_scored_choice({text}, credit, best);
    }
  }
}

}  // namespace

void read_moodle_gaps(const Element& question, const Rich& text, Candidate begun,
                      Harvest& harvest) {
  const std::vector<Gap> gaps = gaps_in(text.text, question);
  const std::size_t count = gaps.size() - 1;
  begun.set_text(text);
  if (count == 0 || count > most_gaps) {
    begun.reject(say("it needs 1 to {} gaps to fill", most_gaps));
    return std::move(begun).add_to(harvest);
  }
  for (const Gap& gap : gaps | std::views::take(count)) {
    Candidate candidate = begun;
    if (count > 1 && &gap == gaps.data())
      candidate.note(say("each of its {} gaps is a question", count));
    candidate.set_text({text_around(gaps, gap)});
    add_answers(gap, candidate);
    std::move(candidate).add_to(harvest);
  }
}

}  // namespace qi::sets
