#include "algebra/syntax.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace qi::algebra {
namespace {

using Is = Node::Is;

constexpr int deepest = 40;

template <class... Parts>
Node made(Is is, Parts... parts) {
  Node node{.is = is};
  (node.parts.push_back(std::move(parts)), ...);
  return node;
}

// Sums within a sum, and products within a product, are made one.
Node joined(Is is, Node left, Node right) {
  if (left.is != is) left = made(is, std::move(left));
  if (right.is != is) right = made(is, std::move(right));
  for (Node& part : right.parts) left.parts.push_back(std::move(part));
  return left;
}

// After a snag it sees only the end, so every loop stops.
class Parser {
 public:
  explicit Parser(std::vector<Token> tokens) : tokens_(std::move(tokens)) {}

  Read<Expression> whole() {
    Expression expression;
    if (ahead().is == Token::Is::letter && is_sign("=", 1)) {
      expression.subject = ahead().text;
      at_ += 2;
    }
    expression.body = sum();
    if (is_sign("=")) fail(Snag::equation);
    if (ahead().is != Token::Is::end) fail(is_sign(")") ? Snag::unopened : Snag::missing_part);
    if (snag_) return std::unexpected(*snag_);
    return expression;
  }

 private:
  [[nodiscard]] const Token& ahead(std::size_t by = 0) const {
    return tokens_[std::min(at_ + by, tokens_.size() - 1)];
  }

  [[nodiscard]] bool is_sign(std::string_view sign, std::size_t by = 0) const {
    return ahead(by).is == Token::Is::sign && ahead(by).text == sign;
  }

  [[nodiscard]] bool is_whole_number(std::size_t by) const {
    return ahead(by).is == Token::Is::number && !ahead(by).text.contains('.');
  }

  bool take(std::string_view sign) {
    if (!is_sign(sign)) return false;
    ++at_;
    return true;
  }

  Node take_leaf(Is is) { return {.is = is, .text = tokens_[at_++].text}; }

  Node fail(Snag snag) {
    if (!snag_) snag_ = snag;
    at_ = tokens_.size();
    return {};
  }

  // Everything that nests passes through here.
  Node nested(Node (Parser::*read)()) {
    if (++depth_ > deepest) return fail(Snag::too_long);
    Node node = (this->*read)();
    --depth_;
    return node;
  }

  Node sum() {
    take("+");
    Node node = term();
    while (is_sign("-") || take("+")) node = joined(Is::sum, std::move(node), term());
    return node;
  }

  Node term() { return take("-") ? made(Is::negative, nested(&Parser::term)) : product(); }

  [[nodiscard]] bool is_factor_next() const {
    return ahead().is == Token::Is::letter || ahead().is == Token::Is::function || is_sign("(") ||
           is_sign("f") || (is_sign("|") && !between_bars_);
  }

  Node product() {
    for (Node node = power();;) {
      if (take("/")) {
        node = made(Is::quotient, std::move(node), signed_power());
      } else if (take("*")) {
        node = joined(Is::product, std::move(node), signed_power());
      } else if (is_factor_next() ||
                 (ahead().is == Token::Is::number && tokens_[at_ - 1].text == ")")) {
        node = joined(Is::product, std::move(node), power());
      } else {
        // "x2" may mean a square or a double.
        return ahead().is == Token::Is::number ? fail(Snag::lone_number) : std::move(node);
      }
    }
  }

  Node signed_power() {
    return take("-") ? made(Is::negative, nested(&Parser::signed_power)) : power();
  }

  Node power() {
    Node base = nested(&Parser::operand);
    if (!take("^")) return base;
    return made(Is::power, std::move(base), nested(&Parser::signed_power));
  }

  Node operand() {
    if (ahead().is == Token::Is::number) return number();
    if (ahead().is == Token::Is::letter) return take_leaf(Is::letter);
    if (ahead().is == Token::Is::function) return function();
    if (take("(")) return enclosed(")");
    if (take("|")) return {.is = Is::function, .text = "abs", .parts = {enclosed("|")}};
    if (!take("f")) return fail(Snag::missing_part);
    Node above = nested(&Parser::operand);
    return made(Is::quotient, std::move(above), nested(&Parser::operand));
  }

  // "1 1/2" is one number.
  Node number() {
    const bool is_mixed =
        is_whole_number(0) && is_whole_number(1) && is_sign("/", 2) && is_whole_number(3);
    Node first = take_leaf(Is::number);
    if (!is_mixed || (at_ > 1 && tokens_[at_ - 2].text == "^")) return first;
    Node above = take_leaf(Is::number);
    take("/");
    return made(Is::sum, std::move(first),
                made(Is::quotient, std::move(above), take_leaf(Is::number)));
  }

  Node enclosed(std::string_view closer) {
    const bool outer = std::exchange(between_bars_, closer == "|");
    Node inside = sum();
    between_bars_ = outer;
    return take(closer) ? std::move(inside) : fail(Snag::unclosed);
  }

  // "sin^2 x" squares the sine. "sin^-1 x" means another function, which is not known here.
  Node function() {
    Node node = take_leaf(Is::function);
    std::optional<Node> exponent;
    if (take("^")) exponent = nested(&Parser::operand);
    if (exponent && exponent->is != Is::number) return fail(Snag::unknown_sign);
    node.parts.push_back(argument(node.text));
    return exponent ? made(Is::power, std::move(node), std::move(*exponent)) : std::move(node);
  }

  // Without brackets, "√2x" is the root of 2 alone, and "sin 2x" is the sine of 2x.
  Node argument(std::string_view name) {
    if (take("(")) return enclosed(")");
    Node node = power();
    while (!name.ends_with("rt") && ahead().is == Token::Is::letter) {
      node = joined(Is::product, std::move(node), power());
    }
    return node;
  }

  std::vector<Token> tokens_;
  std::size_t at_ = 0;
  int depth_ = 0;
  bool between_bars_ = false;
  std::optional<Snag> snag_;
};

}  // namespace

Read<Expression> parse(std::string_view text) {
  Read<std::vector<Token>> tokens = tokens_of(text);
  if (!tokens) return std::unexpected(tokens.error());
  return Parser(std::move(*tokens)).whole();
}

}  // namespace qi::algebra
