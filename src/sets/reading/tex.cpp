#include "sets/reading/tex.hpp"

#include <algorithm>
#include <map>
#include <span>

#include "core/numbered.hpp"
#include "core/text.hpp"
#include "sets/reading/scan.hpp"
#include "sets/reading/tex_commands.hpp"

namespace qi::sets {
namespace {

using Tokens = std::vector<std::string_view>;
using Rest = std::span<const std::string_view>;

std::unexpected<Refusal> unmatched(std::string_view found, std::string_view missing) {
  return refuse(Cause::malformed, "its maths has {} without {}", found, missing);
}

bool is_letter(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

// Commands and single characters.
Tokens tokens_of(std::string_view tex) {
  Tokens tokens;
  while (!tex.empty()) {
    std::size_t size = tex.starts_with('\\') && tex.size() > 1 ? 2 : 1;
    while (size > 1 && size < tex.size() && is_letter(tex[size - 1]) && is_letter(tex[size]))
      ++size;
    if (!stripped(tex.substr(0, size)).empty()) tokens.push_back(tex.substr(0, size));
    tex.remove_prefix(size);
  }
  return tokens;
}

std::optional<int> arguments_of(std::string_view command) {
  static const auto known = [] {
    std::map<std::string, int, std::less<>> counts;
    for (const auto [count, names] : numbered(tex_commands)) {
      for (const std::string& name : pieces_of(names, " \n"))
        counts["\\" + name] = static_cast<int>(count);
    }
    return counts;
  }();
  const auto found = known.find(command);
  return found == known.end() ? std::nullopt : std::optional{found->second};
}

// Takes a token, or a group in braces, off the front.
bool take_argument(Rest& rest) {
  if (rest.empty() || rest[0] == "}" || rest[0] == "^" || rest[0] == "_") return false;
  int depth = 0;
  do {
    depth += rest[0] == "{" ? 1 : rest[0] == "}" ? -1 : 0;
    rest = rest.subspan(1);
  } while (depth > 0 && !rest.empty());
  return true;
}

Result<> check_pairs(const Tokens& tokens) {
  for (const auto& [open, close] :
       {std::pair{"{", "}"}, std::pair{"\\left", "\\right"}, std::pair{"\\begin", "\\end"}}) {
    int depth = 0;
    for (const std::string_view token : tokens) {
      depth += token == open ? 1 : token == close ? -1 : 0;
      if (depth < 0) return unmatched(close, open);
    }
    if (depth > 0) return unmatched(open, close);
  }
  return {};
}

Result<> check_token(std::string_view token, Rest rest, std::string_view tex) {
  // After a bare %, the rest of the line is not drawn.
  if (token == "%" || token == "#" || (token == "&" && !tex.contains("\\begin")) ||
      (token == "$" && !tex.contains("\\text"))) {
    return refuse(Cause::malformed, "its maths needs a backslash before {}", token);
  }
  const bool is_script = token == "^" || token == "_";
  const bool is_command = token.size() > 1 && is_letter(token[1]);
  const std::optional<int> wanted = is_command ? arguments_of(token) : is_script ? 1 : 0;
  if (!wanted) return refuse(Cause::malformed, "its maths has the unknown command {}", token);
  for (int count = 0; count < *wanted; ++count) {
    if (!take_argument(rest))
      return refuse(Cause::malformed, "its maths lacks something after {}", token);
  }
  if (is_script && !rest.empty() && rest[0] == token)
    return refuse(Cause::malformed, "its maths needs braces to use {} twice", token);
  return {};
}

Result<> check_maths(std::string_view tex) {
  const Tokens tokens = tokens_of(tex);
  Result<> result = check_pairs(tokens);
  // These change what the other tokens mean.
  for (const char* own_rules : {"def", "newcommand", "\\let", "\\verb", "color", "\\char"}) {
    if (tex.contains(own_rules)) return result;
  }
  for (std::size_t at = 0; result && at < tokens.size(); ++at)
    result = check_token(tokens[at], Rest(tokens).subspan(at + 1), tex);
  return result;
}

std::string_view closing(std::string_view open) {
  if (open == "$$") return open;
  return open == "\\(" ? "\\)" : "\\]";
}

// Dollars that hold no sign of TeX are money.
bool is_money(std::string_view open, std::string_view inside, bool is_closed) {
  return open == "$$" && inside.find_first_of(is_closed ? "\\^_{}" : "\\^") == nowhere;
}

// It finds the maths as web/src/ui/maths.ts does.
Result<> check_text(std::string_view text) {
  for (std::size_t at = 0; at + 1 < text.size(); ++at) {
    const std::string_view open = text.substr(at, 2);
    if (open == "\\)" || open == "\\]") return unmatched(open, open == "\\)" ? "\\(" : "\\[");
    if (open != "\\(" && open != "\\[" && open != "$$") continue;
    const std::string_view close = closing(open);
    const std::size_t end = text.find(close, at + 3);
    const std::string_view tex = text.substr(at + 2, end - std::min(end, at + 2));
    if (!is_money(open, tex, end != nowhere)) {
      if (end == nowhere) return unmatched(open, close);
      if (Result<> checked = check_maths(tex); !checked) return checked;
    }
    if (end != nowhere) at = end + 1;
  }
  return {};
}

}  // namespace

Result<> check_tex(const quiz::Question& question) {
  Result<> result = check_text(question.text);
  for (const std::string& choice : question.choices)
    result = result.and_then([&] { return check_text(choice); });
  for (const std::string& prompt : question.prompts.value_or(std::vector<std::string>{}))
    result = result.and_then([&] { return check_text(prompt); });
  return result.and_then([&] { return check_text(question.explanation); });
}

}  // namespace qi::sets
