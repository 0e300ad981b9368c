name: Wrong answer or failure
description: envmatrix picked a stack that does not run, refused one that does, named the wrong cause, or crashed.
labels: [bug]
body:
  - type: textarea
    id: command
    attributes:
      label: The command and its output
      description: Add the requirements file, if you gave it one.
      render: console
    validations:
      required: true
  - type: textarea
    id: expected
    attributes:
      label: What you expected, and what worked in the end
    validations:
      required: true
  - type: textarea
    id: doctor
    attributes:
      label: The doctor's report
      description: >-
        Paste the output of `envmatrix doctor --markdown --env YOUR_ENV`, or, for an error of torch's,
        of `envmatrix doctor --markdown error.txt --env YOUR_ENV`. It leaves out your user and host names,
        but read it before you post it.
    validations:
      required: true
  - type: input
    id: version
    attributes:
      label: The output of `envmatrix --version`
    validations:
      required: true
