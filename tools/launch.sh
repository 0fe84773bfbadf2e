# Shared by the launchers, which set $home to the top of the checkout.

fail() {
  echo "gw: $*" >&2
  exit 1
}

is_jdk_25() {
  [ -x "$1/bin/javac" ] && [ -r "$1/release" ] || return 1
  while IFS='=' read -r key value; do
    if [ "$key" = JAVA_VERSION ]; then
      value=${value#\"}
      [ "${value%%[!0-9]*}" -ge 25 ]
      return
    fi
  done <"$1/release"
  return 1
}

find_jdk() {
  on_path=$(readlink -f "$(command -v javac)")
  for jdk in "${JAVA_HOME:-}" "${on_path%/bin/javac}" \
    /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* /usr/local/* /opt/* /opt/java/* \
    /Library/Java/JavaVirtualMachines/*/Contents/Home \
    "$HOME"/Library/Java/JavaVirtualMachines/*/Contents/Home \
    /opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    /usr/local/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    "$HOME"/.sdkman/candidates/java/* "$HOME"/.jdks/* "$HOME"/.gradle/jdks/* \
    "$HOME"/.asdf/installs/java/* "$HOME"/.local/share/mise/installs/java/*; do
    is_jdk_25 "$jdk" && return
  done
  fail "no JDK 25 or later was found. Install one, or set JAVA_HOME to its folder."
}

# Folders count too, so that deleting a source file is noticed.
is_built() {
  [ -f "$out/built" ] && [ -z "$(cd "$home" && find pom.xml engine platforms extensions tools "$module" \
    \( -name target -o -path '*/src/test' \) -prune -o \
    \( -name pom.xml -o -path '*/src/main*' \) -newer "$out/built" -print | head -n 1)" ]
}

build() {
  command -v mvn >/dev/null || fail "Maven was not found. Install it, so that mvn is on the PATH."
  mkdir -p "$out" "$home/target" || fail "cannot write to $home."
  lock="$home/target/building"
  until ln -s "$$" "$lock" 2>/dev/null; do
    [ -L "$lock" ] || [ -w "$home/target" ] || fail "cannot write to $home/target."
    if kill -0 "$(readlink "$lock")" 2>/dev/null; then sleep 1; else rm -f "$lock"; fi
  done
  trap 'rm -f "$lock"' EXIT
  if ! is_built; then
    echo "Building Glyphweft..." >&2
    rm -rf "$out/built" "$out/lib"
    touch "$out/building"
    # Installed, so that games find the engine when Maven or an IDE builds them.
    (cd "$home" && JAVA_HOME=$jdk mvn --batch-mode --quiet -Dquick install -pl "$module,tools/game-parent" -am) \
      >"$out/build.log" 2>&1 </dev/null || {
      cat "$out/build.log" >&2
      fail "Glyphweft did not build."
    }
    mv "$out/building" "$out/built"
  fi
  rm -f "$lock"
  trap - EXIT
}

# launch MODULE JAR MAIN_CLASS [ARGUMENT...]
launch() {
  module=$1 jar=$2 main=$3
  shift 3
  out="$home/$module/target/quick"
  first_thread=
  if [ "$(uname)" = Darwin ]; then
    first_thread=-XstartOnFirstThread
  elif [ "$(locale charmap 2>/dev/null)" != UTF-8 ]; then
    # Java can name only the files that the locale can spell.
    export LC_ALL=C.UTF-8
  fi
  find_jdk
  is_built || build
  exec "$jdk/bin/java" "@$home/tools/jvm.options" $first_thread "-Dglyphweft.home=$home" \
    -cp "$out/$jar.jar:$out/lib/*" "$main" "$@"
}
