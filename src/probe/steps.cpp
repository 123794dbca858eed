#include "probe/steps.h"

#include <cstdlib>

#include "model/cuda_status.h"

namespace gpulint {

Observation observe(const ProbeRequest& request, const Catalog& catalog) {
  Observation seen{.request = request, .host = observe_host("", request.timeout_seconds)};
  for (const char* name :
       {"CUDA_VISIBLE_DEVICES", "NVIDIA_DRIVER_CAPABILITIES", "CUDA_FORCE_PTX_JIT", "CUDA_DISABLE_PTX_JIT"}) {
    if (const char* value = std::getenv(name)) {
      seen.variables[name] = value;
    }
  }
  observe_driver(seen);
  const auto is_usable = [](const LiveGpu& gpu) {
    return gpu.fault ? cuda::only_lacks_jit(gpu.fault->code) : gpu.ran_kernel;
  };
  seen.tried_software = !seen.driver.fault && seen.gpus.size() >= static_cast<size_t>(request.min_gpus) &&
                        std::all_of(seen.gpus.begin(), seen.gpus.end(), is_usable);
  if (seen.tried_software) {
    observe_libraries(seen, catalog);
    if (!request.skips_frameworks) {
      observe_frameworks(seen);
    }
  }
  return seen;
}

}  // namespace gpulint
