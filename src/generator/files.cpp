#include "generator/files.hpp"

#include <format>

#include "app/routes/router.hpp"
#include "formats/api/isle_messages.hpp"
#include "formats/api/messages.hpp"
#include "generator/client.hpp"
#include "generator/limits.hpp"
#include "generator/openapi.hpp"
#include "generator/typescript.hpp"
#include "isles/duel/sight.hpp"
#include "isles/flood/forecast.hpp"
#include "isles/flood/shaping.hpp"
#include "isles/flood/story.hpp"
#include "isles/flood/view.hpp"
#include "isles/trials/calls.hpp"
#include "isles/trials/visit.hpp"
#include "isles/walk/body.hpp"
#include "sets/library/resources.hpp"

namespace qi::generator {
namespace {

using namespace qi::formats;

void add_protocol(TypeScript& types) {
  types.add_union<board::Option>("Option");
  types.add_union<board::Event>("BoardEvent");
  types.add_union<room::Move>("Move");
  types.add_union<room::Order>("Order");
  types.add_union<ClientMessage>("ClientMessage");
  types.add_union<ServerMessage>("ServerMessage");
  types.add_union<ai::Task>("Task");
  types.add<net::Failure>();
  types.add<sets::TableChoice>();
  add_bodies(types, app::api_routes());
  add_bodies(types, app::root_routes());
}

void add_routes(TypeScript& types) {
  add_client(types, "ApiRoutes", app::api_routes());
  add_client(types, "RootRoutes", app::root_routes());
}

void add_limits(TypeScript& types) {
  types.add_text(limits_text());
}

void add_isles_socket(TypeScript& types) {
  types.add_union<Errand>("Errand");
  types.add_union<IsleRequest>("IsleRequest");
  types.add_union<IsleNews>("IsleNews");
  types.add<isles::duel::Truth>();
  types.add<isles::duel::Glance>();
  types.add<isles::duel::Sight>();
}

void add_walk(TypeScript& types) {
  using namespace isles::walk;
  types.add<isles::walk::Body>();
  types.add<Solid>();
  types.add<WalkTuning>();
}

void add_flood(TypeScript& types) {
  using namespace isles::flood;
  types.add<ShapingSetup>();
  types.add<Dab>();
  types.add<DabResult>();
  types.add<ShoreView>();
  types.add<Forecast>();
  types.add<Town>();
  types.add<StorySetup>();
  types.add<StoryView>();
  types.add<LineOfSight>();
}

void add_trials(TypeScript& types) {
  using namespace isles::trials;
  types.add<Landfall>();
  types.add<Kept>();
  types.add<Strides>();
  types.add<SightLine>();
  types.add<TrialView>();
  types.add<Energy>();
  types.add<isles::trials::Run>();
}

}  // namespace

// A type is declared in the first module that needs it.
std::map<std::filesystem::path, std::string> generated_files() {
  std::map<std::filesystem::path, std::string> files;
  TypeScript types;
  for (const auto& [add, path] :
       {std::pair{&add_protocol, "api/protocol"}, std::pair{&add_routes, "api/routes"},
        std::pair{&add_limits, "api/limits"}, std::pair{&add_walk, "isles/walk/types"},
        std::pair{&add_isles_socket, "isles/wire"}, std::pair{&add_flood, "isles/flood/types"},
        std::pair{&add_trials, "isles/trials/types"}}) {
    add(types);
    files[std::format("web/src/{}.ts", path)] = types.finish_module(path);
  }
  files["docs/openapi.json"] = openapi_file(types);
  return files;
}

}  // namespace qi::generator
