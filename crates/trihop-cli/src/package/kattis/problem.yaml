name: Three Checkers
type: scoring
grading:
  show_test_data_groups: true
limits:
  memory: 512
validator_flags: case_sensitive
