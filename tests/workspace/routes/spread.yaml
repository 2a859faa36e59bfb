analyst: |
  GET /spread  GET /spread/observations  GET /spread/simulate  GET /spread/scenarios
  POST /api/spread/imports  GET /api/spread/series  POST /api/spread/series/0/match
  GET /api/cau/{cau}/spread  POST /api/cau/{cau}/harm  POST /api/cau/{cau}/responses
  DELETE /api/spread/responses/0
  GET /api/causal/graphs  POST /api/causal/graphs  GET /api/causal/graphs/0/graphml
  GET /api/causal/constraints  POST /api/causal/constraints
  POST /api/interventions/simulate
  GET /api/interventions/scenarios  GET /api/interventions/scenarios/0
supervisor: |
  DELETE /api/spread/series/0
