#include "sets/reading/html.hpp"

#include <libxml/HTMLparser.h>

#include <algorithm>
#include <array>
#include <memory>

#include "sets/reading/scan.hpp"

namespace qi::sets {
namespace {

constexpr std::size_t most_images = 2;  // Enough to know that there were several.

std::string_view view(const xmlChar* text) {
  return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

bool is_among(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::contains(names, name);
}

bool keeps_spaces(const xmlChar* const* attributes) {
  for (const xmlChar* const* at = attributes; at != nullptr && *at != nullptr; at += 2) {
    if (view(at[0]) == "style" && view(at[1]).contains("pre-wrap")) return true;
  }
  return false;
}

// Turns the parser's events into text as they come, so that no tree is built.
struct Flattener {
  Rich rich;
  int hidden = 0;
  int preformatted = 0;
  std::vector<bool> spans;  // Those that are open, and whether each keeps its spaces.
  std::size_t shift_began = std::string::npos;

  void end_line() {
    while (rich.text.ends_with(' ')) rich.text.pop_back();
    if (!rich.text.empty() && !rich.text.ends_with('\n')) rich.text += '\n';
  }

  void add(std::string_view text) {
    if (hidden > 0) return;
    for (const char letter : text) {
      const bool blank = preformatted == 0 && std::string_view(" \t\r\n").contains(letter);
      if (!blank) {
        rich.text += letter;
      } else if (!rich.text.empty() && rich.text.back() != ' ' && rich.text.back() != '\n') {
        rich.text += ' ';
      }
    }
  }

  void add_image(const xmlChar** attributes) {
    Image image;
    for (const xmlChar* const* at = attributes; at != nullptr && *at != nullptr; at += 2) {
      // Canvas draws an equation as a picture, and keeps its TeX.
      if (view(at[0]) == "data-equation-content")
        return add("\\(" + std::string(view(at[1])) + "\\)");
      if (view(at[0]) == "src") image.source = view(at[1]);
      if (view(at[0]) == "alt") image.alt = view(at[1]);
    }
    if (rich.images.size() < most_images) rich.images.push_back(std::move(image));
  }

  // What an element does at both of its ends. `step` is 1 at the start and -1 at the end.
  void edge(std::string_view name, int step) {
    if (is_among(name, {"script", "style", "title", "annotation"})) hidden += step;
    if (name == "pre") preformatted += step;
    if (is_among(name, {"p", "div", "br", "li", "tr", "pre", "blockquote", "dd", "dt", "h1", "h2",
                        "h3", "h4", "h5", "h6", "hr"})) {
      end_line();
    }
  }

  void start(std::string_view name, const xmlChar** attributes) {
    edge(name, 1);
    if (name == "span") {
      spans.push_back(keeps_spaces(attributes));
      preformatted += spans.back() ? 1 : 0;
    }
    if (name == "img") add_image(attributes);
    if (name == "li") add("• ");
    if (name == "u") rich.underlined = true;
    if (is_among(name, {"audio", "video", "iframe", "object", "embed"})) rich.has_media = true;
    if (is_among(name, {"sup", "sub"})) shift_began = rich.text.size();
    if (is_among(name, {"td", "th"}) && !rich.text.empty() && !rich.text.ends_with('\n'))
      add(" | ");
  }

  void end(std::string_view name) {
    edge(name, -1);
    if (name == "span" && !spans.empty()) {
      preformatted -= spans.back() ? 1 : 0;
      spans.pop_back();
    }
    if (!is_among(name, {"sup", "sub"}) || shift_began > rich.text.size()) return;
    const std::string text =
        shifted(std::string_view(rich.text).substr(shift_began), name == "sup");
    rich.text.replace(shift_began, std::string::npos, text);
    shift_began = std::string::npos;
  }
};

bool looks_like_html(std::string_view text) {
  const std::string small = lower(text);
  return std::ranges::any_of(std::array{"</", "<br", "<img ", "&nbsp;", "&lt;", "&gt;", "&amp;"},
                             [&](const char* sign) { return small.contains(sign); });
}

// Only a pair of marks is emphasis: "2**3" is a power.
std::string without_pairs(std::string_view text, std::string_view mark) {
  const std::string bare = replaced(text, mark, "");
  return (text.size() - bare.size()) % (2 * mark.size()) == 0 ? bare : std::string(text);
}

}  // namespace

std::string shifted(std::string_view text, bool up) {
  constexpr std::string_view plain = "0123456789+-=()n";
  constexpr std::array raised{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷",
                              "⁸", "⁹", "⁺", "⁻", "⁼", "⁽", "⁾", "ⁿ"};
  constexpr std::array lowered{"₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇",
                               "₈", "₉", "₊", "₋", "₌", "₍", "₎", "ₙ"};
  const std::string signs = replaced(stripped(text), "−", "-");
  if (up && is_among(signs, {"st", "nd", "rd", "th", "e", "er", "re", "®", "™"})) return signs;
  if (signs.find_first_not_of(plain) != std::string::npos) {
    return (up ? "^" : "_") + (signs.size() == 1 ? signs : "(" + signs + ")");
  }
  std::string result;
  for (const char sign : signs) result += (up ? raised : lowered).at(plain.find(sign));
  return result;
}

Rich read_html(std::string_view html) {
  Flattener flattener;
  if (!html.contains('<') && !html.contains('&')) {
    flattener.add(html);
    return std::move(flattener.rich);
  }
  htmlSAXHandler handler{};
  handler.startElement = [](void* self, const xmlChar* name, const xmlChar** attributes) {
    static_cast<Flattener*>(self)->start(view(name), attributes);
  };
  handler.endElement = [](void* self, const xmlChar* name) {
    static_cast<Flattener*>(self)->end(view(name));
  };
  handler.characters = [](void* self, const xmlChar* text, int size) {
    static_cast<Flattener*>(self)->add(
        {reinterpret_cast<const char*>(text), static_cast<std::size_t>(size)});
  };
  handler.ignorableWhitespace = handler.characters;
  const std::unique_ptr<htmlParserCtxt, void (*)(htmlParserCtxt*)> parser(
      htmlNewSAXParserCtxt(&handler, &flattener), htmlFreeParserCtxt);
  htmlCtxtReadMemory(parser.get(), std::to_address(html.begin()), static_cast<int>(html.size()),
                     nullptr, "UTF-8", HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_HUGE);
  return std::move(flattener.rich);
}

Rich read_marked_up(std::string_view text, std::string_view format) {
  if (format == "markdown") return {without_pairs(without_pairs(text, "**"), "`")};
  const bool is_html = format == "html" || (!format.starts_with("plain") && looks_like_html(text));
  return is_html ? read_html(text) : Rich{std::string(text)};
}

std::string escaped(std::string_view text) {
  std::string safe = replaced(text, "&", "&amp;");
  std::erase_if(safe,
                [](unsigned char byte) { return byte < ' ' && byte != '\n' && byte != '\t'; });
  return replaced(replaced(replaced(safe, "<", "&lt;"), ">", "&gt;"), "\"", "&quot;");
}

std::string as_html(std::string_view text) {
  const bool spaced = text.contains("  ") || text.contains("\n\n") || text.contains("\n ") ||
                      text.contains(" \n") || text.contains('\t');
  // Moodle's MathJax would pass over a <pre>.
  return spaced ? R"(<span style="white-space: pre-wrap">)" + escaped(text) + "</span>"
                : replaced(escaped(text), "\n", "<br>");
}

}  // namespace qi::sets
