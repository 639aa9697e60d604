#include "generator/files.hpp"

#include <format>

#include "ai/protocol/job.hpp"
#include "ai/protocol/models.hpp"
#include "formats/api/isle_messages.hpp"
#include "formats/api/isle_resources.hpp"
#include "formats/api/messages.hpp"
#include "formats/api/resources.hpp"
#include "formats/api/school.hpp"
#include "formats/class_list/class_list.hpp"
#include "generator/typescript.hpp"
#include "isles/duel/sight.hpp"
#include "isles/flood/forecast.hpp"
#include "isles/flood/shaping.hpp"
#include "isles/flood/story.hpp"
#include "isles/flood/view.hpp"
#include "isles/trials/calls.hpp"
#include "isles/trials/visit.hpp"
#include "isles/walk/body.hpp"
#include "net/http.hpp"
#include "room/rules/common/breaks.hpp"
#include "room/views/console.hpp"
#include "room/views/report.hpp"
#include "sets/library/resources.hpp"

namespace qi::generator {
namespace {

using namespace qi::formats;

void add_rooms_and_routes(TypeScript& types) {
  types.add_union<board::Option>("Option");
  types.add_union<board::Event>("BoardEvent");
  types.add_union<room::Move>("Move");
  types.add_union<room::Order>("Order");
  types.add_union<ClientMessage>("ClientMessage");
  types.add_union<ServerMessage>("ServerMessage");
  types.add<Config>();
  types.add<LessonQuestions>();
  types.add<Marking>();
  types.add<sets::SetList>();
  types.add<sets::NewSet>();
  types.add<sets::SetDetails>();
  types.add<sets::SetEdits>();
  types.add<sets::ImportPreview>();
  types.add<sets::TableChoice>();
  types.add<sets::PracticeDetails>();
  types.add<sets::PracticeOffer>();
  types.add<sets::PracticeRoom>();
  types.add<BoardFaults>();
  types.add<BoardTrial>();
  types.add<BoardList>();
  types.add<RoomList>();
  types.add<RoomDetails>();
  types.add<room::Report>();
  types.add<room::Console>();
  types.add<HandoverCode>();
  types.add<ConnectionCheck>();
  types.add<PhoneList>();
  types.add<Pairing>();
  types.add<TeacherList>();
  types.add<Invitation>();
  types.add<BackupList>();
  types.add<ClassList>();
  types.add<ClassDetails>();
  types.add<PupilChange>();
  types.add<ListReading>();
  types.add_union<ai::Task>("Task");
  types.add<net::Failure>();
  types.add<ai::JobList>();
  types.add<ai::ModelList>();
}

void add_isles_socket(TypeScript& types) {
  types.add_union<Errand>("Errand");
  types.add_union<IsleRequest>("IsleRequest");
  types.add_union<IsleNews>("IsleNews");
  types.add<isles::duel::Truth>();
  types.add<isles::duel::Glance>();
  types.add<isles::duel::Sight>();
  types.add<isles::flood::Reading>();
  types.add<HarbourDetails>();
  types.add<ScriptList>();
  types.add<TownList>();
  types.add<room::BreakPlan>();
}

void add_walk(TypeScript& types) {
  using namespace isles::walk;
  types.add<Body>();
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
       {std::pair{&add_rooms_and_routes, "api/protocol"}, std::pair{&add_walk, "isles/walk/types"},
        std::pair{&add_isles_socket, "isles/wire"}, std::pair{&add_flood, "isles/flood/types"},
        std::pair{&add_trials, "isles/trials/types"}}) {
    add(types);
    files[std::format("web/src/{}.ts", path)] = types.finish_module(path);
  }
  return files;
}

}  // namespace qi::generator
