# Puts lit, FileCheck, ptxas, clang-tidy, CMake and OpenCL's headers in reach, installing what is missing.

missing=()
[ -x /usr/lib/llvm-22/bin/FileCheck ] || missing+=(llvm-22-tools)
[ -e /usr/include/CL/cl.h ] && compgen -G '/usr/lib/*/libOpenCL.so' >/dev/null ||
  missing+=(ocl-icd-opencl-dev)
[ -x /usr/lib/llvm-22/bin/clang-tidy ] || missing+=(clang-tidy-22)
command -v cmake >/dev/null || missing+=(cmake make gcc)
if ((${#missing[@]})); then
  as_root=()
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get -qq update
  "${as_root[@]}" apt-get -qq install -y --no-install-recommends "${missing[@]}" >/dev/null
fi
PATH=$PATH:/usr/lib/llvm-22/bin

if ! command -v ptxas >/dev/null; then
  cuda=${XDG_CACHE_HOME:-$HOME/.cache}/clj-ptx-ci/cuda
  [ -x "$cuda/bin/ptxas" ] || micromamba create -q -y -p "$cuda" -c conda-forge cuda-nvcc-tools
  PATH=$PATH:$cuda/bin
fi
ptxas --version | tail -n 2
lit --version
