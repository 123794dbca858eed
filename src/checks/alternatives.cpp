#include "checks/alternatives.h"

#include "base/strings.h"
#include "catalog/machines.h"
#include "catalog/packages.h"
#include "checks/checks.h"
#include "checks/obstacles.h"

namespace gpulint {
namespace {

std::string without_digits(std::string_view name) {
  std::string rest(name);
  std::erase_if(rest, is_digit);
  return rest;
}

}  // namespace

bool is_installable(const Subject& subject, const Build& build) {
  const Stack& stack = subject.stack;
  return !build.yanked && build.date <= subject.as_of && runs_on_platform(build, stack.platform) &&
         !(build.pythons & stack.job()->pythons).empty() &&
         (stack.system == nullptr || build.glibc <= stack.system->glibc) &&
         (build.listing == k_default_index || !listing_of(subject.catalog, build).url.empty());
}

bool is_sound(const Subject& subject, const Build& build) {
  const Catalog& catalog = subject.catalog;
  const std::string_view name = common_name(catalog, build);
  return std::none_of(catalog.defects.begin(), catalog.defects.end(), [&](const Defect& defect) {
    return defect.package == name && defect.with.empty() && defect.installer.empty() &&
           afflicts(subject, defect, build, build.version);
  });
}

bool suits_machine(const Catalog& catalog, const Build& build, const Machine& machine) {
  const CudaCode code = CudaCode::of(catalog, build);
  std::vector<Obstacle> obstacles;
  const Gpu* gpu = machine.gpu;
  if (gpu != nullptr) {
    add_gpu_obstacles(catalog, code, *gpu, obstacles);
  }
  if (machine.driver || (gpu != nullptr && gpu->last_driver != 0)) {
    add_driver_obstacles(
        code, gpu, machine.driver ? machine.driver->version : Driver::of_branch(gpu->last_driver).version, obstacles);
  }
  return build.device == Device::cuda && worst_of(obstacles) == Severity::note &&
         (gpu == nullptr || gpu->capability >= lowest_capability_of_cudnn(catalog, build.cudnn));
}

const Build* find_companion(const Subject& subject, const Package& extension, const Build& framework) {
  const Build* best = nullptr;
  for (const Build& build : builds_of(subject.catalog, extension.project->name)) {
    const bool names_framework = !build.dependencies.empty() || !build.expects.empty();
    if (build.device == framework.device && build.cuda == framework.cuda && build.listing == framework.listing &&
        names_framework && (best == nullptr || best->date < build.date) && is_installable(subject, build) &&
        !unmet_requirement(subject.catalog, build, framework)) {
      best = &build;
    }
  }
  return best;
}

std::string how_to_install(const Catalog& catalog, const std::vector<const Build*>& builds) {
  const Listing& listing = listing_of(catalog, *builds.front());
  std::vector<std::string> pins;
  pins.reserve(builds.size());
  for (const Build* build : builds) {
    pins.push_back(pin_for(*build, listing.ecosystem));
  }
  return concat(join(pins, " "), listing.url.empty() ? "" : ", with " + how_to_reach(listing));
}

std::string suggest_build(const Subject& subject, const Package& package) {
  const Catalog& catalog = subject.catalog;
  const Build& own = *package.build;
  // Another variant of the same release is the smallest change. Of two variants, the older CUDA suits more drivers.
  const std::string_view release = release_of(own);
  const auto distance = [&](const Build& build) {
    return std::tuple(!build.version.starts_with(release) || release_of(build) != release,
                      std::abs(build.date.days - own.date.days), build.listing != own.listing,
                      build.listing != k_default_index, build.cuda);
  };
  const Build* best = nullptr;
  decltype(distance(own)) shortest;
  const auto consider = [&](std::string_view name) {
    for (const Build& build : builds_of(catalog, name)) {
      if (build.device == Device::cuda && build.provenance.evidence != Evidence::inferred &&
          (best == nullptr || distance(build) < shortest) && is_installable(subject, build) &&
          listing_of(catalog, build).ecosystem == package.project->ecosystem &&
          suits_machine(catalog, build, subject.machine) && is_sound(subject, build)) {
        best = &build;
        shortest = distance(build);
      }
    }
  };
  if (!package.local) {
    consider(own.package);
  }
  // Some frameworks have a package for each CUDA.
  const std::string stem = without_digits(own.package);
  for (const Project& other : best == nullptr && stem != own.package ? catalog.projects : std::span<const Project>()) {
    if (other.name != own.package && without_digits(other.name) == stem) {
      consider(other.name);
    }
  }
  if (best == nullptr) {
    return "";
  }
  if (package.entry == Package::Entry::image) {
    return concat("use a tag of the base image that holds a build such as ", describe(*best));
  }
  if (best->package != own.package) {
    return concat("move to the packages for CUDA ", best->cuda.major, ", such as ", how_to_install(catalog, {best}));
  }
  std::vector<const Build*> builds{best};
  for (const Package& other : subject.stack.job_packages()) {
    if (const Build* match = other.project->extends == package.name && other.is_wanted
                                 ? find_companion(subject, other, *best)
                                 : nullptr) {
      builds.push_back(match);
    }
  }
  return concat(
      package.entry == Package::Entry::request ? "use " : "install ", how_to_install(catalog, builds),
      best->listing == k_default_index && own.listing != k_default_index ? ", from the default index alone" : "");
}

}  // namespace gpulint
