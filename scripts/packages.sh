# shellcheck shell=bash
# The Debian 12 packages that each script needs, and how they are installed. Sourced by the other scripts.

# shellcheck disable=SC2034
RUN_PACKAGES=(
    g++ cmake ninja-build ccache mold
    qt6-base-dev qt6-declarative-dev qt6-quick3d-dev qt6-shadertools-dev qt6-svg-dev qt6-charts-dev qt6-qpa-plugins
    qml6-module-qtquick qml6-module-qtqml-workerscript qml6-module-quick3d
    pkgconf libhwy-dev libzip-dev
    qt6-multimedia-dev qt6-l10n-tools qt6-translations-l10n
    libgl1-mesa-dri libegl-mesa0 libglx-mesa0 fonts-inter fonts-dejavu-core
    libxerces-c-dev libboost-dev libcli11-dev libeigen3-dev libyaml-cpp-dev zlib1g-dev libzstd-dev graphviz
    qt6-image-formats-plugins libgif-dev libimagequant-dev libstb-dev
)
# shellcheck disable=SC2034
TEST_PACKAGES=(xvfb xauth python3 default-jdk-headless libeclipse-emf-ecore-xmi-java tiled godot3-server)
TEST_PACKAGES+=(bash-completion zsh fish mandoc desktop-file-utils shared-mime-info)
# shellcheck disable=SC2034
LINT_PACKAGES=(git python3 clang-format-19 clang-tidy-19 libclang-rt-19-dev shellcheck flake8 mypy)
# shellcheck disable=SC2034
SANITIZER_PACKAGES=(clang-19 libclang-rt-19-dev llvm-19)
# shellcheck disable=SC2034
SLURM_PACKAGES=(slurmctld slurmd slurm-client munge iproute2)
# shellcheck disable=SC2034
DEB_PACKAGES=(dpkg-dev file)
# shellcheck disable=SC2034
BARE_SYSTEM_PACKAGES=(debootstrap git lintian xvfb xauth xdotool imagemagick)

# Installs those of the named packages that are missing. On other systems it lists them and goes on.
ensure_packages() {
    if ! grep -qsE '^ID=debian$' /etc/os-release || ! command -v apt-get >/dev/null; then
        echo "This is not Debian, so nothing is installed. You need your system's equivalents of: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        if [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | sort | head -n 1) != installed ]]; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing missing Debian packages: ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo. As root, run: apt-get install --no-install-recommends ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Configures build/ if need be, and builds the named targets or all. Warnings are errors where CI is set.
build() {
    local root
    root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
    if [[ -n ${CI:-} ]]; then
        cmake -S "$root" --preset ci >&2
    elif [[ ! -f $root/build/build.ninja ]]; then
        echo "Building Modelgrove. The first time, this takes a few minutes." >&2
        cmake -S "$root" --preset default >&2
    fi
    cmake --build "$root/build" --target "${@:-all}" >&2
}
