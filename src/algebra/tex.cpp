#include "algebra/syntax.hpp"

namespace qi::algebra {
namespace {

using Is = Node::Is;

std::string bracketed(const Node& node, bool is_needed) {
  return is_needed ? "\\left(" + tex_of(node) + "\\right)" : tex_of(node);
}

std::string sum_tex(const Node& sum) {
  std::string tex;
  for (const Node& term : sum.parts) {
    if (!tex.empty() && term.is != Is::negative) tex += '+';
    tex += tex_of(term);
  }
  return tex;
}

std::string product_tex(const Node& product) {
  std::string tex;
  for (const Node& factor : product.parts) {
    const std::string next = bracketed(factor, factor.is == Is::sum || factor.is == Is::negative);
    const bool is_number = next.find_first_of("0123456789") == 0 || factor.is == Is::quotient;
    if (!tex.empty()) tex += is_number ? "\\times " : " ";
    tex += next;
  }
  return tex;
}

std::string function_tex(const std::string& name, const Node& argument) {
  if (name == "sqrt") return "\\sqrt{" + tex_of(argument) + "}";
  if (name == "cbrt") return "\\sqrt[3]{" + tex_of(argument) + "}";
  if (name == "abs") return "\\left|{" + tex_of(argument) + "}\\right|";
  return "\\" + name + bracketed(argument, true);
}

}  // namespace

std::string tex_of(const Node& node) {
  if (node.parts.empty()) return node.text;
  const Node& first = node.parts.front();
  const Node& last = node.parts.back();
  switch (node.is) {
    case Is::sum:
      return sum_tex(node);
    case Is::negative:
      return "-" + bracketed(first, first.is == Is::sum || first.is == node.is);
    case Is::product:
      return product_tex(node);
    case Is::quotient:
      return "\\frac{" + tex_of(first) + "}{" + tex_of(last) + "}";
    case Is::power:
      return bracketed(first, !first.parts.empty()) + "^{" + tex_of(last) + "}";
    default:
      return function_tex(node.text, first);
  }
}

std::string tex_of(const Expression& expression) {
  return (expression.subject.empty() ? "" : expression.subject + "=") + tex_of(expression.body);
}

}  // namespace qi::algebra
