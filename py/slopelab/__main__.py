from slopelab.cli import main

main(prog_name="slopelab")
