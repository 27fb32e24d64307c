from drillpad.cli.main import main

main()
