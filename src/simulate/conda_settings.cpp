#include "base/strings.h"
#include "simulate/conda_install.h"
#include "syntax/yaml.h"

namespace gpulint {
namespace {

/// Highest priority first.
std::vector<std::string> conda_configuration_files(const Session& session) {
  const std::string home = session.value_of("HOME");
  std::vector<std::string> paths{session.value_of("CONDARC"), session.value_of("MAMBARC"), home + "/.condarc",
                                 home + "/.mambarc"};
  for (const std::string& folder :
       {home + "/.conda", home + "/.config/conda", session.image.conda_root, std::string("/etc/conda")}) {
    paths.insert(paths.end(), {folder + "/.condarc", folder + "/condarc"});
  }
  std::erase_if(paths, [](const std::string& path) { return path.empty() || !is_known(path); });
  return paths;
}

void apply_condarc(const Session& session, CondaRequest& request, const Text& contents) {
  // Lines may have been appended to what the base image has.
  const SourceFile file{"", replace_all(contents.str(), std::string{k_unknown, '\n'}, "")};
  const YamlNode settings = parse_yaml(file).value_or(YamlNode{});
  for (const YamlNode* channel : items_of(settings.find("channels"))) {
    const size_t at = contents.str().find(channel->value.str());
    add_channel(
        session, request,
        Text(channel->value.str(),
             at == std::string::npos ? contents.span() : contents.substr(at, channel->value.str().size()).span()));
  }
  for (const char* key : {"override_virtual_packages", "virtual_packages"}) {
    const YamlNode* packages = settings.find(key);
    if (const YamlNode* cuda = packages ? packages->find("cuda") : nullptr; cuda && !request.stated_cuda) {
      request.stated_cuda = Dotted::leading(cuda->value.str()).series();
    }
  }
  const YamlNode* priority = settings.find("channel_priority");
  request.strict |= priority != nullptr && priority->value.str() == "strict";
}

}  // namespace

void add_configured_channels(const Session& session, CondaRequest& request) {
  const ImageState& image = session.image;
  request.strict |= image.strict_channel_priority || session.value_of("CONDA_CHANNEL_PRIORITY") == "strict";
  if (const auto listed = session.variables.find("CONDA_CHANNELS");
      listed != session.variables.end() && !listed->second.value.empty()) {
    for (std::string_view channel : split(listed->second.value, ',')) {
      add_channel(session, request, Text(std::string(trim(channel)), listed->second.span));
    }
  }
  for (const std::string& path : image.stack.base ? conda_configuration_files(session) : std::vector<std::string>()) {
    if (const auto contents = session.read_file(path)) {
      apply_condarc(session, request, *contents);
    }
  }
  for (const std::string& channel : image.conda_channels) {
    add_channel(session, request, Text(channel, {}));
  }
}

}  // namespace gpulint
