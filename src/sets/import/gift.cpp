#include <algorithm>
#include <format>
#include <utility>

#include "core/text.hpp"
#include "sets/import/readers.hpp"
#include "sets/reading/limits.hpp"
#include "sets/reading/scan.hpp"

namespace qi::sets {
namespace {

using quiz::QuestionKind;
constexpr std::string_view escapable = ":#={}~\\";

// A stretch of GIFT, and a twin of it in which whatever has no meaning to GIFT is blotted out:
// escaped marks, and TeX, whose braces authors seldom escape.
struct Span {
  std::string_view text;
  std::string_view marks;

  [[nodiscard]] Span cut(std::size_t from, std::size_t to = nowhere) const {
    from = std::min(from, text.size());
    const std::string_view inner = stripped(text.substr(from, to - from));
    return {inner, marks.substr(inner.data() - text.data(), inner.size())};
  }
};

std::string blot(std::string_view text) {
  constexpr std::size_t longest_maths = 300;
  std::string marks(text);
  for (std::size_t at = 0; at + 1 < text.size(); ++at) {
    const std::string_view pair = text.substr(at, 2);
    if (pair[0] == '\\' && escapable.contains(pair[1])) {
      marks.replace(at++, 2, "__");
    } else if (pair == "\\(" || pair == "\\[" || pair == "$$") {
      const char* closing = pair == "$$" ? "$$" : pair == "\\(" ? "\\)" : "\\]";
      const std::size_t length = text.substr(at + 2, longest_maths).find(closing);
      if (length == nowhere || text.substr(at, length + 2).contains('\n')) continue;
      marks.replace(at, length + 4, length + 4, '\1');
      at += length + 3;
    }
  }
  return marks;
}

// A line break in the file is only a space. In TeX, "\neq" is no line break.
std::string unescaped(Span span) {
  std::string text;
  for (std::size_t at = 0; at < span.text.size(); ++at) {
    const char letter = span.text[at];
    const char next = letter == '\\' && at + 1 < span.text.size() ? span.text[at + 1] : '\0';
    if (escapable.contains(next) || (next == 'n' && span.marks[at] != '\1')) {
      text += next == 'n' ? '\n' : next;
      ++at;
    } else {
      text += letter == '\n' ? ' ' : letter;
    }
  }
  return text;
}

// Takes a tag such as "[html]" off the front.
std::string_view take_format(Span& span, std::string_view otherwise) {
  for (const std::string_view format : {"html", "moodle", "plain", "markdown"}) {
    if (!span.text.starts_with(std::format("[{}]", format))) continue;
    span = span.cut(format.size() + 2);
    return format;
  }
  return otherwise;
}

Rich rich_text(Span span, std::string_view format) {
  format = take_format(span, format);
  return read_marked_up(unescaped(span), format);
}

struct Answer {
  Span text;
  bool marked_right = false;
  double credit = 0;
};

Answer answer_of(Span span) {
  Answer answer{.marked_right = !span.marks.starts_with('~')};
  answer.credit = answer.marked_right ? 1 : 0;
  if (span.marks.starts_with('~') || span.marks.starts_with('=')) span = span.cut(1);
  const std::size_t end = span.text.starts_with('%') ? span.text.find('%', 1) : nowhere;
  if (const auto weight = end == nowhere ? std::nullopt : number_in(span.text.substr(1, end - 1))) {
    answer.credit = *weight / 100;
    span = span.cut(end + 1);
  }
  answer.text = span.cut(0, span.marks.find('#'));
  return answer;
}

// Where each answer has its own line, an "=" inside one is text, as in "~x = 2".
std::vector<Answer> answers_of(Span body) {
  const bool by_line = body.marks.contains("\n~") || body.marks.contains("\n=");
  std::vector<Answer> answers;
  std::size_t start = 0;
  for (std::size_t at = 1; at <= body.marks.size(); ++at) {
    const char mark = at < body.marks.size() ? body.marks[at] : '~';
    if (mark != '~' && (mark != '=' || (by_line && body.marks[at - 1] != '\n'))) continue;
    answers.push_back(answer_of(body.cut(start, at)));
    keep_within(answers.size(), most_parts, say("parts in one question"));
    start = at;
  }
  return answers;
}

// "5", "5:0.1" or "1..5".
void add_number(const Answer& answer, Candidate& candidate) {
  const std::string text = unescaped(answer.text);
  if (const std::size_t dots = text.find(".."); dots != nowhere) {
    const auto low = number_in(text.substr(0, dots));
    const auto high = number_in(text.substr(dots + 2));
    if (!low || !high) return candidate.reject(say("its range is not two numbers"));
    return candidate.add_range(*low, *high, answer.credit);
  }
  const std::size_t colon = std::min(text.find(':'), text.size());
  const auto tolerance =
      colon < text.size() ? number_in(replaced(text.substr(colon + 1), ",", ".")) : 0;
  if (!tolerance) return candidate.reject(say("its tolerance is not a number"));
  candidate.add_number(text.substr(0, colon), *tolerance, answer.credit);
}

void add_choices(const std::vector<Answer>& answers, std::string_view format,
                 Candidate& candidate) {
  const double best = std::ranges::max(answers, {}, &Answer::credit).credit;
  const bool single = std::ranges::any_of(answers, &Answer::marked_right);
  candidate.question.kind = single ? QuestionKind::choice : QuestionKind::multi;
  for (const Answer& answer : answers) {
    candidate.add_scored_choice(rich_text(answer.text, format), answer.credit, best);
  }
}

// What follows the arrow is plain text.
void add_pairs(const std::vector<Answer>& answers, std::string_view format, Candidate& candidate) {
  for (const Answer& answer : answers) {
    const std::size_t arrow = answer.text.marks.find("->");
    candidate.add_pair(rich_text(answer.text.cut(0, arrow), format),
                       {unescaped(answer.text.cut(arrow + 2))});
  }
}

void read_answers(Span body, std::string_view format, Candidate& candidate) {
  if (body.text.empty()) return candidate.reject_kind("essay");
  const std::string word = lower(body.cut(0, body.marks.find('#')).text);
  if (word == "t" || word == "true" || word == "f" || word == "false") {
    candidate.add_choice({"True"}, word.starts_with('t'));
    return candidate.add_choice({"False"}, word.starts_with('f'));
  }
  const bool is_number = body.marks.starts_with('#');
  const std::vector<Answer> answers = answers_of(body.cut(is_number ? 1 : 0));
  const auto is_pair = [](const Answer& answer) { return answer.text.marks.contains("->"); };
  if (!is_number && body.marks.contains('~')) {
    add_choices(answers, format, candidate);
  } else if (answers.size() > 1 && std::ranges::all_of(answers, is_pair)) {
    add_pairs(answers, format, candidate);
  } else {
    candidate.question.kind = is_number ? QuestionKind::number : QuestionKind::text;
    for (const Answer& answer : answers) {
      if (answer.credit <= 0) continue;
      Span text = answer.text;
      take_format(text, format);
      is_number ? add_number(answer, candidate)
                : candidate.add_pattern(unescaped(text), answer.credit);
    }
  }
}

void read_question(std::string_view text, int line, Harvest& harvest) {
  const std::string marks = blot(text);
  Span whole = Span{text, marks}.cut(0);
  if (whole.text.empty()) return;
  std::string name;
  if (const std::size_t end = whole.marks.find("::", 2);
      whole.marks.starts_with("::") && end != nowhere) {
    name = unescaped(whole.cut(2, end));
    whole = whole.cut(end + 2);
  }
  const std::string_view format = take_format(whole, "moodle");
  const std::size_t open = whole.marks.find('{');
  const std::size_t close = whole.marks.find('}', open);
  const std::size_t rest = close == nowhere ? whole.text.size() : close + 1;
  const Span after{whole.text.substr(rest), whole.marks.substr(rest)};
  const std::size_t stem_end = std::min(open, whole.text.size());
  std::string stem = unescaped({whole.text.substr(0, stem_end), whole.marks.substr(0, stem_end)});
  if (!after.text.empty()) stem += "_____" + unescaped(after);

  Candidate candidate(say("line {}", line));
  candidate.set_text(read_marked_up(stripped(stem).empty() ? name : stem, format));
  if (open == nowhere) candidate.reject(say("it has no answers between { and }"));
  if (close == nowhere) candidate.reject(say("its { has no }"));
  if (after.marks.contains('{')) candidate.reject(say("it has more than one gap to fill"));
  const Span body = whole.cut(std::min(stem_end + 1, rest), std::max(close, stem_end + 1));
  const std::size_t general = body.marks.find("####");
  if (general != nowhere) candidate.set_explanation(rich_text(body.cut(general + 4), format));
  read_answers(body.cut(0, general), format, candidate);
  std::move(candidate).add_to(harvest);
}

}  // namespace

// A blank line ends a question. So does its closing brace, if the next line begins another.
void read_gift(std::string_view text, Harvest& harvest) {
  harvest.format = FileFormat::gift;
  std::string block;
  int first_line = 0;
  bool closed = false;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = stripped(take_line(text));
    if (line.starts_with("//") || line.starts_with("$CATEGORY")) continue;
    const std::string marks = blot(line);
    if (line.empty() || (closed && (marks.contains('{') || marks.starts_with("::")))) {
      read_question(std::exchange(block, {}), first_line, harvest);
      closed = false;
    }
    if (line.empty()) continue;
    if (block.empty()) first_line = number;
    block.append(line).append("\n");
    closed = closed || marks.contains('}');
  }
  read_question(block, first_line, harvest);
}

}  // namespace qi::sets
