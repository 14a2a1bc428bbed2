"""python -m tools.distribution. It writes files, and publishes nothing."""

import hashlib
import sys
from pathlib import Path
from subprocess import CalledProcessError
from tempfile import TemporaryDirectory

import click

from tools.distribution import bom, chart, krew, plugin
from tools.distribution.project import ROOT, VERSION, uv
from tools.sandbox.errors import SandboxError
from tools.sandbox.install import installed_packagers


def build(out: Path, scratch: Path, url: str, image_repository: str) -> list[Path]:
    """Writes the files of a release into `out`, and returns them."""
    packagers = installed_packagers()
    uv("build", "--wheel", "--no-create-gitignore", "--out-dir", out, ROOT)
    [wheel] = out.glob(f"*-{VERSION}-*.whl")
    environment = plugin.environment_with(wheel, packagers / "python", scratch)
    # Before PyInstaller joins the packages there.
    packages = bom.of_environment(environment, scratch)
    frozen = plugin.freeze(environment, packagers.parent, scratch)
    archive = plugin.pack(frozen, out)
    return [
        wheel,
        chart.package(packagers / "helm", image_repository, scratch, out),
        archive,
        krew.write_manifest(archive, url),
        bom.write(packages, frozen, packagers.parent, out),
    ]


@click.command()
@click.option("--out", type=click.Path(file_okay=False, resolve_path=True, path_type=Path), default="dist")
@click.option("--url", default="", help="The address of the folder from which the files will be downloaded.")
@click.option(
    "--image-repository", default="shortfall", help="The packaged chart's default image.repository."
)
def main(out: Path, url: str, image_repository: str) -> None:
    """Build the wheel, the chart, the plugin's archive, its krew manifest and a bill of materials."""
    if sys.platform != "linux":
        raise click.ClickException("the plugin's archive is for Linux, and must be built there")
    try:
        with TemporaryDirectory(prefix="shortfall-dist-") as scratch:
            files = build(out, Path(scratch), url, image_repository)
    except (CalledProcessError, SandboxError) as error:
        raise click.ClickException(str(error)) from error
    sums = "".join(f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n" for file in files)
    (out / "SHA256SUMS").write_text(sums)
    click.echo(sums, nl=False)


main()
