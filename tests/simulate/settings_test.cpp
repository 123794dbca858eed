#include <gtest/gtest.h>

#include "base/strings.h"
#include "support/project.h"

namespace gpulint {
namespace {

const std::string k_python_image = "FROM python:3.11-slim\n";
const std::string k_cu126 = "https://download.pytorch.org/whl/cu126";

/// The torch that `steps` install, with `file` in the context under that name.
std::string torch_with(const std::string& file, const std::string& steps) {
  return Checked({{"Dockerfile", k_python_image + steps + '\n'}, {"file", file}}, "Dockerfile").installed("torch");
}

TEST(PipSettings, AreReadFromEachPlaceThatPipReads) {
  for (std::string_view steps :
       {"COPY file /etc/xdg/pip/pip.conf", "COPY file /usr/local/pip.conf",
        "RUN python -m venv /v\nENV PATH=/v/bin:$PATH\nCOPY file /v/pip.conf", "COPY file /x\nENV PIP_CONFIG_FILE=/x",
        "COPY file /c/pip/pip.conf\nENV XDG_CONFIG_HOME=/c", "USER app\nCOPY file /home/app/.config/pip/pip.conf"}) {
    EXPECT_EQ(torch_with("[global]\nindex-url = " + k_cu126, concat(steps, "\nRUN pip install torch==2.8.0")),
              "2.8.0+cu126")
        << steps;
  }
  EXPECT_EQ(torch_with("[global]\nindex-url = " + k_cu126,
                       "COPY file /root/.pip/pip.conf\nUSER app\nRUN pip install torch==2.8.0"),
            "2.8.0 (cu128)");
}

TEST(PipSettings, FromASecretMayNameAnotherIndex) {
  EXPECT_EQ(Checked(k_python_image + "RUN --mount=type=secret,id=pip,target=/etc/pip.conf pip install torch==2.8.0\n",
                    "--gpu P100")
                .faults(),
            "warning:missing-gpu-kernels");
}

TEST(PipSettings, NameFilesOfConstraintsAndOverrides) {
  for (std::string_view steps : {"RUN pip config set install.constraint /file && pip install torch",
                                 "RUN echo rich > /more && PIP_CONSTRAINT='/more /file' pip install torch",
                                 "RUN UV_CONSTRAINT=/file uv pip install --system torch",
                                 "RUN UV_OVERRIDE=/file uv pip install --system torch==2.8.0"}) {
    EXPECT_EQ(torch_with("torch==2.6.0\n", concat("COPY file /\n", steps)), "2.6.0 (cu124)") << steps;
  }
}

TEST(UvSettings, AreReadFromEachPlaceThatUvReads) {
  const std::string install = "\nRUN uv pip install --system torch==2.8.0";
  const std::string index = concat("[[index]]\nurl = \"", k_cu126, "\"\n");
  for (std::string_view steps : {"COPY file /uv.toml\nWORKDIR /app", "COPY file /etc/uv/uv.toml",
                                 "COPY file /root/.config/uv/uv.toml", "COPY file /x\nENV UV_CONFIG_FILE=/x"}) {
    EXPECT_EQ(torch_with(index, concat(steps, install)), "2.8.0+cu126") << steps;
  }
  EXPECT_EQ(torch_with(index, "COPY file uv.toml" + install + " --no-config"), "2.8.0 (cu128)");
  EXPECT_EQ(torch_with(concat("[pip]\nindex-url = \"", k_cu126, '"'), "COPY file uv.toml" + install), "2.8.0+cu126");
  EXPECT_EQ(torch_with("[tool.uv.pip]\ntorch-backend = \"cu126\"", "COPY file pyproject.toml" + install),
            "2.8.0+cu126");
}

TEST(UvSettings, OfSyncComeFromItsOptionsAndNotFromThePipTable) {
  const std::string project = "[project]\nname = \"a\"\ndependencies = [\"torch==2.8.0\"]\n";
  const std::string sync = "COPY file /app/pyproject.toml\nRUN cd /app && uv sync";
  EXPECT_EQ(torch_with(project, sync + " --index " + k_cu126), "2.8.0+cu126");
  EXPECT_EQ(torch_with(concat(project, "[tool.uv.pip]\nindex-url = \"", k_cu126, '"'), sync), "2.8.0 (cu128)");
}

TEST(Releases, AreLimitedByADayOrTakenFromTheLowEnd) {
  for (std::string_view command : {"uv pip install --system --exclude-newer 2025-03-01 torch",
                                   "UV_EXCLUDE_NEWER=2025-03-01T00:00:00Z uv pip install --system torch",
                                   "pip install --uploaded-prior-to 2025-03-01 torch",
                                   "uv pip install --system --resolution lowest-direct 'torch>=2.6'"}) {
    EXPECT_EQ(torch_with("", concat("RUN ", command)), "2.6.0 (cu124)") << command;
  }
  const std::string project =
      "[project]\nname = \"a\"\ndependencies = [\"torch\"]\n[tool.uv]\nexclude-newer = \"2025-03-01\"\n";
  EXPECT_EQ(Checked({{"pyproject.toml", project}}, "pyproject.toml").installed("torch"), "2.6.0 (cu124)");
}

TEST(OtherInstallers, MayReplaceAFramework) {
  for (std::string_view step :
       {"python -c \"import os; os.system('pip install torch==2.6.0')\"",
        "python - <<EOF\nimport os\nos.system('pip install torch==2.6.0')\nEOF", "ltt install torch==2.6.0"}) {
    EXPECT_EQ(Checked(concat(k_python_image, "RUN pip install torch==2.8.0\nRUN ", step, '\n'), "--gpu P100").faults(),
              "warning:missing-gpu-kernels")
        << step;
  }
}

TEST(Environments, ThatAreRemovedAreNotJudged) {
  const std::string scratch =
      k_python_image + "RUN python -m venv /t && /t/bin/pip install torch==2.8.0 && rm -rf /t\n";
  EXPECT_EQ(Checked(scratch, "--gpu P100").verdict(), "unknown");
  EXPECT_EQ(Checked(scratch + "RUN pip install torch==2.6.0\n", "--gpu P100").verdict(), "works");
}

TEST(SystemLibraries, ArriveInManyWays) {
  const std::string image = "FROM nvidia/cuda:12.4.1-runtime-ubuntu22.04\nRUN pip install onnxruntime-gpu==1.20.1\n";
  const std::string wheel = "RUN pip install nvidia-cudnn-cu12==9.1.0.70\n";
  const std::string folder = "/usr/local/lib/python3.10/dist-packages/nvidia/cudnn/lib";
  ASSERT_EQ(Checked(image).faults(), "error:missing-library");
  ASSERT_EQ(Checked(image + wheel).faults(), "warning:library-off-path");
  for (const std::string& steps : std::vector<std::string>{
           "RUN aptitude install -y libcudnn9-cuda-12", "RUN eatmydata apt-fast install -y libcudnn9-cuda-12",
           "RUN zypper -n in libcudnn9-cuda-12", "RUN tdnf install -y libcudnn9-cuda-12",
           "COPY --from=nvidia/cuda:12.4.1-cudnn-runtime-ubuntu22.04 /lib/x86_64-linux-gnu/libcudnn* "
           "/lib/x86_64-linux-gnu/",
           "ADD cudnn-linux-x86_64-9.1.0.70_cuda12-archive.tar.xz /opt/",
           wheel + "RUN find /usr/local/lib -name 'libcudnn*' -exec cp {} /usr/lib \\;",
           concat(wheel, "RUN ldconfig ", folder), wheel + "COPY cudnn.conf /etc/ld.so.conf.d/",
           concat(wheel, "COPY <<EOF /etc/ld.so.conf.d/c.conf\n", folder, "\nEOF"),
           concat(wheel, "ENV LD_PRELOAD=", folder, "/libcudnn.so.9")}) {
    EXPECT_EQ(Checked(concat(image, steps, '\n')).verdict(), "works") << steps;
  }
  EXPECT_EQ(Checked(image + "RUN install_packages libcudnn9-cuda-12\n").faults(), "warning:missing-library");
  EXPECT_EQ(Checked("FROM archlinux\nRUN pacman -Sy python-pytorch-cuda\n").verdict(), "unknown");
}

}  // namespace
}  // namespace gpulint
