"""The Debian package, made from the game's folder by dpkg-deb."""

import gzip
import re
import shutil
import subprocess
from email.utils import formatdate
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[2]
NAME = "war-card-game"  # "war" alone says too little among all of Debian's packages
COMMAND = "usr/games/war"
MENU_ENTRY = f"usr/share/applications/{NAME}.desktop"  # not war.desktop: add-to-menu.sh's would hide it
MAINTAINER = "War maintainers <maintainers@war-card-game.invalid>"

# The package that holds each library that the game is linked with but does not bring.
SYSTEM_LIBRARIES = {
    r"(libc|libm|libdl|libpthread|librt|libutil|ld-linux.*)\.so\.\d": "libc6",
    r"libffi\.so\.8": "libffi8",
    r"libgcc_s\.so\.1": "libgcc-s1",
    r"libstdc\+\+\.so\.6": "libstdc++6",
    r"libz\.so\.1": "zlib1g",
}
# SDL loads these as it starts, so no file says that it needs them.
LOADED_BY_SDL = (
    "libasound2t64 | libasound2",
    *("libx11-6", "libxcursor1", "libxext6", "libxfixes3", "libxi6", "libxrandr2", "libxss1"),
)

CONTROL = """\
Package: {name}
Version: {version}
Architecture: {architecture}
Maintainer: {maintainer}
Installed-Size: {kilobytes}
Depends: {depends}
Recommends: libpulse0
Section: games
Priority: optional
Description: card game for a small child and a parent
 The card game War for two to four players at one computer, by touch, mouse
 or keyboard. Nothing in it needs reading, and it never uses the network.
"""
CHANGELOG = """\
{name} ({version}) stable; urgency=medium

  * See CHANGELOG.md.gz.

 -- {maintainer}  {date}
"""


def make_deb(folder: Path, version: str, deb: Path) -> None:
    with TemporaryDirectory() as scratch:
        root = Path(scratch, NAME)
        _lay_out(folder, root)
        _describe(root, version)
        for path in root, *root.rglob("*"):  # whatever the builder's umask
            if not path.is_symlink():
                path.chmod(0o755 if path.is_dir() or path == root / f"usr/lib/{NAME}/war" else 0o644)
        # Ubuntu's dpkg-deb would choose zstd, which Debian 11 cannot read.
        _output("dpkg-deb", "--root-owner-group", "-Zxz", "-z2", "--build", root, deb)


def _lay_out(folder: Path, root: Path) -> None:
    program = root / "usr/lib" / NAME
    shutil.copytree(folder / "_internal", program / "_internal", symlinks=True)
    shutil.copy(folder / "war", program)
    (root / COMMAND).parent.mkdir()
    (root / COMMAND).symlink_to(f"../lib/{NAME}/war")

    entry = (folder / "war.desktop").read_text(encoding="utf-8")
    entry = entry.replace("Exec=war", f"Exec=/{COMMAND}").replace("Icon=war", f"Icon={NAME}")
    _write(root / MENU_ENTRY, entry.encode())
    icons = root / "usr/share/icons/hicolor"
    _write(icons / f"256x256/apps/{NAME}.png", (folder / "war.png").read_bytes())
    _write(icons / f"scalable/apps/{NAME}.svg", (ROOT / "assets/brand/icon.svg").read_bytes())

    shutil.copytree(folder / "licences", program / "licences")  # /usr/share/doc may be thrown away
    notice = (folder / "licences/README.txt").read_text(encoding="utf-8")
    _write(root / f"usr/share/doc/{NAME}/copyright", f"From /usr/lib/{NAME}/licences:\n\n{notice}".encode())


def _describe(root: Path, version: str) -> None:
    facts = {"name": NAME, "version": version, "maintainer": MAINTAINER}
    documents = {
        "changelog.gz": CHANGELOG.format(**facts, date=formatdate(localtime=True)).encode(),
        "CHANGELOG.md.gz": (ROOT / "CHANGELOG.md").read_bytes(),
    }
    for name, content in documents.items():
        _write(root / "usr/share/doc" / NAME / name, gzip.compress(content, compresslevel=9, mtime=0))
    overrides = Path(__file__).with_name("lintian-overrides")
    _write(root / "usr/share/lintian/overrides" / NAME, overrides.read_bytes())

    files = sorted(path for path in root.rglob("*") if path.is_file() and not path.is_symlink())
    control = CONTROL.format(
        **facts,
        architecture=_output("dpkg", "--print-architecture").strip(),
        kilobytes=sum(file.stat().st_size for file in files) // 1024,
        depends=", ".join([*_linked_packages(files), *LOADED_BY_SDL]),
    )
    _write(root / "DEBIAN/control", control.encode())
    _write(root / "DEBIAN/md5sums", _output("md5sum", *files).replace(f"{root}/", "").encode())


def _linked_packages(files: list[Path]) -> list[str]:
    """dpkg-shlibdeps would ask for the builder's own glibc, where the files may do with a far older one."""
    binaries = [file for file in files if file.read_bytes().startswith(b"\x7fELF")]
    headers = _output("objdump", "--private-headers", *binaries)
    lacking = set(re.findall(r"NEEDED +(\S+)", headers)) - {file.name for file in binaries}
    packages = {_package_with(library) for library in lacking}
    glibc = max(int(minor) for minor in re.findall(r"GLIBC_2\.(\d+)", headers))
    return [f"libc6 (>= 2.{glibc})", *sorted(packages - {"libc6"})]


def _package_with(library: str) -> str:
    for pattern, package in SYSTEM_LIBRARIES.items():
        if re.fullmatch(pattern, library):
            return package
    raise LookupError(f"The game needs {library}. Add the package that holds it to SYSTEM_LIBRARIES.")


def _write(file: Path, content: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)


def _output(*command: str | Path) -> str:
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
