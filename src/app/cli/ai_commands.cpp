#include "app/cli/ai_commands.hpp"

#include <algorithm>
#include <fstream>
#include <print>

#include "ai/protocol/shelf.hpp"
#include "app/cli/import_command.hpp"
#include "app/common/installation.hpp"
#include "app/live/jobs.hpp"
#include "app/live/outcome.hpp"
#include "formats/json/json.hpp"
#include "formats/text/text_file.hpp"
#include "os/os.hpp"

namespace qi::app {
namespace {

using formats::name_of;

ai::Setting setting_of(const AiOptions& options) {
  return ai_setting(options.data, options.models);
}

void print_draft(const ai::DraftQuestion& question) {
  print_question({.kind = question.kind,
                  .text = question.text,
                  .choices = question.choices,
                  .correct = question.correct,
                  .explanation = question.explanation,
                  .tolerance = question.tolerance,
                  .prompts = question.prompts,
                  .form = question.form,
                  .unit = question.unit});
  for (const ai::Doubt doubt : question.doubts) std::println("  Doubt: {}", name_of(doubt));
  if (question.suggested) std::println("  The checker would answer {:n}", *question.suggested);
  std::println("");
}

// Prints a line when the step changes or another twentieth of it is done.
void print_headway(const std::optional<ai::Headway>& before, const ai::Headway& now) {
  const auto twentieth = [](const ai::Headway& headway) {
    return static_cast<int>(20 * headway.done / std::max(headway.total, 1.0));
  };
  if (before && before->step == now.step && twentieth(*before) == twentieth(now)) return;
  std::println(stderr, "{}: {:.0f} of {:.0f}, about {:.0f} s left", name_of(now.step), now.done,
               now.total, now.seconds_left);
}

// Runs a task and prints what it makes. One that fails still prints the questions that it wrote.
Result<> run(const AiOptions& options, ai::Task task, std::string photo = {},
             std::string* picture = nullptr) {
  ai::Job job{.kind = static_cast<ai::TaskKind>(task.index())};
  const auto tell = [&](ai::News news) {
    if (const auto* headway = std::get_if<ai::Headway>(&news)) print_headway(job.headway, *headway);
    if (auto* painting = std::get_if<ai::Painting>(&news)) *picture = std::move(painting->png);
    record(job, news);
    if (options.json) return;
    if (const auto* question = std::get_if<ai::DraftQuestion>(&news)) print_draft(*question);
    if (const auto* item = std::get_if<ai::Item>(&news)) {
      std::println("{:3.0f}% {}", 100 * item->score, item->label);
    }
    std::fflush(stdout);
  };
  const Result<> done =
      ai::Worker(ai_program())
          .run({std::move(task), setting_of(options), options.model, std::move(photo)}, tell);
  if (job.message) std::println(stderr, "{}", job.message->english());
  if (options.json && (done || !job.questions.empty())) {
    std::println("{}", formats::to_text(outcome_of(job)));
  }
  return done;
}

}  // namespace

Result<> generate(const AiOptions& options) {
  ai::WriteQuestions task{options.subject, options.age, options.count, options.item,
                          options.language};
  if (!options.file.empty()) {
    Result<std::string> text = os::read_file(options.file).and_then(formats::read_text_file);
    if (!text) return pass_on(text);
    task.material = std::move(*text);
  }
  return ai::check(task).and_then([&] { return run(options, task); });
}

Result<> verify(const AiOptions& options) {
  return questions_in(options.file).and_then([&](std::vector<quiz::Question> questions) {
    return run(options, ai::CheckQuestions{std::move(questions)});
  });
}

Result<> recognize(const AiOptions& options) {
  return os::read_file(options.file)
      .and_then(formats::read_picture)
      .and_then([&](formats::Picture photo) {
        return run(options, ai::FindObjects{}, std::move(photo.bytes));
      });
}

Result<> paint(const AiOptions& options) {
  const ai::PaintBackground task{
      options.subject, options.age,
      options.place == "quiz" ? formats::Place::quiz : formats::Place::board};
  const auto cannot_write = refuse(Cause::cannot_save, "Cannot write {}.", options.file.string());
  // Painting takes minutes, so a mistyped folder is caught first.
  if (!is_directory(absolute(options.file).parent_path())) return cannot_write;
  std::string png;
  const Result<> done = ai::check(task).and_then([&] { return run(options, task, {}, &png); });
  if (done && !(std::ofstream(options.file, std::ios::binary) << png << std::flush))
    return cannot_write;
  return done;
}

Result<> list_models(const AiOptions& options) {
  return ai::open_shelf(setting_of(options)).transform([&](const ai::Shelf& shelf) {
    const ai::ModelList list = shelf.list();
    if (options.json) return std::println("{}", formats::to_text(list));
    for (const ai::ModelInfo& model : list.models) {
      const char* offer =
          model.recommended && model.state != ai::ModelState::installed ? ", recommended" : "";
      std::println("{:<26} {:<12} {:>5} MB  {:<11} {}{}", model.name, name_of(model.purpose),
                   model.bytes / 1'000'000, model.origin ? model.origin->licence : "",
                   name_of(model.state), model.in_use ? ", in use" : offer);
    }
    if (list.endpoint)
      std::println("Questions go to {} at {}", list.endpoint->model, list.endpoint->url);
    std::println("The models folder is {}", list.folder);
  });
}

Result<> pull_model(const AiOptions& options) {
  return ai::open_shelf(setting_of(options))
      .and_then([&](const ai::Shelf& shelf) { return shelf.listing(options.model); })
      .and_then([&](const ai::Listing& listing) {
        std::println(stderr, "{} by {}: about {} MB, under {}. See {}", listing.title,
                     listing.origin.publisher, listing.bytes / 1'000'000, listing.origin.licence,
                     listing.origin.page);
        if (listing.origin.warning) std::println(stderr, "{}", *listing.origin.warning);
        return run(options, ai::PullModel{listing.name});
      });
}

Result<> remove_model(const AiOptions& options) {
  return ai::open_shelf(setting_of(options))
      .and_then([&](const ai::Shelf& shelf) { return shelf.remove(options.model); })
      .and_then([&] { return options.json ? list_models(options) : Result<>{}; });
}

}  // namespace qi::app
