#include "generator/openapi.hpp"

#include <boost/algorithm/string/case_conv.hpp>
#include <cctype>
#include <format>
#include <map>
#include <nlohmann/json.hpp>
#include <utility>

#include "app/live/outcome.hpp"
#include "app/routes/router.hpp"

namespace qi::generator {
namespace {

using app::Body;
using app::Route;
using Json = nlohmann::ordered_json;

std::string method_of(const Route& route) {
  return boost::to_lower_copy(std::string(route.method()));
}

// "GET /rooms/{code}/answers.csv" is getRoomsCodeAnswersCsv.
std::string id_of(const Route& route) {
  std::string words = method_of(route);
  for (const char letter : route.pattern()) {
    if (letter != '{' && letter != '}') words += std::isalpha(letter) == 0 ? '_' : letter;
  }
  return formats::spell_field(words);
}

class OpenApi {
 public:
  explicit OpenApi(const TypeScript& types) : types_(types) {}

  Json operation(const Route& route) {
    Json operation{{"operationId", id_of(route)}};
    if (route.audience == Route::Audience::first_teacher)
      operation["description"] = "Only the first teacher may ask.";
    if (route.audience == Route::Audience::anyone_in_private)
      operation["description"] = "It is answered only over HTTPS, or on localhost.";
    if (!route.is_for_teachers()) operation["security"] = Json::array();
    for (const std::string& part : parts_of(route.pattern()))
      operation["parameters"].push_back(parameter(part, "path", true));
    if (route.query != nullptr) {
      for (const Field& field : fields_of(*route.query))
        operation["parameters"].push_back(parameter(field.name, "query", field.required));
    }
    if (route.body.kind != Body::Kind::none) operation["requestBody"] = request_body(route);
    operation["responses"] = responses(route);
    return operation;
  }

  Json failure(const char* description) {
    return {{"description", description}, {"content", content(app::Sending<net::Failure>::body)}};
  }

  [[nodiscard]] Json schemas() const { return schemas_; }

 private:
  static Json parameter(const std::string& name, const char* place, bool required) {
    return {
        {"name", name}, {"in", place}, {"required", required}, {"schema", {{"type", "string"}}}};
  }

  Json request_body(const Route& route) {
    std::string description = std::format("It may be {} bytes at most.", route.largest_body);
    if (route.body.kind == Body::Kind::lenient_json)
      description += " A question may also be in any form that a question file allows.";
    return {{"description", description},
            {"required", route.body.kind != Body::Kind::optional_json},
            {"content", content(route.body)}};
  }

  Json responses(const Route& route) {
    Json all{{"200", {{"description", "It is done."}, {"content", content(route.reply)}}},
             {"4XX", {{"$ref", "#/components/responses/Refused"}}},
             {"507", {{"$ref", "#/components/responses/DiskFull"}}}};
    if (!route.reply.streams) return all;
    all["200"]["content"]["text/event-stream"] = Json::object();
    const Json either{{"anyOf", Json::array({schema(formats::shape<net::Failure>),
                                             schema(formats::shape<app::JobOutcome>)})}};
    all["4XX"] = {{"description", "It was refused, or its job failed."},
                  {"content", {{"application/json", {{"schema", either}}}}}};
    return all;
  }

  Json content(const Body& body) {
    Json media = Json::object();
    if (body.kind == Body::Kind::form) {
      media["schema"] = {{"type", "object"},
                         {"properties", {{"file", {{"contentMediaType", "image/*"}}}}},
                         {"required", Json::array({"file"})}};
    } else if (body.kind == Body::Kind::changes) {
      media["schema"] = changes_to(*body.shape);
    } else if (body.shape != nullptr) {
      media["schema"] = schema(*body.shape);
    }
    return {{body.media_type, media}};
  }

  // A field that is left out keeps its value, and null clears an optional one.
  Json changes_to(const Shape& record) {
    Json changes{{"type", "object"}};
    for (const Field& field : fields_of(record)) {
      const Json value = schema(*field.shape);
      changes["properties"][field.name] =
          field.required ? value : Json{{"anyOf", Json::array({value, {{"type", "null"}}})}};
    }
    return changes;
  }

  Json schema(const Shape& shape, bool tagged = false) {
    using enum Shape::Kind;
    switch (shape.kind) {
      case boolean:
        return {{"type", "boolean"}};
      case integer:
      case id:
        return {{"type", "integer"}};
      case number:
        return {{"type", "number"}};
      case text:
        return {{"type", "string"}};
      case list:
        return {{"type", "array"}, {"items", schema(*shape.parts.front())}};
      default:
        return reference(shape, tagged);
    }
  }

  Json reference(const Shape& shape, bool tagged) {
    const std::string& name = types_.declared_name(shape);
    // It is entered before it is defined, since a phrase holds phrases.
    if (schemas_.try_emplace(name).second) schemas_[name] = definition(shape, tagged);
    return {{"$ref", "#/components/schemas/" + name}};
  }

  Json definition(const Shape& shape, bool tagged) {
    if (shape.kind == Shape::Kind::choice) return {{"type", "string"}, {"enum", shape.names()}};
    Json made;
    if (shape.kind == Shape::Kind::variant) {
      for (const Shape* held : shape.parts) made["oneOf"].push_back(schema(*held, true));
      return made;
    }
    made = {{"type", "object"}, {"properties", Json::object()}};
    const auto add = [&made](const std::string& name, Json value, bool required = true) {
      made["properties"][name] = std::move(value);
      if (required) made["required"].push_back(name);
    };
    if (shape.kind == Shape::Kind::phrase) {
      const Json text = schema(formats::shape<std::string>);
      add("key", text);
      add("parts", {{"type", "array"}, {"items", {{"oneOf", Json::array({text, schema(shape)})}}}});
      return made;
    }
    if (tagged) add("type", {{"const", formats::spell_tag(name_of(shape))}});
    for (const Field& field : fields_of(shape))
      add(field.name, schema(*field.shape), field.required);
    return made;
  }

  const TypeScript& types_;
  std::map<std::string, Json> schemas_;
};

}  // namespace

std::string openapi_file(const TypeScript& types) {
  OpenApi api(types);
  Json file{{"openapi", "3.1.0"},
            {"info",
             {{"title", "Quiz Isles"},
              {"version", QUIZISLES_VERSION},
              {"description", "Written by ./run generate. protocol.md says what each route does."},
              {"license", {{"name", "MIT"}, {"identifier", "MIT"}}}}},
            {"servers", Json::array({{{"url", "http://localhost:7777"}}})},
            {"security", Json::array({{{"secret", Json::array()}}})}};
  for (const auto& [root, routes] : {std::pair{app::api_root, &app::api_routes()},
                                     std::pair{std::string_view(), &app::root_routes()}}) {
    for (const Route& route : *routes) {
      file["paths"][std::format("{}{}", root, route.pattern())][method_of(route)] =
          api.operation(route);
    }
  }
  Json& components = file["components"];
  components["securitySchemes"]["secret"] = {
      {"type", "http"},
      {"scheme", "bearer"},
      {"description",
       "The first teacher's secret, from teacher-token in the data folder. Any teacher may instead "
       "send the cookie that POST /session sets."}};
  components["responses"] = {{"Refused", api.failure("It was refused, and nothing has changed.")},
                             {"DiskFull", api.failure("The change could not be stored.")}};
  components["schemas"] = api.schemas();
  return file.dump(2) + "\n";
}

}  // namespace qi::generator
