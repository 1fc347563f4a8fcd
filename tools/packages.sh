# shellcheck shell=bash
# The Debian packages that each job needs, and their installation.

packages_for() {
    case $1 in
    build)
        echo g++ cmake ninja-build pkg-config python3
        echo libglm-dev libhwy-dev libfmt-dev libexpected-dev libxxhash-dev nlohmann-json3-dev libcli11-dev
        echo libflatbuffers-dev flatbuffers-compiler libzstd-dev
        echo libtinygltf-dev libdraco-dev libmeshoptimizer-dev libstb-dev libassimp-dev libpugixml-dev zlib1g-dev
        echo libicu-dev libasio-dev
        echo libepoxy-dev libegl-dev libgraphviz-dev qt6-base-dev qt6-declarative-dev libqt6opengl6-dev
        packages_for loaded
        ;;
    loaded)
        echo libegl1 libegl-mesa0 libglx-mesa0 libgl1-mesa-dri libqt6svg6 qt6-qpa-plugins fonts-inter
        echo qml6-module-{qtqml,qtqml-models,qtqml-workerscript,qt-labs-folderlistmodel,qtquick}
        echo qml6-module-qtquick-{controls,templates,window,layouts,dialogs,shapes}
        ;;
    test)
        echo librapidcheck-dev libbenchmark-dev xvfb xauth ffmpeg blender python3-numpy
        # Node.js often comes from elsewhere, and Debian's would then conflict with it.
        command -v npm >/dev/null || echo nodejs npm
        ;;
    sanitize)
        echo clang-19 libclang-rt-19-dev llvm-19
        ;;
    translate)
        echo qt6-l10n-tools
        ;;
    package)
        echo dpkg-dev file
        ;;
    tools)
        echo ccache mold xdotool imagemagick linux-perf
        ;;
    lint)
        echo git python3 clang-format-19 clang-tidy-19 qt6-declarative-dev-tools glslang-tools shellcheck flake8 mypy
        ;;
    esac
}

is_debian() {
    grep -qsx 'ID=debian' /etc/os-release
}

is_installed() {
    dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

# install_packages JOB…
install_packages() {
    local job package wanted=() missing=() as_root=()
    for job in "$@"; do
        read -r -d '' -a names < <(packages_for "$job") || true
        wanted+=("${names[@]}")
    done
    if ! is_debian; then
        echo "This is not Debian, so nothing is installed. Sinew needs your system's equivalents of:" >&2
        echo "${wanted[*]}" | fold -s -w 100 | sed 's/^/  /' >&2
        return
    fi
    for package in "${wanted[@]}"; do
        is_installed "$package" || missing+=("$package")
    done
    if ((${#missing[@]} == 0)); then
        return
    fi
    echo "Installing with apt-get: ${missing[*]}"
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "That needs root, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            exit 1
        fi
        as_root=(sudo)
    fi
    # One unreachable source should not stop an install that the others can serve.
    "${as_root[@]}" apt-get update || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends \
        -o DPkg::Lock::Timeout=120 "${missing[@]}"
}
