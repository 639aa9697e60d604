#include <algorithm>
#include <array>
#include <optional>

#include "core/text.hpp"
#include "sets/documents/document.hpp"
#include "sets/reading/limits.hpp"
#include "sets/reading/scan.hpp"

namespace qi::sets {
namespace {

struct Span {
  LettersView open;
  LettersView close;
  Marks marks = 0;  // With none, what it holds is taken as it is.
};

constexpr std::array spans{Span{U"\\(", U"\\)"},
                           Span{U"\\[", U"\\]"},
                           Span{U"$$", U"$$"},
                           Span{U"$", U"$"},
                           Span{U"`", U"`"},
                           Span{U"***", U"***", mark::bold | mark::italic},
                           Span{U"**", U"**", mark::bold},
                           Span{U"*", U"*", mark::italic},
                           Span{U"==", U"==", mark::highlight},
                           Span{U"<mark>", U"</mark>", mark::highlight},
                           Span{U"<b>", U"</b>", mark::bold},
                           Span{U"<strong>", U"</strong>", mark::bold},
                           Span{U"<u>", U"</u>", mark::underline}};

bool is_word_part(LettersView text, std::size_t at) {
  return at < text.size() && text[at] < 128 && std::isalnum(static_cast<int>(text[at])) != 0;
}

// "2**3", "a * b" and "$5 or $6" hold no marks.
bool is_whole(const Span& span, LettersView text, std::size_t at, std::size_t end) {
  const LettersView inner = text.substr(at + span.open.size(), end - at - span.open.size());
  if (inner.empty()) return false;
  if (span.open != span.close || span.open == U"`" || span.open == U"$$") return true;
  if (is_space(inner.front()) || inner.front() == span.open.front()) return false;
  if (at > 0 && is_word_part(text, at - 1)) return false;
  if (span.open == U"**") return true;
  if (is_space(inner.back()) || is_word_part(text, end + span.close.size())) return false;
  return span.open != U"$" || inner.size() == 1 ||
         inner.substr(0, 200).find_first_of(U"\\^_=") != nowhere;
}

void add_marked(Line& line, LettersView text, Marks marks);

void add_span(Line& line, const Span& span, LettersView inner, Marks marks) {
  if (span.marks != 0) return add_marked(line, inner, marks | span.marks);
  if (span.open == U"`") return line.add(inner, marks);
  line.add(span.open == U"$" ? U"\\(" : span.open, marks);
  line.add(inner, marks);
  line.add(span.open == U"$" ? U"\\)" : span.close, marks);
}

void add_marked(Line& line, LettersView text, Marks marks) {
  // Where each span's next end lies, so that no stretch is searched twice.
  std::array<std::size_t, spans.size()> ends{};
  const auto take_span = [&](std::size_t& at) {
    for (auto&& [span, end] : std::views::zip(spans, ends)) {
      if ((span.marks & marks) != 0 || !text.substr(at).starts_with(span.open)) continue;
      const std::size_t inner = at + span.open.size();
      if (end < inner) end = text.find(span.close, inner);
      if (end == nowhere || !is_whole(span, text, at, end)) continue;
      add_span(line, span, text.substr(inner, end - inner), marks);
      at = end + span.close.size();
      return true;
    }
    return false;
  };
  for (std::size_t at = 0; at < text.size();) {
    if (LettersView(U"\\$`*=<").contains(text[at]) && take_span(at)) continue;
    const LettersView two = text.substr(at, 2);
    if (two == U"\\_" || two == U"\\*" || two == U"\\.") ++at;
    line.add(text.substr(at++, 1), marks);
  }
}

// A long line may end before its bold type does.
bool opens_bold(LettersView text, std::size_t at) {
  const LettersView rest = text.substr(at + 2, 400);
  if (rest.empty() || is_space(rest[0]) || rest[0] == U'*') return false;
  return at == 0 ? rest.contains(U"**") || rest.size() > 50
                 : is_space(text[at - 1]) && rest.contains(U"**");
}

Line emphasised(std::string_view text) {
  Line line;
  add_marked(line, letters_of(text), 0);
  return line;
}

// "![A map](address)", on a line of its own.
std::optional<Image> picture_in(std::string_view text) {
  const std::size_t middle = text.starts_with("![") ? text.find("](") : std::string_view::npos;
  if (middle == std::string_view::npos || !text.ends_with(')')) return std::nullopt;
  return Image{std::string(text.substr(middle + 2, text.size() - middle - 3)),
               std::string(text.substr(2, middle - 2))};
}

// A key may be folded away, under a line such as "Show answer" to click on.
std::string unfolded(std::string_view raw) {
  std::string text(raw);
  if (!text.contains("details>") && !text.contains("summary>")) return text;
  for (const char* tag : {"<details>", "</details>", "<summary>"}) text = replaced(text, tag, "");
  const std::size_t end = text.find("</summary>");
  if (end == std::string::npos) return text;
  const std::string label = lower(text.substr(0, end));
  const bool is_key = std::ranges::any_of(std::array{"answer", "réponse", "respuesta", "antwort"},
                                          [&](const char* word) { return label.contains(word); });
  const bool is_list = label.contains("key") || label.contains("answers") || label.contains("nses");
  if (!is_key || label.contains('?')) return replaced(text, "</summary>", " ");
  const std::string rest = text.substr(end + 10);
  return rest.contains(':') ? rest : (is_list ? "Answers: " : "Answer: ") + rest;
}

bool is_wrapper(std::string_view line) {
  return line == "</div>" || (line.starts_with("<div") && line.find('>') + 1 == line.size());
}

Line line_of(std::string_view raw) {
  std::string_view text = stripped(raw);
  if (std::optional<Image> image = picture_in(text)) return {.images = {std::move(*image)}};
  const std::size_t hashes = text.find_first_not_of('#');
  const bool is_heading = hashes > 0 && hashes < 7 && text[hashes] == ' ';
  if (is_heading) text.remove_prefix(hashes);
  if (text.starts_with("> ") && text.size() > 8) text.remove_prefix(2);
  if (text.ends_with("<br>")) text.remove_suffix(4);
  Line line = emphasised(text);
  line.is_heading = is_heading;
  line.indent = static_cast<int>(raw.find_first_not_of(" \t"));
  return line;
}

void add_row(std::string_view row, Document& document) {
  if (row.find_first_not_of("|-: ") == std::string_view::npos) return;
  Cells cells;
  for (const auto cell : row.substr(1, row.size() - 2) | std::views::split('|')) {
    cells.push_back({emphasised(stripped(std::string_view(cell)))});
    if (cells.size() > most_columns) return document.add(emphasised(row));
  }
  document.add_row(cells);
}

}  // namespace

Document read_markdown(std::string_view text) {
  Document document;
  bool in_code = false;
  bool in_table = false;
  bool is_folded = false;  // What was folded away has yet to come.
  while (!text.empty()) {
    const std::string_view typed = take_line(text);
    keep_within(typed.size(), most_letters, say("letters"));
    const std::string raw = unfolded(typed);
    const std::string_view bare = stripped(raw);
    if (!in_code && is_wrapper(bare)) continue;
    const bool is_row = bare.size() > 2 && bare.starts_with('|') && bare.ends_with('|') &&
                        std::ranges::count(bare, '|') > 2;
    if (is_row && !in_table) document.begin_table();
    in_table = is_row;
    const bool is_rule = bare.size() > 2 && bare.find_first_not_of("-=*─—/") == std::string::npos;
    if (bare.starts_with("```")) {
      in_code = !in_code;
    } else if (bare.empty() || is_rule) {
      if (!is_folded) document.add({});
    } else if (in_code) {
      Line line;
      line.add(letters_of(raw));
      document.add(line);
    } else if (is_row) {
      add_row(bare, document);
    } else {
      document.add(line_of(raw));
    }
    if (!bare.empty()) is_folded = raw != typed && bare == "Answer:";
  }
  return document;
}

void read_typed_bold(Document& document) {
  bool is_open = false;
  for (Line& line : document.lines) {
    is_open = is_open && line.runs_on;
    if ((!is_open && !line.text.contains(U"**")) || !line.images.empty()) continue;
    const Line typed = line;
    line.shorten(0);
    for (std::size_t at = 0; at < typed.text.size(); ++at) {
      const LettersView rest = LettersView(typed.text).substr(at);
      if (rest.starts_with(U"**") && (is_open || opens_bold(typed.text, at))) {
        is_open = !is_open;
        ++at;
      } else {
        line.add(rest.substr(0, 1), typed.marks[at] | (is_open ? mark::bold : 0));
      }
    }
  }
}

}  // namespace qi::sets
