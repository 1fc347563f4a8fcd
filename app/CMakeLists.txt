# The sinew program.
