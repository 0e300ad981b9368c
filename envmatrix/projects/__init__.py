"""Reading specs, requirements.txt, pyproject.toml and environment.yml."""
