#include "sets/documents/equations.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <map>

#include "sets/reading/scan.hpp"

namespace qi::sets {
namespace {

using Convert = std::string (*)(const Element&);

// KaTeX draws Greek letters and most signs as they are typed.
std::string symbols(std::string_view text) {
  std::string tex;
  for (const char letter : text) {
    if (std::string_view("%#&$_{}").contains(letter)) tex += '\\';
    tex += letter == '\\' ? "\\backslash " : letter == '^' ? "\\wedge " : std::string(1, letter);
  }
  for (const char* unseen : {"\u2061", "\u2062", "\u200b"}) tex = replaced(tex, unseen, "");
  return replaced(tex, "−", "-");
}

std::string name_or_symbols(std::string_view text) {
  constexpr std::array<std::string_view, 14> functions{"sin", "cos", "tan", "cot", "sec",
                                                       "csc", "log", "ln",  "exp", "lim",
                                                       "min", "max", "det", "gcd"};
  return std::ranges::contains(functions, text) ? std::format("\\{} ", text) : symbols(text);
}

std::string as_words(std::string_view text) {
  return "\\text{" + replaced(replaced(symbols(text), "\\backslash ", "/"), "\\wedge ", " ") + "}";
}

std::string each_of(const Element& parent, Convert convert, std::string_view between = "",
                    std::string_view only = "") {
  Texts parts;
  for (const Element& child : parent.children) {
    if (only.empty() || child.name == only) parts.push_back(convert(child));
  }
  return joined(parts, between);
}

std::string fenced(std::string_view open, const std::string& inner, std::string_view close) {
  const auto side = [](std::string_view sign) { return sign.empty() ? "." : symbols(sign); };
  return std::format("\\left{}{}\\right{}", side(open), inner, side(close));
}

std::string script(char sign, const std::string& tex) {
  return tex.empty() ? "" : sign + ("{" + tex + "}");
}

std::string root(const std::string& degree, const std::string& inner) {
  return "\\sqrt" + (degree.empty() ? "" : "[" + degree + "]") + "{" + inner + "}";
}

std::string accented(const std::string& sign, const std::string& inner) {
  static const std::map<std::string, std::string> accents{
      {"\u20d7", "vec"},      {"→", "vec"},       {"\u0305", "overline"},
      {"\u0304", "overline"}, {"¯", "overline"},  {"‾", "overline"},
      {"\u0307", "dot"},      {"\u0308", "ddot"}, {"\u0303", "widetilde"},
      {"\u0302", "widehat"},  {"^", "widehat"}};
  const auto found = accents.find(sign);
  return found == accents.end() ? std::format("\\overset{{{}}}{{{}}}", sign, inner)
                                : std::format("\\{}{{{}}}", found->second, inner);
}

std::string matrix(const std::string& rows) {
  return "\\begin{matrix}" + rows + "\\end{matrix}";
}

std::string omml(const Element& part) {
  const std::string& name = part.name;
  const auto of = [&](std::string_view child) { return each_of(part.child(child), omml); };
  const auto setting = [&](std::string_view wanted, std::string_view usual) {
    const Element& given = part.child(name + "Pr").child(wanted);
    return given.name.empty() ? std::string(usual) : given.attribute("val").substr(0, 12);
  };
  if (name.ends_with("Pr") || name == "del") return "";
  if (name == "r") {
    const std::string& text = part.child("t").text;
    return part.all("nor").empty() ? name_or_symbols(text) : as_words(text);
  }
  if (name == "f") {
    const char* command = setting("type", "") == "noBar" ? "\\genfrac{}{}{0pt}{}" : "\\frac";
    return std::format("{}{{{}}}{{{}}}", command, of("num"), of("den"));
  }
  const auto scripts = [&] { return script('_', of("sub")) + script('^', of("sup")); };
  if (name.starts_with("sSu")) return "{" + of("e") + "}" + scripts();
  if (name == "sPre") return "{}" + scripts() + of("e");
  if (name == "nary") return symbols(setting("chr", "∫")) + scripts() + "{" + of("e") + "}";
  if (name == "rad") return root(of("deg"), of("e"));
  if (name == "d") {
    return fenced(setting("begChr", "("), each_of(part, omml, symbols(setting("sepChr", "|")), "e"),
                  setting("endChr", ")"));
  }
  if (name == "acc") return accented(setting("chr", "\u0302"), of("e"));
  if (name == "bar") return accented("¯", of("e"));
  if (name == "limLow") return std::format("\\underset{{{}}}{{{}}}", of("lim"), of("e"));
  if (name == "limUpp") return std::format("\\overset{{{}}}{{{}}}", of("lim"), of("e"));
  if (name == "eqArr") return matrix(replaced(each_of(part, omml, "\\\\ ", "e"), "\\&", ""));
  if (name == "m") return matrix(each_of(part, omml, "\\\\ ", "mr"));
  return each_of(part, omml, name == "mr" ? "&" : "");
}

std::string mathml(const Element& part) {
  const std::string& name = part.name;
  const auto of = [&](std::size_t at) {
    return at < part.children.size() ? mathml(part.children[at]) : "";
  };
  if (name.starts_with("annotation")) return "";
  if (name == "mtext") return as_words(part.text);
  if (part.children.empty()) return name_or_symbols(stripped(part.text));
  if (name == "mfrac") return std::format("\\frac{{{}}}{{{}}}", of(0), of(1));
  if (name == "msup") return "{" + of(0) + "}" + script('^', of(1));
  if (name == "msub" || name == "munder" || name == "msubsup" || name == "munderover")
    return "{" + of(0) + "}" + script('_', of(1)) + script('^', of(2));
  if (name == "mover") return accented(replaced(of(1), "\\wedge ", "^"), of(0));
  if (name == "msqrt") return root("", each_of(part, mathml));
  if (name == "mroot") return root(of(1), of(0));
  if (name == "mfenced") {
    const bool usual = part.attribute("open").empty() && part.attribute("close").empty();
    return fenced(usual ? "(" : part.attribute("open"), each_of(part, mathml, ","),
                  usual ? ")" : part.attribute("close"));
  }
  if (name == "mtable") return matrix(each_of(part, mathml, "\\\\ "));
  return each_of(part, mathml, name == "mtr" ? "&" : "");
}

std::string marked(const std::string& tex) {
  return tex.find_first_not_of("0123456789.,- ") == std::string::npos ? tex : "\\(" + tex + "\\)";
}

}  // namespace

std::string from_omml(const Element& equation) {
  return marked(omml(equation));
}

std::string from_mathml(const Element& equation) {
  return marked(mathml(equation));
}

}  // namespace qi::sets
