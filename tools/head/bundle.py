"""python -m tools.head.bundle: packs three.js and three-vrm into one module that ships.

It needs npm, so that users do not.
"""

import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from streamaai.pages.rendering import STATIC

VENDOR = STATIC / "vendor"
LIBRARIES = {"three": "0.188.0", "@pixiv/three-vrm": "3.7.0"}
_BUNDLER = "esbuild@0.28.2"
_ENTRY = """
export * from "three";
export { OrbitControls } from "three/addons/controls/OrbitControls.js";
export { MeshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";
export { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
export { VRMLoaderPlugin, VRMUtils } from "@pixiv/three-vrm";
"""


def bundle(folder: Path) -> None:
    packages = [f"{name}@{version}" for name, version in LIBRARIES.items()]
    npm = shutil.which("npm") or "npm"
    subprocess.run([npm, "install", "--prefix", folder, *packages, _BUNDLER], check=True)
    (folder / "entry.js").write_text(_ENTRY)
    banner = f"/* {', '.join(packages)}. Made by tools.head.bundle; see three.LICENSE. */"
    options = ["--bundle", "--minify", "--format=esm", f"--banner:js={banner}"]
    command = [npm, "exec", "--", "esbuild", "entry.js", *options, f"--outfile={VENDOR}/three.js"]
    subprocess.run(command, cwd=folder, check=True)
    modules = folder / "node_modules"
    licences = [f"{name}\n\n{(modules / name / 'LICENSE').read_text()}" for name in LIBRARIES]
    decoder = (modules / "three/examples/jsm/libs/meshopt_decoder.module.js").read_text()
    notice = "\n".join(line.removeprefix("// ") for line in decoder.splitlines()[:2])
    licences.append(f"meshopt_decoder, from three's add-ons, under the same terms\n\n{notice}\n")
    (VENDOR / "three.LICENSE").write_text("\n\n".join(licences))


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        bundle(Path(scratch))
