#include "simulate/system.h"

#include "base/paths.h"
#include "base/scan.h"
#include "catalog/machines.h"
#include "catalog/packages.h"
#include "simulate/command_line.h"
#include "simulate/commands.h"
#include "simulate/python.h"

namespace gpulint {
namespace {

void add_soname(SystemCuda& cuda, std::string_view soname) {
  if (!soname.empty() && !has(cuda.sonames, soname)) {
    cuda.sonames.emplace_back(soname);
  }
}

void hide(Session& session, const Call& call) {
  SystemCuda& cuda = session.image.stack.cuda;
  if (!cuda.hidden && !session.image.trusts_step) {
    cuda.hidden = Remark{"this may install CUDA libraries that the files do not show", call.span};
  }
}

bool looks_like_cuda(std::string_view text) {
  return contains_any(to_lower(text), {"cuda", "cudnn", "cublas", "nvinfer", "tensorrt", "libcu", "nvidia"});
}

bool mentions_cuda(const Call& call) {
  return std::any_of(call.words.begin(), call.words.end(),
                     [](const Text& word) { return looks_like_cuda(word.str()); });
}

/// `-12-4`, `-12.4`, `-12` or a pin's `cuda12.4`.
Dotted cuda_version_in(std::string_view name, std::string_view pin) {
  if (const size_t at = pin.find("cuda"); at != pin.npos) {
    return Dotted::leading(pin.substr(at + 4)).series();
  }
  std::string_view tail = name.substr(name.find_last_not_of("0123456789-.") + 1);
  tail.remove_prefix(std::min(tail.find('-'), tail.size()));
  constexpr int highest_major = 99;
  const Dotted version = Dotted::leading(replace_all(tail.substr(tail.empty() ? 0 : 1), "-", "."));
  return version.major > highest_major ? Dotted{} : version.series();
}

/// Debian's own libraries end in their soname's version, as `libnvrtc11.2` does.
std::string soname_in_name(std::string_view name, std::string_view library) {
  const std::string_view version = name.substr(name.find_last_not_of("0123456789.") + 1);
  return name.starts_with("lib") && !contains(name, "-") && !version.empty() ? concat(library, ".so.", version) : "";
}

/// Any sign that the build adds a repository, or packages from elsewhere, counts.
bool has_only_system_repositories(const Session& session) {
  const Stack& stack = session.image.stack;
  const std::vector<SourcePointer>& sources = session.simulation.trace.sources;
  return stack.system != nullptr && stack.system->lacks_nvidia_packages && !stack.gpu_request && !stack.cuda.hidden &&
         !session.image.unfollowed && std::none_of(sources.begin(), sources.end(), [](const SourcePointer& source) {
           return contains_any(source->text, {"download.nvidia", "cuda-keyring", "sources.list.d", "cuda/repos",
                                              "dpkg -i", "extrepo", "deb http", "deb [", "_repo", "-repo-", "REPO"}) ||
                  glob_match("*COPY*/etc/apt*", source->text) || glob_match("*ADD*/etc/apt*", source->text);
         });
}

void install_cuda_package(Session& session, const SystemPackage& package, std::string_view name, std::string_view pin,
                          const Call& call) {
  const Catalog& catalog = session.simulation.catalog;
  Stack& stack = session.image.stack;
  SystemCuda& cuda = stack.cuda;
  Dotted version = cuda_version_in(name, pin);
  if (!version && name.starts_with("nvidia-cuda") && stack.system != nullptr) {
    version = stack.system->packaged_cuda;
  }
  if (package.driver && !session.undecided) {
    cuda.driver = Remark{std::string(name), call.span};
  }
  if (package.compat && find_toolkit(catalog, version) != nullptr) {
    cuda.compat = Dotted::leading(find_toolkit(catalog, version)->paired_driver);
  }
  add_toolkit(catalog, cuda, version, package.toolkit);
  cuda.compiler = package.compiler && version ? version : cuda.compiler;
  bool is_open = !find_toolkit(catalog, version) && (package.toolkit != ToolkitLevel::none || package.compiler);
  for (std::string_view library : package.provides) {
    std::string soname = contains(library, ".so") ? std::string(library) : soname_in_name(name, library);
    soname = soname.empty() ? soname_in_toolkit(catalog, version, library) : soname;
    is_open = is_open || soname.empty();
    add_soname(cuda, soname);
    if (library.starts_with("libcudnn.so.")) {
      cuda.cudnn = pin.empty() ? Dotted::leading(library.substr(library.rfind('.') + 1)) : Dotted::leading(pin);
    }
  }
  if (is_open || session.undecided) {
    hide(session, call);
  }
  if (!package.driver) {
    stack.gpu_request = stack.gpu_request.value_or(Remark{concat(name, " asks for CUDA"), call.span});
    cuda.span = cuda.span ? cuda.span : call.span;
  }
}

/// Without apt's `:amd64`, dnf's `.x86_64` or a module's `:stream`.
std::string_view bare_package_name(std::string_view name) {
  name = split_once(name, ':').first;
  for (std::string_view architecture : {".x86_64", ".aarch64", ".noarch"}) {
    take_suffix(name, architecture);
  }
  return name;
}

/// `word` is a name with any pin.
void install_system_package(Session& session, const Text& word, const Call& call) {
  ImageState& image = session.image;
  const std::string_view name = bare_package_name(split_once(word.str(), '=').first);
  const std::string_view pin = split_once(word.str(), '=').second;
  if (name.starts_with("rh-python")) {
    image.has_system_python = true;
    image.system_python = {};
    return;
  }
  if (name.starts_with("python") || name.starts_with("libpython")) {
    image.has_system_python = true;
    if (contains(name, "cuda")) {
      const Remark reason{concat("the catalog lacks the system's ", name), word.span()};
      image.stack.gpu_request = image.stack.gpu_request.value_or(reason);
      session.cannot_follow(reason, system_python(image, {}));
    } else if (name == "python-is-python3") {
      image.links["/usr/bin/python"] = "/usr/bin/python3";
    } else if (is_one_of(name, {"python", "python-pip", "python-dev"}) && image.system_python &&
               image.system_python < Dotted{3, 9}) {
      image.links.try_emplace("/usr/bin/python", "/usr/bin/python2");
      if (name == "python-pip") {
        image.links["/usr/bin/pip"] = "/usr/bin/python2";
      }
    } else if (name == "python3-pip") {
      image.links.erase("/usr/bin/pip");
    } else if (!is_known(name) || (file_name_of(call.program()) != "apt-get" && file_name_of(call.program()) != "apt" &&
                                   name.size() > 7 && name[7] != '-')) {
      // Red Hat's python39 and python3.11 may take over `python3`.
      image.system_python = file_name_of(call.program()).starts_with("apt") ? image.system_python : Dotted{};
    }
    return;
  }
  if (matches_any({"gcc-[0-9]*", "g++-[0-9]*", "gcc-toolset*", "devtoolset*", "clang*"}, name)) {
    image.gcc = 0;
  }
  if (const SystemPackage* found = find_system_package(session.simulation.catalog, name); found && is_known(name)) {
    if (found->only_from_nvidia && has_only_system_repositories(session)) {
      session.fail({.kind = FailedStep::Kind::missing_repository,
                    .message = concat(name, " is in NVIDIA's own apt repository, which this image does not have"),
                    .origin = session.origin_of(word.span(), call.span),
                    .fix = "start from an nvidia/cuda image, or install NVIDIA's cuda-keyring package first"});
    }
    install_cuda_package(session, *found, name, is_known(pin) ? pin : "", call);
  } else if (looks_like_cuda(name) && !contains_any(name, {"keyring", "libcurl", "libcups", "nvidia-container"})) {
    hide(session, call);
  }
}

/// `libcudnn8_8.1.1.33-1+cuda11.2_amd64.deb`. Its dependencies are not followed.
bool install_package_file(Session& session, const Text& path, const Call& call) {
  const std::vector<std::string_view> parts = split(file_name_of(path.str()), '_');
  if (parts.size() != 3 || !parts[2].ends_with(".deb") || !parts[0].starts_with("libcudnn") || !is_known(path.str())) {
    return false;
  }
  hide(session, call);
  install_system_package(session, Text(concat(parts[0], '=', parts[1]), path.span()), call);
  return true;
}

/// `cudnn-11.2-linux-x64-v8.1.1.33.tgz` or `cudnn-linux-x86_64-8.9.7.29_cuda12-archive.tar.xz`
Dotted cudnn_in_archive(std::string_view path) {
  const std::string_view name = file_name_of(path);
  Dotted version;
  for (std::string_view part : name.starts_with("cudnn-") ? split(name, '-') : std::vector<std::string_view>()) {
    take_prefix(part, "v");
    version = !part.empty() && is_digit(part[0]) ? Dotted::leading(part) : version;
  }
  return version;
}

}  // namespace

std::string_view soname_in_toolkit(const Catalog& catalog, Dotted version, std::string_view library) {
  const Toolkit* toolkit = find_toolkit(catalog, version);
  for (std::string_view soname : toolkit ? toolkit->sonames : Names()) {
    if (split_once(soname, '.').first == library) {
      return soname;
    }
  }
  return "";
}

void add_toolkit(const Catalog& catalog, SystemCuda& cuda, Dotted version, ToolkitLevel level) {
  const Toolkit* toolkit = level == ToolkitLevel::none ? nullptr : find_toolkit(catalog, version);
  if (toolkit == nullptr) {
    return;
  }
  cuda.version = version;
  cuda.compiler = level == ToolkitLevel::devel ? version : cuda.compiler;
  for (std::string_view soname : toolkit->sonames) {
    if (level != ToolkitLevel::base || soname.starts_with("libcudart.")) {
      add_soname(cuda, soname);
    }
  }
}

void add_cudnn(SystemCuda& cuda, Dotted version) {
  cuda.cudnn = version;
  add_soname(cuda, concat("libcudnn.so.", version.major));
}

bool install_toolkit(Session& session, std::string_view url, const Call& script) {
  std::string_view name = file_name_of(url.empty() ? std::string_view(script.program()) : url);
  SystemCuda& cuda = session.image.stack.cuda;
  if (name.starts_with("NVIDIA-Linux-")) {
    if (!script.has_word({"-x", "--extract-only"})) {
      cuda.driver = Remark{std::string(name), script.span};
    }
    return true;
  }
  if (!take_prefix(name, "cuda_") || !contains(name, "linux")) {
    return false;
  }
  add_toolkit(session.simulation.catalog, cuda, Dotted::leading(name).series(), ToolkitLevel::devel);
  cuda.span = script.span;
  hide(session, script);
  return true;
}

void note_system_change(Session& session, std::string_view source, std::string_view destination, const Call& call) {
  Stack& stack = session.image.stack;
  const std::string_view name = file_name_of(destination);
  if (glob_match("/usr/local/cuda*/compat/libcuda.so*", source) && is_known(destination) &&
      !contains(destination, "/compat")) {
    stack.loader_folders.push_back({std::string(parent_of(source)), call.span});
    return;
  }
  if (glob_match("lib*.so.[0-9]*", name) && is_known(name) && looks_like_cuda(name) && !name.starts_with("libcuda.")) {
    add_soname(stack.cuda, name);
    return;
  }
  if (glob_match("*/nvidia/*/lib*", source) || destination.starts_with("/etc/ld.so.conf")) {
    stack.loader_folders.push_back({{k_unknown}, call.span});
    return;
  }
  const bool is_on_loader_path =
      matches_any({"/usr/local/cuda*", "/usr/lib*", "/usr/local/lib*", "/lib*", "/usr/local/nvidia*"}, destination);
  const bool is_library =
      contains(file_name_of(source), ".so") || contains(file_name_of(source), "*") || contains(source, "lib");
  if ((is_on_loader_path && is_library && (looks_like_cuda(source) || contains(source, "*"))) ||
      (looks_like_cuda(destination) && is_library)) {
    hide(session, call);
  }
  if (contains(source, "/stubs/") && file_name_of(destination).starts_with("libcuda.so.1")) {
    session.image.stack.cuda.stub = Remark{std::string(parent_of(destination)), call.span};
  }
}

void note_other_program(Session& session, const Call& call) {
  const bool installs = contains(call.program(), "install") || call.has_word({"install"});
  const bool copies = call.has_word({"cp", "ln", "mv"});
  if ((installs || copies) && mentions_cuda(call)) {
    hide(session, call);
    if (copies) {
      session.image.stack.loader_folders.push_back({{k_unknown}, call.span});
    }
  }
}

void note_apt_key(Session& session, const Call& call) {
  if (session.image.has_old_apt_key) {
    session.image.has_old_apt_key = std::none_of(call.words.begin(), call.words.end(), [](const Text& word) {
      return contains_any(to_lower(word.str()),
                          {"3bf863cc", "cuda-keyring", "sources.list", "insecure", "unauthenticated", "apt-key"}) ||
             !is_known(word.str());
    });
  }
}

Outcome run_system_installer(Session& session, const Call& call) {
  const CommandLine line(call.arguments(), {"-o", "-t", "-c", "--virtual"});
  const bool is_pacman = file_name_of(call.program()) == "pacman";
  const size_t verb_count = is_pacman ? 0 : is_one_of(line.operand(0), {"module", "group"}) ? 2 : 1;
  const std::string_view verb = !is_pacman ? line.operand(verb_count - 1) : line.has({"-S", "--sync"}) ? "install" : "";
  if (verb == "update" && session.image.has_old_apt_key && !session.image.unfollowed) {
    session.fail({.kind = FailedStep::Kind::old_apt_key,
                  .message = "the base image trusts only the key that NVIDIA's apt repository no longer signs with",
                  .origin = session.origin_of(call.span, call.span),
                  .fix = "before this, run: apt-key adv --fetch-keys "
                         "https://developer.download.nvidia.com/compute/cuda/repos/ubuntu1804/x86_64/3bf863cc.pub",
                  .can_be_passed = true});
    return session.undecided ? Outcome{} : decided(false);
  }
  for (const Text& word : Words(line.operands()).subspan(std::min(verb_count, line.operands().size()))) {
    if (is_one_of(verb, {"install", "add", "in"})) {
      if (!install_package_file(session, word, call)) {
        install_system_package(session, word, call);
      }
    } else if (is_one_of(verb, {"remove", "purge"}) && word.str().starts_with("cuda-compat")) {
      session.image.stack.cuda.compat = {};
    } else if (is_one_of(verb, {"remove", "purge"}) && looks_like_cuda(word.str())) {
      session.image.stack.cuda.driver.reset();
    }
  }
  return {};
}

Outcome run_dpkg(Session& session, const Call& call) {
  if (call.has_word({"--print-architecture"})) {
    return {Status::success, session.image.stack.platform == k_arm_platform ? "arm64\n" : "amd64\n"};
  }
  for (const Text& word : call.arguments()) {
    if (call.has_word({"-i", "--install"}) && install_package_file(session, word, call)) {
      continue;
    }
    if ((looks_like_cuda(word.str()) && !contains_any(word.str(), {"keyring", "-repo-"})) ||
        word.str().starts_with('*')) {
      hide(session, call);
    }
  }
  return call.has_word({"-l", "-s", "-q"}) ? Outcome{Status::unknown} : Outcome{};
}

Outcome run_ldconfig(Session& session, const Call& call) {
  for (const Text& word : call.arguments()) {
    // Builds name the stubs' folder for one step, and then run it again without.
    if (word.str().starts_with('/') && !contains(word.str(), "/cuda")) {
      session.image.stack.loader_folders.push_back({word.str(), word.span()});
    }
  }
  return {};
}

Outcome run_unpack(Session& session, const Call& call) {
  for (const Text& word : call.arguments()) {
    // A download's contents are its URL.
    const std::string url = session.find_file(word.str()).contents.str();
    for (const std::string& name : {word.str(), url, call.input.str()}) {
      if (const Dotted cudnn = cudnn_in_archive(name)) {
        add_cudnn(session.image.stack.cuda, cudnn);
        session.simulation.assume({"this cuDNN is taken to end up on the loader's path", call.span});
        hide(session, call);
      }
    }
  }
  if (looks_like_cuda(call.input.str()) || mentions_cuda(call)) {
    hide(session, call);
  }
  return {};
}

Outcome run_gpu_query(Session& session, const Call& call) {
  if (session.last_python != nullptr || session.image.builds_with_gpu) {
    return {Status::unknown};
  }
  session.fail(
      {.kind = FailedStep::Kind::gpu_query,
       .message = "this step needs a GPU, and an image build has none",
       .origin = session.origin_of(call.span, call.span),
       .fix = "run the check when the container starts, not in RUN",
       .doubt = Remark{"a Docker daemon whose default runtime is nvidia does give a classic build the GPU", {}},
       .can_be_passed = true});
  return decided(false);
}

}  // namespace gpulint
