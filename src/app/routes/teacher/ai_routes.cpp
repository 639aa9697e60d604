// The routes that the dashboard uses for models and jobs.
#include "ai/protocol/shelf.hpp"
#include "app/routes/teacher/routes.hpp"

namespace qi::app {
namespace {

template <class Value>
void reply_with(const Call& call, const Result<Value>& value) {
  call.reply(response_of(value));
}

void list_models(const Call& call) {
  reply_with(call, ai::open_shelf(call.services.jobs.setting()).transform(&ai::Shelf::list));
}

// Replies with the models once a change has been made.
void list_models_after(const Call& call, const Result<>& changed) {
  changed ? list_models(call) : call.reply(refused(changed.error()));
}

template <class Change>
Result<> change_preferences(const Call& call, Change change) {
  const ai::Setting& setting = call.services.jobs.setting();
  return ai::load_preferences(setting).and_then([&](ai::Preferences preferences) {
    change(preferences);
    return ai::save_preferences(setting, preferences);
  });
}

void use_model(const Call& call) {
  const std::string& name = call.parts.front();
  const auto list = ai::open_shelf(call.services.jobs.setting()).transform(&ai::Shelf::list);
  if (!list) return call.reply(refused(list.error()));
  const auto model = std::ranges::find(list->models, name, &ai::ModelInfo::name);
  if (model == list->models.end() || model->state != ai::ModelState::installed) {
    return call.reply(net::failure(404, say("That model is not installed.")));
  }
  list_models_after(call, change_preferences(call, [&](ai::Preferences& preferences) {
                      std::erase(preferences.chosen, name);
                      preferences.chosen.insert(preferences.chosen.begin(), name);
                      if (model->purpose == ai::Purpose::language) preferences.endpoint.reset();
                    }));
}

void remove_model(const Call& call) {
  call.services.jobs.let_go_of(call.parts.front());
  list_models_after(
      call, ai::open_shelf(call.services.jobs.setting()).and_then([&](const ai::Shelf& shelf) {
        return shelf.remove(call.parts.front());
      }));
}

void change_endpoint(const Call& call, const std::optional<ai::Endpoint>& endpoint) {
  list_models_after(call, change_preferences(call, [&](ai::Preferences& preferences) {
                      preferences.endpoint = endpoint;
                    }));
}

void set_endpoint(const Call& call) {
  const auto endpoint = formats::from_text<ai::Endpoint>(call.request.body).and_then(ai::tidy);
  endpoint ? change_endpoint(call, *endpoint) : call.reply(refused(endpoint.error()));
}

void drop_endpoint(const Call& call) {
  change_endpoint(call, std::nullopt);
}

void add_job(const Call& call) {
  Result<ai::Task> task = formats::from_text<ai::Task>(call.request.body);
  if (!task) return call.reply(refused(task.error()));
  if (std::holds_alternative<ai::PullModel>(*task) && call.teacher.id != formats::first_teacher) {
    return call.reply(not_first_teacher());
  }
  reply_with(call, call.services.jobs.add(call.teacher.id, std::move(*task)));
}

void add_photo(const Call& call) {
  reply_with(call, formats::read_picture(call.request.body).and_then([&](formats::Picture photo) {
    return call.services.jobs.add(call.teacher.id, ai::FindObjects{}, std::move(photo.bytes));
  }));
}

void list_jobs(const Call& call) {
  call.reply(json_response(call.services.jobs.list(call.teacher.id)));
}

void get_job(const Call& call) {
  reply_with(call, call.services.jobs.find(call.teacher.id, call.parts.front()));
}

void cancel_job(const Call& call) {
  call.services.jobs.cancel(call.teacher.id, call.parts.front());
  get_job(call);
}

void forget_job(const Call& call) {
  const Result<ai::Job> job = call.services.jobs.find(call.teacher.id, call.parts.front());
  if (!job) return call.reply(refused(job.error()));
  call.services.jobs.forget(call.teacher.id, call.parts.front());
  call.reply(json_response(Nothing{}));
}

void get_picture(const Call& call) {
  Result<std::string> png = call.services.jobs.picture(call.teacher.id, call.parts.front());
  call.reply(png ? net::Response{200, "image/png", std::move(*png)} : refused(png.error()));
}

}  // namespace

std::vector<Route> ai_routes() {
  return {
      {"GET", "ai/models", list_models},
      for_first_teacher({"POST", "ai/models/*/use", use_model}),
      for_first_teacher({"DELETE", "ai/models/*", remove_model}),
      for_first_teacher({"POST", "ai/endpoint", set_endpoint}),
      for_first_teacher({"DELETE", "ai/endpoint", drop_endpoint}),
      {"POST", "ai/jobs", add_job},
      {"POST", "ai/jobs/photo", add_photo},
      {"GET", "ai/jobs", list_jobs},
      {"GET", "ai/jobs/*", get_job},
      {"POST", "ai/jobs/*/cancel", cancel_job},
      {"DELETE", "ai/jobs/*", forget_job},
      {"GET", "ai/jobs/*/picture", get_picture},
  };
}

}  // namespace qi::app
