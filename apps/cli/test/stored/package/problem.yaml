name: "Twice"
uuid: "05097246-bddb-4b2d-91a9-b0cfa349c990"
author: "The gridsmith project"
source: "Round 1"
license: "cc0"
source_url: "https://judge.example/a"
validation: "default"
validator_flags: "case_sensitive"
limits:
  time_multiplier: 5
  memory: 300
  output: 8
