#include "generator/client.hpp"

#include <algorithm>
#include <format>
#include <utility>

namespace qi::generator {
namespace {

using app::Body;

std::string type_of(TypeScript& types, const Body& body) {
  switch (body.kind) {
    case Body::Kind::none:
      return "undefined";
    case Body::Kind::json:
    case Body::Kind::optional_json:
    case Body::Kind::lenient_json:
      return types.add(*body.shape);
    case Body::Kind::changes:
      return std::format("{{ [Key in keyof {0}]?: {0}[Key] | null }}", types.add(*body.shape));
    case Body::Kind::bytes:
      return "Blob";
    case Body::Kind::form:
      return "FormData";
  }
  std::unreachable();
}

std::string query_of(const Shape& query) {
  const std::vector<Field> fields = fields_of(query);
  std::string text = std::ranges::any_of(fields, &Field::required) ? "query: {" : "query?: {";
  for (const Field& field : fields)
    text += std::format(" {}{}: string;", field.name, field.required ? "" : "?");
  return text + " }";
}

std::string given_to(TypeScript& types, const app::Route& route) {
  std::string text;
  for (const std::string& part : parts_of(route.pattern()))
    text += std::format(" {}: string | number;", part);
  if (route.query != nullptr) text += std::format(" {};", query_of(*route.query));
  if (route.body.kind != Body::Kind::none) {
    text += std::format(" body{}: {};", route.body.kind == Body::Kind::optional_json ? "?" : "",
                        type_of(types, route.body));
  }
  return text.empty() ? "Record<string, never>" : "{" + text + " }";
}

}  // namespace

void add_bodies(TypeScript& types, std::span<const app::Route> routes) {
  for (const app::Route& route : routes) {
    type_of(types, route.body);
    type_of(types, route.reply);
  }
}

void add_client(TypeScript& types, const std::string& name, std::span<const app::Route> routes) {
  std::string text = std::format("\nexport interface {} {{\n", name);
  for (const app::Route& route : routes) {
    text += std::format("  \"{}\": {{\n    given: {};\n    reply: {};\n  }};\n", route.name,
                        given_to(types, route), type_of(types, route.reply));
  }
  types.add_text(text + "}\n");
}

}  // namespace qi::generator
