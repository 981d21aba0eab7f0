"""Writes columns of real values from files of Debian's packages, to score learners on.

    columns.py DIR

The columns go alternately, by name, into DIR/tuning and DIR/held-out. None holds personal data.
"""

import gettext
import json
import random
import re
import sys
from collections.abc import Iterable
from pathlib import Path

SEED = 2009
FEWEST, MOST = 300, 2000

SERVICES = "etc/services"
ZONES = "usr/share/zoneinfo/zone.tab"
RULES = "usr/share/zoneinfo/tzdata.zi"
PACKAGES = "var/lib/dpkg/status"
KEYSYMS = "usr/include/X11/keysymdef.h"
COLLATION = "usr/share/i18n/locales/iso14651_t1_common"
COLOURS = "usr/share/X11/rgb.txt"


def found(files: str, pattern: str) -> list[str]:
    """Return the pattern's group wherever it matches in the files that the glob names."""
    texts = (path.read_text("utf-8", "replace") for path in sorted(Path("/").glob(files)))
    return [value for text in texts for value in re.findall(pattern, text, re.MULTILINE)]


def names(files: str) -> list[str]:
    return [path.name for path in sorted(Path("/").glob(files))]


def iso(standard: str, field: str) -> list[str]:
    text = Path(f"/usr/share/iso-codes/json/iso_{standard}.json").read_text("utf-8")
    return [entry[field] for entry in json.loads(text)[standard] if field in entry]


def translated(standard: str, language: str) -> list[str]:
    catalogue = gettext.translation(f"iso_{standard}", "/usr/share/locale", [language])
    english = iso(standard, "name") + iso(standard, "official_name")
    return [catalogue.gettext(name) for name in english if catalogue.gettext(name) != name]


def rigid_columns() -> dict[str, list[str]]:
    return {
        "character_code": found("usr/share/X11/locale/en_US.UTF-8/Compose", r'"\s+(U[0-9A-F]+)\b'),
        "collation_weight": found(COLLATION, r"^<U\w+> (<S\w+>;<BASE>;<\w+>;<U\w+>) "),
        "colour_triple": found(COLOURS, r"^ *(\d+ +\d+ +\d+)"),
        "coordinates": found(ZONES, r"^\w\w\t(\S+)"),
        "country_code": found(ZONES, r"^(\w\w)\t"),
        "glob_extension": found("usr/share/mime/globs2", r"^\d+:[^:]+:(\*\.[^:\n]+)"),
        "installed_size": found(PACKAGES, r"^Installed-Size: (.+)"),
        "key_name": found("usr/share/X11/xkb/keycodes/evdev", r"^\s*(<\S+>)\s*="),
        "keysym_value": found(KEYSYMS, r"^#define XK_\w+\s+(0x\w+)"),
        "language_code": iso("639-3", "alpha_3"),
        "language_type": iso("639-3", "type"),
        "locale_name": found("usr/share/i18n/SUPPORTED", r"^(\S+) "),
        "magic_offset": found("usr/share/mime/packages/freedesktop.org.xml", r' offset="(.+?)"'),
        "package_priority": found(PACKAGES, r"^Priority: (.+)"),
        "package_section": found(PACKAGES, r"^Section: (.+)"),
        "port_protocol": found(SERVICES, r"^[^#\s]+\s+(\S+)"),
        "rule_day": found(RULES, r"^R(?: \S+){5} (\S+)"),
        "rule_month": found(RULES, r"^R(?: \S+){4} (\S+)"),
        "rule_time": found(RULES, r"^R(?: \S+){6} (\S+)"),
        "rule_year": found(RULES, r"^R \S+ (\S+)"),
        "subdivision_code": iso("3166-2", "code"),
        "symbol_version": found("var/lib/dpkg/info/libc6:*.symbols", r"@(GLIBC_[\d.]+) "),
        "unicode_escape": found(COLLATION, r"^(<U\w+>) "),
        "utc_offset": found(RULES, r"^Z \S+ (\S+)"),
    }


def open_columns() -> dict[str, list[str]]:
    return {
        "c_macro": found("usr/include/linux/input-event-codes.h", r"^#define (\w+)"),
        "colour_name": found(COLOURS, r"^[ \d]+\t+(.+)"),
        "country_greek": translated("3166-1", "el"),
        "country_korean": translated("3166-1", "ko"),
        "country_thai": translated("3166-1", "th"),
        "dependency": found(PACKAGES, r"^Depends: ([^,|\n]*[^,|\s])"),
        "function_name": found("usr/include/gtk-4.0/gtk/*.h", r"\b(gtk_\w+) +\("),
        "header_path": found("usr/include/linux/*.h", r"^#include (<.+?>)"),
        "icon_file": names("usr/share/icons/Adwaita/*/*/*"),
        "package_name": found(PACKAGES, r"^Package: (.+)"),
        "soname": names("usr/lib/*-linux-gnu/lib*.so.*"),
        "time_zone": found(ZONES, r"^\w\w\t\S+\t(\S+)"),
    }


def write(path: Path, values: Iterable[str]) -> None:
    lines = [value for value in values if value.strip()]
    if len(lines) < FEWEST:
        print(f"{path.stem} has only {len(lines)} values, and is left out", file=sys.stderr)
        return
    chosen = random.Random(SEED).sample(lines, min(len(lines), MOST))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(f"{line}\n" for line in chosen), "utf-8")


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    for index, (name, values) in enumerate(sorted((rigid_columns() | open_columns()).items())):
        write(Path(sys.argv[1], "held-out" if index % 2 else "tuning", f"{name}.txt"), values)


if __name__ == "__main__":
    main()
