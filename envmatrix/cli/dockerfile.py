"""`envmatrix dockerfile`."""

import argparse
from pathlib import Path

from envmatrix.cli.options import add_force, add_json, add_query, query_of
from envmatrix.cli.output import print_json, progress, styled
from envmatrix.cli.show.resolution import print_resolution, resolution_json
from envmatrix.hosts.flags import local_platform
from envmatrix.images.context import prepare_image, write_image
from envmatrix.util.arguments import user_path
from envmatrix.util.shell import command_line, user_shell

EXAMPLES = """\
envmatrix dockerfile -o image
envmatrix dockerfile -r requirements.txt --gpu "RTX 4090" --driver 550.54.14 -o image
envmatrix dockerfile "torch==2.4.*" --gpu a100 --devel -o image
envmatrix dockerfile --source conda-forge --gpu t4 -o image
"""


def configure(parser: argparse.ArgumentParser) -> None:
    add_query(parser)
    parser.add_argument(
        "-o", "--output", type=user_path, required=True, metavar="DIR", help="the context's folder"
    )
    parser.add_argument(
        "--base-image", metavar="NAME", help="default: a slim Python on a named Debian release"
    )
    parser.add_argument("--devel", action="store_true", help="add nvcc, for building CUDA extensions")
    add_force(parser)
    add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    image = prepare_image(query_of(arguments), base_image=arguments.base_image, devel=arguments.devel)
    context = write_image(image, arguments.output, force=arguments.force, progress=progress)
    if arguments.json:
        print_json(
            resolution_json(context.resolution, image.problem) | {"files": list(map(str, context.files))}
        )
    else:
        print_resolution(context.resolution, image.problem, install=False)
        _print_files(context.files)
    return 1 if context.resolution.refusal else 0


def _print_files(files: tuple[Path, ...]) -> None:
    shell = user_shell(local_platform().os)
    for folder in dict.fromkeys(path.parent for path in files):
        print(f"\nWrote {', '.join(path.name for path in files if path.parent == folder)} in {folder}.")
        print("Build it and run the smoke tests inside:")
        print(f"  {styled(command_line(['envmatrix', 'verify', '--build', str(folder)], shell), 'bold')}")
